"""A game that is entered pile by pile is the game that it was copied from."""

from random import Random

import pytest

from upcard import Game, View
from upcard.engine.catalogue import GAMES
from upcard.engine.page.entry import as_entered, entered, foreseeable, form

NAMES = [game.name for game in GAMES if game.family != "osmosis" and game.declared.has_choices()]


def copied(game):
    """What a player would key in."""
    position, rules = game.position, game.rules
    piles = [pile for pile in rules.piles if not pile.is_foundation]
    cards = {pile.id: list(pile.cards(position)) for pile in piles}
    if "stock" in cards:
        cards["stock"] = list(position.stock)
    for mark, index in [("base", 0), ("top", -1)]:
        if form(game.to_record())["piles"][-1]["id"] == mark:
            cards[mark] = [
                game.position_after(0 if index == 0 else game.made).foundations[0][index]
            ]
    return cards, {pile.id: pile.face_down(position) for pile in piles if pile.kind == "column"}


def table_of(game):
    position = game.position
    home = sorted(card for pile in position.foundations for card in pile)
    # A position closes the gaps of an open reserve.
    piles = [
        (
            pile.kind,
            pile.cards(position)[-1 if pile.kind == "place" else 0 :],
            pile.face_down(position),
        )
        for pile in game.rules.piles
        if not pile.is_foundation
    ]
    return [pile for pile in piles if pile[1] or pile[0] != "reserve"], home


@pytest.mark.parametrize("name", NAMES)
def test_a_deal_and_a_later_position_are_copied_whole(name):
    game, chance, variant = Game(name, deal=5), Random(1), {"game": name, "deal": 1}
    sizes = {pile["id"]: pile["dealt"] for pile in form(variant)["piles"] if pile["dealt"]}
    assert sum(sizes.values()) + len(form(variant)["given"]) == len(form(variant)["pack"])
    for _ in range(2):
        for record in entered(variant, *copied(game))["record"], as_entered(game.to_record()):
            assert table_of(Game.from_record(record)) == table_of(game)
        for _ in range(15):
            legal = game.legal_moves()
            if legal:
                game.play(chance.choice([move for move in legal if move.endswith("F")] or legal))


def test_a_card_that_no_foundation_can_hold_is_missing():
    cards, face_down = copied(Game("freecell", deal=1))
    cards["1"].remove("JD")
    assert entered({"game": "freecell", "deal": 1}, cards, face_down) == {"missing": ["JD"]}


@pytest.mark.parametrize("name", NAMES)
def test_only_the_cards_that_are_seen_need_be_entered(name):
    game, chance, variant = Game(name, deal=5), Random(1), {"game": name, "deal": 1}
    while game.made < 12 and (legal := game.legal_moves()):
        game.play(chance.choice([move for move in legal if move.endswith("F")] or legal))
    cards, face_down = copied(game)
    for pile in game.rules.piles:
        hidden = pile.face_down(game.position)
        if hidden:
            cards[pile.id] = ["??"] * hidden + list(pile.cards(game.position)[hidden:])
    if form(variant)["homes"]:  # then the stock is whatever is left
        cards["homes"] = [pile[-1] for pile in game.position.foundations if pile]
        cards["stock"] = [card for card in cards.get("stock", []) if card != "??"]
    redeals = game.position.redeals if "stock" in cards and not game.rules.draw else 0
    view = View.from_record(entered(variant, cards, face_down, redeals)["record"])
    assert view.stock == game.view().stock
    assert len(view.legal_moves()) == len(game.legal_moves())


def test_an_ace_is_entered_for_a_gap():
    game = Game("gaps", deal=5)
    cards = {str(at): [card] for at, card in enumerate(game.rules.deck, 1)}
    record = entered({"game": "gaps", "deal": 1}, cards, {})["record"]
    assert Game.from_record(record).position == game.position


def test_a_plan_is_told_only_as_far_as_the_first_unseen_card():
    game = Game("klondike", deal=7)
    assert foreseeable(game.view().to_record(), ["AC-F", "D"]) == 1
    assert foreseeable(game.to_record(), ["AC-F", "D"]) == 2
