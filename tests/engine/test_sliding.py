"""Gaps, Accordion and Monte Carlo, on positions that can be checked by hand."""

import pytest
from tables import codes, rest_of, suit

from upcard import Game, RecordError, View
from upcard.engine.model.deals import numbered_deck, redeal_seed, shuffle
from upcard.engine.page.page_game import PageGame

# An ace is a gap. They follow 9H, start a row, follow a king, and follow that gap.
ROWS = """
2C 3C 4C 9H AC 5C 6C 7C 8C 9C TC JC QC
AD 3D 4D 5D 6D 7D 8D 9D TD JD QD KD 2D
2H 3H 5H KC AH AS 4H 6H 7H 8H TH JH QH
3S 2S 4S 5S 6S 7S 8S 9S TS JS QS KS KH
""".split()  # noqa: SIM905


def tops(game):
    return [pile[-1] if pile else "" for pile in game.position.piles]


def test_gaps_deals_in_reading_order_and_takes_the_aces_out():
    game = Game("gaps", deal=7)
    assert tops(game) == ["" if card[0] == "A" else card for card in numbered_deck(7)]
    assert game.position.foundations == (("AC", "AD", "AH", "AS"),)


def test_a_gap_takes_the_next_card_of_its_left_neighbour_and_a_rows_start_any_two():
    game = Game("gaps", deal=ROWS)
    assert sorted(game.legal_moves()) == ["2C-14", "2D-14", "2H-14", "2S-14", "D", "TH-5"]
    assert codes(game, "JH-5 3S-14 2D-31 2D-32 TH-4 AC-5") == (
        "gap_takes needs_two after_king after_gap needs_gap on_foundation"
    )


def test_a_tap_takes_a_two_off_a_rows_start_only_for_a_row_that_suits_it_better():
    game = Game("gaps", deal=ROWS)
    assert game.rules.taps(game.position) == {"TH": "TH-5", "2D": "2D-14", "2S": "2S-14"}


def test_the_shuffle_keeps_what_is_in_order_and_deals_the_rest_with_the_aces():
    game, rows = Game("gaps", deal=ROWS), list(ROWS)
    loose = [at for at in range(52) if at not in (0, 1, 2, 26, 27)]
    gathered = [rows[at] for at in loose if rows[at][0] != "A"] + ["AC", "AD", "AH", "AS"]
    for at, card in zip(loose, shuffle(gathered, redeal_seed(ROWS) + 1), strict=True):
        rows[at] = card
    game.play("D")
    assert tops(game) == ["" if card[0] == "A" else card for card in rows]


@pytest.mark.parametrize(("given", "count"), [(None, 2), (3, 3), (0, 0)])
def test_gaps_has_so_many_redeals(given, count):
    game = Game("gaps", deal=1, redeals=given)
    while "D" in game.legal_moves():
        game.play("D")
    assert game.position.redeals == count


def test_gaps_is_won_by_four_rows_from_two_to_king_in_any_order_of_suits():
    rows = [card for each in "SHCD" for card in [*suit(each)[1:], "A" + each]]
    rows[-2:] = ["AD", "KD"]
    game = Game("gaps", deal=rows)
    assert (game.won, game.finish()) == (False, ["KD-51"])
    game.play("KD-51")
    assert (game.won, game.score) == (True, 10)


def test_gaps_with_every_gap_dead_is_stuck_only_once_no_shuffle_is_left():
    rows = [
        card for each in "CDHS" for card in ["3" + each, "2" + each, *suit(each)[3:], "A" + each]
    ]
    assert Game("gaps", deal=rows, redeals=0).stuck()
    game = Game("gaps", deal=rows)
    assert (game.stuck(), game.hint()) == (False, "D")


def accordion(line):
    """The rest of the pack lies under the first card."""
    first, *others = line.split()
    return Game("accordion", deal={"piles": [[*rest_of(line), first], *others]})


def test_a_pile_goes_one_or_three_places_left_on_its_suit_or_rank():
    game = accordion("7H 2C 7S 7D 9C 9H")
    assert sorted(game.legal_moves()) == ["7D-1", "7D-3", "9C-2", "9H-5"]
    assert codes(game, "7S-1 7H-2 7S-2 9H-3 AC-1") == (
        "out_of_reach out_of_reach no_match no_match covered"
    )
    assert game.rules.taps(game.position) == {"9C": "9C-2", "9H": "9H-5"}


