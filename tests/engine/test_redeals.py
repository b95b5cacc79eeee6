"""Redeals of the columns, and shuffles that nobody may foresee."""

import json
import random

import pytest
from samples import HOUSE_KINDS, KINDS, kind_name, play_seeded
from tables import codes, rest_of

from upcard import Game, RecordError, View
from upcard.engine.game.hints import plan
from upcard.engine.game.reasons import reason
from upcard.engine.game.record import position_fields
from upcard.engine.model.deals import redeal_seed, shuffle
from upcard.engine.page.page_game import PageGame

SHUFFLED = [kind for kind in KINDS + HOUSE_KINDS if Game(**kind, deal=1).rules.stock.shuffles_table]
FAN = {"columns": [3] * 17 + [1], "build": "suit", "space": "none"}


def gathered(game):
    return sum(game.position.piles, ())


def test_la_belle_lucie_is_dealt_as_fan_and_twice_shuffled_into_threes():
    game = Game("la-belle-lucie", deal=9)
    assert game.position == Game("fan", deal=9).position
    for number in (1, 2):
        while (move := game.hint()) != "D":
            game.play(move)
        cards = shuffle(gathered(game), redeal_seed(game.rules.deck) + number)
        game.play("D")
        assert game.position.piles == tuple(cards[n : n + 3] for n in range(0, 54, 3))
    assert len(cards) < 51
    assert codes(game, "D") == "no_redeals_left"


def cruel(*piles):
    rest = rest_of(*piles)
    homes = [[card for card in rest if card[1] == suit] for suit in "CDHS"]
    return Game("cruel", deal={"piles": [*piles, *[""] * (12 - len(piles))], "foundations": homes})


def test_cruel_moves_one_card_down_by_suit_and_leaves_spaces_empty():
    game = cruel("9C QC JC", "KC", "TC KD", "KH", "QH KS")
    assert sorted(game.legal_moves()) == ["D", "KD-F", "KS-F"]
    assert codes(game, "QC-2 KC-6 JC-4") == "too_long stays_empty does_not_fit"


def test_cruel_cuts_the_piles_in_fours_as_often_as_that_changes_them():
    game = cruel("9C QC JC", "", "KC", "TC KD", "KH", "QH KS")
    game.play("D")
    cut = [" ".join(pile) for pile in game.position.piles[:4]]
    assert cut == ["9C QC JC KC", "TC KD KH QH", "KS", ""]
    assert codes(game, "D") == codes(Game("cruel", deal=1), "D") == "no_change"
    game.play("QH-F")
    game.play("D")
    assert (game.position.piles[1][-1], game.position.redeals) == ("KS", 0)


def test_cruel_is_not_stuck_while_a_cut_brings_a_card_up():
    assert not cruel("QC KC", "KD JC KH QH KS").stuck()
    assert cruel("TC JC QC KC").stuck()


def test_a_redeal_leaves_the_cells_and_gives_the_last_column_what_is_left():
    rules = {"columns": [25, 25], "cells": 2, "filled": 2, "gather": "order", "build": "any"}
    deck = rest_of("")
    game = Game("house", rules=rules, deal={"piles": [deck[:51], []], "cells": deck[51:]})
    game.play("D")
    assert game.position.piles == (tuple(deck[:25]), tuple(deck[25:51]), ("KS",), ())


@pytest.mark.parametrize("kind", SHUFFLED, ids=kind_name)
def test_no_help_and_no_view_knows_a_shuffle_to_come(kind):
    game, chance = Game(**kind, deal=5), random.Random(1)

    def told(each):
        moves = plan(each.rules, each.position)
        why = moves and reason(each.rules, each.position, moves)
        page = PageGame(each).table_at(0)
        return moves, why, each.finish(), each.stuck(), page, each.view().to_record()

    while game.rules.shuffles_ahead(game.position) and not game.won:
        fields = position_fields(game.rules, game.position)
        one, other = (Game(**kind, deal=fields | {"seed": chance.getrandbits(64)}) for _ in "12")
        assert told(one) == told(other)
        assert "seed" not in json.dumps(one.view().to_record())
        play_seeded(game, 1, moves=4, care=1)


