"""The sentences that are made from a declaration say what its rules do."""

import json
import random

import pytest
from samples import ROOT, vectors
from sweep import sample

from upcard import Game
from upcard.engine.catalogue import GAMES
from upcard.engine.model.cards import RANK
from upcard.engine.page.listing import sentences

WORDS = json.loads((ROOT / "web/src/text/languages/en/sentences.json").read_bytes())["sentences"]
HOUSES = {
    str(case["rules"]): case["rules"]
    for line in vectors("positions-games")
    if "rules" in (case := line["record"])
}
RECORDS = [{"game": game.name} | options for game in GAMES for options in game.variants()]
RECORDS += [{"game": "house", "rules": rules} for rules in HOUSES.values()]
BY_BASE = {"columns": [5] * 8, "foundations": "base", "kings_under": True, "space": "king"}
RECORDS.append({"game": "house", "rules": BY_BASE})


def said_of(game):
    return {each["code"]: each["values"] for each in sentences(game.rules.type, game.rules.options)}


def dealt(record):
    return Game.from_record({k: v for k, v in record.items() if v is not None} | {"deal": 7})


def test_every_sentence_has_words_and_all_words_are_used():
    assert {code for record in RECORDS for code in said_of(dealt(record))} == set(WORDS)


@pytest.mark.parametrize(
    "record", RECORDS[: -len(HOUSES) - 1] + RECORDS[-12:], ids=lambda r: r["game"]
)
def test_the_layout_that_is_told_is_the_one_that_is_dealt(record):
    game = dealt(record)
    said, position = said_of(game), game.position
    sizes = [len(pile.cards(position)) for pile in game.rules.piles if pile.kind == "column"]
    assert said.get("stock", {"count": 0})["count"] == len(position.stock)
    if "columns" in said:
        assert list(said["columns"]["sizes"]) == sizes
    if "equal_columns" in said:
        assert [said["equal_columns"]["count"]] * said["equal_columns"]["columns"] == sizes
    hidden = (
        sum(sizes) - len(sizes) if "tops_up" in said else said.get("face_down", {}).get("count", 0)
    )
    if "dial" in said:  # all but the card that turns up
        hidden = said["dial"]["piles"] * said["dial"]["count"] - 1
    # Where there are columns, the sentence is about them.
    table = ["column"] if sizes else ["place", "reserve"]
    assert hidden == sum(
        pile.face_down(position) for pile in game.rules.piles if pile.kind in table
    )
    if "draw" in said:
        game.play("D")
        assert len(game.position.waste) == min(said["draw"]["count"], len(position.stock))


def is_red(card):
    return card[1] in "DH"


BUILDS = {
    "build_alternate": lambda card, on: is_red(card) != is_red(on),
    "build_colour": lambda card, on: is_red(card) == is_red(on),
    "build_suit": lambda card, on: card[1] == on[1],
    "build_any": lambda _card, _on: True,
}


def told_to_fit(said, base, card, onto):
    """What a reader of the guide would say of one card going to a column."""
    height = lambda each: (RANK[each] - base) % 13 + 1  # noqa: E731
    if onto:
        [suits] = [BUILDS[code] for code in said if code in BUILDS]
        return height(card) + 1 == height(onto[-1]) and suits(card, onto[-1])
    if "space_last" in said:
        return height(card) == 13
    return "space_any" in said or ("space_king" in said and card[0] == "K")


def told_to_deal(said, position, columns):
    if "gather_shuffle" in said:
        return position.redeals < said["redeals"]["count"]
    if "gather_order" in said:  # as often as it changes anything
        cards, size = sum(columns, ()), said["equal_columns"]["count"]
        return columns != [cards[n * size : (n + 1) * size] for n in range(len(columns))]
    if "full_rows" in said and not all(columns):
        return bool(position.stock) and sum(map(len, columns)) < said["full_rows"]["count"]
    if position.stock or not position.waste:
        return bool(position.stock)
    return "any_passes" in said or position.redeals + 1 < said["passes"]["count"]


COLUMN_GAMES = [each for each in RECORDS if dealt(each).rules.family == "columns"]


@pytest.mark.parametrize(
    "record", [*sample(COLUMN_GAMES[:-1], 30), COLUMN_GAMES[-1]], ids=lambda r: r["game"]
)
def test_the_moves_that_are_told_are_those_that_are_legal(record):
    game, chance = dealt(record), random.Random(1)
    said, rules = said_of(game), game.rules
    base = RANK[game.position.foundations[0][0]] if "up_from_base" in said else 1
    for code, rank in [("kings_under", 13), ("last_under", (base - 2) % 13 + 1)]:
        for column in rules.columns if code in said else ():
            sunk = [RANK[card] == rank for card in column.cards(game.position)]
            assert sunk == sorted(sunk, reverse=True)
    while len(game.moves) < 40 and not game.won and (legal := game.legal_moves()):
        at, moves = game.position, rules.moves(game.position)
        assert ("D" in legal) == told_to_deal(said, at, [c.cards(at) for c in rules.columns])
        for source in rules.piles:
            if source.kind == "stock" or not (cards := source.cards(at)):
                continue
            may_leave = not source.is_foundation or "back" in said
            for target in set(rules.columns) - {source}:
                fits = may_leave and told_to_fit(said, base, cards[-1], target.cards(at))
                assert ((source, 1, target) in moves) == fits
        game.play(chance.choice(legal))


def test_a_whole_suit_leaves_only_once_nothing_lies_on_it():
    suit = lambda letter: [rank + letter for rank in "KQJT98765432A"]  # noqa: E731
    hearts = suit("H")
    piles = [[*suit("S"), "AH"], hearts[6:12], hearts[:6], [], [], [], []]
    position = {"piles": piles, "foundations": [suit(each)[::-1] for each in "CD"]}
    game = Game.from_record({"game": "scorpion", "deal": position})
    assert "once nothing lies on it" in WORDS["runs_leave"]
    assert len(game.position.piles[0]) == 14
    game.play("AH-2")
    assert not game.position.piles[0]
