"""Calculation, Crescent and Clock, on positions that can be checked by hand."""

import pytest
from tables import codes, rest_of, suit

from upcard import Game, RecordError
from upcard.api.intervals import wilson_interval
from upcard.engine.model.cards import DECK, RANK, RANKS
from upcard.engine.model.deals import numbered_deck, shuffle


def calculation(stock, piles, foundations=("AC", "2C", "3C", "4C")):
    rest = rest_of(stock, *piles, *foundations)
    deal = {"stock": stock.split() + rest, "piles": piles, "foundations": foundations}
    return Game("calculation", deal=deal)


def test_calculation_takes_out_the_decks_first_ace_two_three_and_four():
    deck = ["3H", "KS", "AD", "3S", "4S", "AC", "2H"]
    position = Game("calculation", deal=deck + rest_of(" ".join(deck))).position
    assert position.foundations == (("AD",), ("2H",), ("3H",), ("4S",))
    assert (position.stock[:3], len(position.stock)) == (("KS", "3S", "AC"), 48)
    assert position.piles == ((),) * 4


def test_calculations_foundations_go_up_in_steps_round_the_corner_to_a_king():
    orders = ["A23456789TJQK", "2468TQA3579JK", "369Q258JA47TK", "48Q37J26TA59K"]
    rows = [[rank + each for rank in order] for order, each in zip(orders, "CDHS", strict=True)]
    game = Game("calculation", deal=[card for row in rows for card in row[:1]] + [
        card for row in rows for card in row[1:]
    ])  # fmt: skip
    for number, row in enumerate(rows, 1):
        for card in row[1:]:
            game.play(f"{card}-F{number}")
    assert (game.won, game.score) == (True, 480)


def test_calculations_stock_card_goes_anywhere_and_a_waste_piles_only_up():
    game = calculation("6H", ["4D 8S", "9D", "", ""])
    assert sorted(game.legal_moves()) == ["6H-1", "6H-2", "6H-3", "6H-4", "6H-F3", "8S-F4"]
    assert codes(game, "8S-2 8S-3 4D-F2 6H-F2 3C-F2 KS-1") == (
        "only_up only_up covered takes_rank on_foundation in_stock"
    )
    with pytest.raises(RecordError, match="not a move"):
        game.play("D")


def test_a_card_that_two_foundations_take_goes_to_the_one_named_or_else_the_first():
    for written, meant in (("6H-F3", 2), ("6H-F2", 1), ("6h-f", 1)):
        game = calculation("6H", [""] * 4, ("AC", "2C 4D", "3C", "4C"))
        game.play(written)
        assert (game.moves, game.position.foundations[meant][-1]) == ([f"6H-F{meant + 1}"], "6H")


def test_a_tap_leaves_the_choice_of_a_waste_pile_to_the_player():
    game = calculation("KH", ["8S", "", "", ""])
    assert game.rules.taps(game.position) == {"8S": "8S-F4"}


def crescent(*piles, hearts=("AH", "KH"), redeals=0):
    """All other cards lie in the last pile, under a king of spades."""
    homes = ["AC", "AD", "AS", "KC", "KD", "KS", *hearts]
    last = [*rest_of(*piles, *homes, "KS", packs=2), "KS"]
    deal = {"piles": [*piles, *[""] * (15 - len(piles)), last], "foundations": homes}
    return Game("crescent", deal=deal | {"redeals": redeals})


def test_crescent_deals_six_rows_of_sixteen_without_the_first_kings_and_aces():
    deck = list(shuffle(DECK * 2, 7))
    firsts = [rank + each for rank in "AK" for each in "CDHS"]
    for card in firsts:
        deck.remove(card)
    position = Game("crescent", deal=7).position
    assert position.foundations == tuple((card,) for card in firsts)
    assert position.piles == tuple(tuple(deck[n::16]) for n in range(16))


def test_crescent_builds_one_card_up_or_down_by_suit_round_the_corner():
    game = crescent("8C 7C", "6C", "8C", "8D", "AD", "KD", "QH", "2H", redeals=3)
    assert set(game.legal_moves()) == {
        *("1:7C-2", "1:7C-3", "2:6C-1", "3:8C-1", "5:AD-6", "6:KD-5", "7:QH-F7", "8:2H-F3")
    }
    assert codes(game, "1:7C-4 1:7C-9 1:8C-2 7:QH-F3 F3:AH-8 2:7C-3 D") == (
        "does_not_fit stays_empty covered takes_card on_foundation no_card no_redeals_left"
    )