@pytest.mark.parametrize("kind", SHUFFLED, ids=kind_name)
def test_a_position_keeps_its_shuffles_and_a_sample_has_others(kind):
    game = Game(**kind, deal=5)
    again = Game(**kind, deal=position_fields(game.rules, game.position))
    games = [game, again, game.view().sample(1), game.view().sample(2)]
    for each in games:
        each.play("D")
        assert Game.from_record(each.to_record()).position.piles == each.position.piles
    assert game.position.piles == again.position.piles
    assert len({each.position.piles for each in games}) == 3


def test_a_plan_ends_at_a_shuffle():
    game = Game("la-belle-lucie", deal=9)
    assert "D" not in View.from_record(game.to_record()).advice().plan[:-1]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"columns": [3] * 17}, "gather_with_stock"),
        ({"face_down": [1] + [0] * 17}, "gather_with_face_down"),
        ({"columns": [3] * 17, "reserve": 1}, "gather_with_reserve"),
        ({"foundations": "runs"}, "gather_with_runs"),
        ({"redeals": None}, "endless_shuffles"),
        ({"redeals": 4}, "bad_rule"),
    ],
)
def test_house_rules_that_cannot_redeal_say_why(change, code):
    with pytest.raises(RecordError) as caught:
        Game("house", deal=1, rules=FAN | {"gather": "shuffle"} | change)
    assert caught.value.code == code


def test_only_what_version_3_cannot_express_is_written_as_version_4():
    def version(**rules):
        return Game("house", deal=1, rules=rules).to_record()["version"]

    assert (version(**FAN, redeals=3), version(**FAN, gather="order")) == (2, 4)
    assert [version(columns=[1, 1], reserve=n, open_reserve=True) for n in (13, 14)] == [2, 4]
    assert Game("wasp", deal=1).to_record()["version"] == 4


@pytest.mark.parametrize("name", ["klondike", "golf", "fan"])
def test_redeals_stays_what_it_was_in_an_older_games_record(name):
    record = {"game": name, "deal": 1, "redeals": 2}
    if name == "klondike":
        with pytest.raises(RecordError, match="did you mean 'redeal'"):
            Game.from_record(record)
        record["redeal"] = "keep"
    assert "redeals" not in Game.from_record(record).to_record()


DECLARED = {
    "gypsy": {"packs": 2, "columns": [3] * 8, "face_down": [2] * 8, "lift": "sequence"}
    | {"back": True, "stock": "columns"},
    "forty-and-eight": {"packs": 2, "columns": [4] * 8, "build": "suit", "passes": 2},
    "josephine": {"packs": 2, "columns": [4] * 10, "build": "suit", "lift": "sequence"},
    "wasp": {"columns": [7] * 7, "face_down": [3, 3, 3, 3, 0, 0, 0], "build": "suit"}
    | {"lift": "any", "foundations": "runs", "stock": "columns"},
    "whitehead": {"columns": [1, 2, 3, 4, 5, 6, 7], "build": "colour", "lift": "suit"},
    "flower-garden": {"columns": [6] * 6, "build": "any", "reserve": 16, "open_reserve": True},
    "la-belle-lucie": FAN | {"gather": "shuffle", "redeals": 2},
    "cruel": FAN | {"columns": [4] * 12, "foundations": "aces", "gather": "order", "redeals": None},
}


@pytest.mark.parametrize("name", DECLARED)
def test_a_declared_game_plays_as_its_house_rules(name):
    own, house = Game(name, deal=3), Game("house", deal=3, rules=DECLARED[name])
    for game in (own, house):
        play_seeded(game, 1, moves=150, care=0)
    assert own.positions == house.positions