def test_the_whole_pile_moves_and_the_line_closes_up():
    game = accordion("7H 2C 7S 7D 9C 9H")
    game.play("7D-3")
    assert game.position.piles[1:6] == (("2C",), ("7S", "7D"), ("9C",), ("9H",), ())
    game = accordion("7H 7S 7D 2C")
    game.play("7D-2")
    game.play("7D-1")
    assert (game.position.piles[0][-3:], tops(game)[1:3]) == (("7H", "7S", "7D"), ["2C", ""])
    assert game.stuck()


def test_accordion_is_won_with_one_pile():
    game = accordion("7H 7S")
    game.play("7S-1")
    assert game.won


def test_the_cards_under_a_piles_top_need_not_be_known():
    view = View.from_record(
        {"game": "accordion", "deal": {"piles": ["?? " * 49 + "7H", "2C", "2H"]}}
    )
    assert view.hint() == "2H-2"


def monte_carlo(places, *, stock=True):
    """A dash is a gap. The rest of the pack is the stock, or has gone."""
    piles = [[] if card == "-" else [card] for card in places.split()]
    rest = rest_of(places)
    deal = {"stock": rest[:27], "foundations": [rest[27:]]} if stock else {"foundations": [rest]}
    return Game("monte-carlo", deal=deal | {"piles": piles + [[]] * (25 - len(piles))})


def test_monte_carlo_deals_five_rows_of_five():
    game, deck = Game("monte-carlo", deal=7), numbered_deck(7)
    assert (tuple(tops(game)), game.position.stock) == (deck[:25], deck[25:])
    assert codes(game, "D") == "no_change"


def test_two_of_a_rank_leave_if_they_touch_at_a_side_or_a_corner():
    game = monte_carlo("7S 7H 2C - 9C   9D 2D 4H - 3C   5C - 4S - -   - - - - -   5D")
    assert sorted(game.legal_moves()) == ["2C+2D", "4H+4S", "7H+7S", "D"]
    assert codes(game, "9C+9D 5C+5D 7H+2C 7H+7H") == "apart apart other_rank not_a_place"
    game.play("7S+7H")
    assert (game.moves, tops(game)[:3], game.score) == (["7H+7S"], ["", "", "2C"], 20)


def test_the_gaps_close_in_reading_order_and_the_stock_fills_up():
    game = monte_carlo("- 7H - - 9C   - 2D")
    stock = game.position.stock
    game.play("D")
    assert (tuple(tops(game)), game.position.stock) == (("7H", "9C", "2D", *stock[:22]), stock[22:])


def test_with_no_stock_the_gaps_close_only_if_a_card_would_move():
    game = monte_carlo("7H - 7S", stock=False)
    game.play("D")
    assert game.legal_moves() == ["7H+7S"]
    game.play("7H+7S")
    assert game.won
    assert monte_carlo("7H 2C 7S 2D", stock=False).stuck()


def test_a_full_table_with_no_pair_is_stuck_though_the_stock_is_unseen():
    assert monte_carlo(" ".join(suit("C") + suit("D")[:12])).stuck()


@pytest.mark.parametrize(("name", "move"), [("gaps", "D"), ("accordion", None)])
def test_the_page_follows_each_card_to_its_new_place(name, move):
    page = PageGame(Game(name, deal=7))
    page.move(move or page.game.legal_moves()[0])
    before, after = (
        {
            face: n
            for pile in page.table_at(made)["piles"]
            for n, face in zip(*pile[3:5], strict=True)
        }
        for made in (0, 1)
    )
    assert before == after
    assert page.table_at(0)["stockTap"] == []


@pytest.mark.parametrize(
    ("name", "deal", "cause"),
    [
        ("gaps", {"piles": ROWS}, "must hold the four aces"),
        ("monte-carlo", {"piles": [ROWS[:28], *ROWS[28:]]}, "holds at most 1"),
        ("accordion", {"piles": ROWS[1:], "stock": ROWS[:1]}, "this game has none"),
        ("accordion", {"piles": ROWS, "redeals": 1}, "allows 0"),
    ],
)
def test_a_position_that_the_game_has_not_is_named(name, deal, cause):
    with pytest.raises(RecordError, match=cause):
        Game(name, deal=deal)