def test_a_top_card_passes_between_a_suits_foundations_but_the_first_stays():
    game = crescent(hearts=("AH 2H", " ".join(suit("H")[:1:-1])))
    assert {"F3:2H-F7", "F7:3H-F3"} == set(game.legal_moves()) - {"D"}
    game.play("F3:2H-F7")
    assert codes(game, "F3:AH-F7") == "on_foundation"


def test_crescents_redeal_brings_each_bottom_card_to_the_top_three_times():
    game = crescent("5C 9D 7S 4H", "6S")
    tops = []
    while "D" in game.legal_moves():
        game.play("D")
        tops.append(game.position.piles[:3])
    assert [" ".join(each[0]) for each in tops] == ["9D 7S 4H 5C", "7S 4H 5C 9D", "4H 5C 9D 7S"]
    assert tops[-1][1:] == (("6S",), ())


def played_out(game):
    while moves := game.legal_moves():
        [move] = moves
        game.play(move)
    return game


def test_clock_turns_the_kings_top_card_and_then_one_from_each_cards_own_pile():
    deck, game = numbered_deck(1), Game("clock", deal=1)
    assert (game.position.waste, game.position.face_down) == ((deck[51],), (4,) * 12 + (3,))
    assert game.legal_moves() == [f"{deck[51]}-F{RANK[deck[51]]}"]
    assert codes(game, f"{deck[51]}-F1 {deck[39]}-F1") == "takes_rank face_down"
    game.play(game.legal_moves()[0])
    hour = RANK[deck[51]] - 1
    assert (game.position.waste, game.position.face_down[hour]) == ((deck[39 + hour],), 3)


def leads_to_the_kings(deck):
    """Knuth, TAOCP 2.3.4.2, exercise 16: the bottom cards of the twelve hours must form a tree."""
    for first in RANKS:
        rank = first
        for _ in RANKS:
            rank = rank if rank == "K" else deck[RANKS.index(rank)][0]
        if rank != "K":
            return False
    return True


def test_clock_is_won_when_its_bottom_cards_lead_to_the_kings_which_is_one_deal_in_13():
    for deal in range(1, 151):
        game = played_out(Game("clock", deal=deal))
        assert game.won == leads_to_the_kings(game.rules.deck) != game.stuck()
        assert game.moves[-1][0] == "K"
    wins = sum(leads_to_the_kings(numbered_deck(deal)) for deal in range(1, 5001))
    low, high = wilson_interval(wins, 5000)
    assert low < 1 / 13 < high


def test_clocks_chance_is_the_share_of_kings_among_the_cards_face_down():
    game = Game("clock", deal=7)
    assert game.position.waste[0][0] != "K"
    assert game.view().chance() == round(4 / 51, 3)
    played_out(game).undo()
    assert (game.won, game.view().chance()) == (False, 0)


def test_clock_shows_no_finish_while_a_card_is_face_down():
    game = next(g for deal in range(1, 99) if (g := played_out(Game("clock", deal=deal))).won)
    game.seek(50)
    assert game.finish() is None
    game.seek(51)
    assert len(game.finish()) == 1


@pytest.mark.parametrize(
    ("homes", "cause"),
    [
        (("AC", "2C 3D", "3C", "4C"), "has 3D in place of 4"),
        (("AC", "2C", "3C"), "no foundation starts with 4"),
        (("AC", "2C", "3C", "4C", "AD"), "one foundation each starts with A, 2, 3, 4"),
    ],
)
def test_a_position_with_a_wrong_foundation_is_named(homes, cause):
    with pytest.raises(RecordError, match=cause):
        calculation("", ["KC", "", "", ""], homes)


def test_a_clock_that_play_cannot_give_is_named():
    deal = Game("clock", deal=1).view().sample(1).to_record()["deal"]
    deal["piles"][0].append(deal["piles"][1].pop())
    with pytest.raises(RecordError, match="pile 1 has 5 cards face down"):
        Game("clock", deal=deal)
