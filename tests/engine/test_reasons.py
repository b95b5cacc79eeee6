"""Each kind of reason is a claim, checked here against the position, in every game."""

import json
from contextlib import suppress
from types import SimpleNamespace

import pytest
from samples import HOUSE_KINDS, KINDS, ROOT, kind_name
from sweep import sample

from upcard import Game, IllegalMoveError
from upcard.api import advice as advice_in_python
from upcard.engine.game.hints import plan
from upcard.engine.game.reasons import reason
from upcard.engine.model.cards import RANK, SUIT
from upcard.engine.model.position import cards_home
from upcard.engine.rules.talon import order_is_known
from upcard.solver.hints import best_plan

ENGLISH = ROOT / "web/src/text/languages/en/hints.json"
WORDS = json.loads(ENGLISH.read_bytes())["hints"]["reasons"]


def advice(rules, before, moves):
    source, count, target = rules.locate(before, moves[0])
    code, card = reason(rules, before, moves)
    after, moved = rules.play(before, moves[0]), count and source.cards(before)[-count]
    return SimpleNamespace(**locals())


def hinted(game, most=150, planner=plan):
    while game.made < most and (moves := planner(game.rules, game.position)):
        yield advice(game.rules, game.position, moves)
        game.play(moves[0])


def homes(rules, position, card):
    """The moves of a card onto another or to a foundation."""
    return [
        (source, count, target)
        for source, count, target in rules.moves(position)
        if count and source.cards(position)[-count] == card
        if target.is_foundation or target.cards(position)
    ]


def comes_and_plays(hint):
    position = hint.after
    for _ in range(2 * len(hint.rules.deck)):
        plays = any(move[0].kind == "waste" for move in hint.rules.moves(position))
        if plays and position.waste[-1] == hint.card:
            return not hint.count
        position = hint.rules.play(position, "D")
    return False


def would_fit(hint):
    on_top = hint.before._replace(waste=(hint.card,))
    return hint.card in hint.before.stock + hint.before.waste and homes(
        hint.rules, on_top, hint.card
    )


def enabled(hint):
    """The positions around each later move of the named card that the plan makes only so."""
    rules, position, without = hint.rules, hint.after, hint.before
    assert not homes(rules, hint.before, hint.card)
    for text in hint.moves[1:]:
        source, count, _ = rules.locate(position, text)
        before, position, last, without = position, rules.play(position, text), without, None
        with suppress(IllegalMoveError):
            without = last and rules.play(last, text)
        if without is None and source.cards(before)[-count] == hint.card:
            yield before, position


def turns_up(before, after):
    return sum(after.face_down) < sum(before.face_down)


def is_tallest(hint):
    others = [pile for pile in hint.rules.piles if pile.kind == "column" and pile != hint.source]
    most = max(pile.face_down(hint.before) for pile in others)
    return hint.source.face_down(hint.before) > max(most, hint.source.face_down(hint.after))


def is_needed_by_none(hint):
    home, order = sum(hint.before.foundations, ()), hint.rules.order
    return hint.target.is_foundation and all(
        home.count(card) == hint.rules.deck.count(card) or order.height[card] == 1
        for card in order.fit_on[hint.moved]
    )


def on_top(rules, position):
    free = [pile for pile in rules.piles if rules.movable(position, pile)]
    return [pile.cards(position)[-1] for pile in free if not pile.is_foundation]


def suit_run(cards):
    length = 1
    while length < len(cards) and (SUIT[cards[-length - 1]], RANK[cards[-length - 1]]) == (
        SUIT[cards[-1]],
        RANK[cards[-1]] + length,
    ):
        length += 1
    return length


def may_deal(rules, position):
    return "D" in rules.legal_moves(position)


def in_order(position):
    """The cards that follow a two at a row's start, in its suit and rank by rank."""
    count = 0
    for start in range(0, 52, 13):
        for rank, pile in enumerate(position.piles[start : start + 12], 2):
            if not pile or (RANK[pile[0]], pile[0][1]) != (rank, position.piles[start][0][1]):
                break
            count += 1
    return count


CLAIMS = {
    "look": lambda h: not h.count and h.before.stock and not order_is_known(h.rules, h.before),
    "wait": comes_and_plays,
    "skip": lambda h: comes_and_plays(h) and h.before.waste[-1] != h.card,
    "wait_any": would_fit,
    "deal": lambda h: not h.count and h.before.stock and h.rules.legal_moves(h.before)[1:],
    "redeal": lambda h: h.after.redeals == h.before.redeals + 1,
    "only_stock": lambda h: h.rules.legal_moves(h.before) == ["D"],
    "safe": is_needed_by_none,
    "starts_foundation": lambda h: h.target.is_foundation and len(h.target.cards(h.after)) == 1,
    "starts_row": lambda h: h.target.kind == "row" and len(h.target.cards(h.after)) == 1,
    "opens_rank": lambda h: h.target.kind == "row" and h.before.foundations[h.target.index + 1],
    "tallest": is_tallest,
    "turns_up": lambda h: turns_up(h.before, h.after),
    "towards": lambda h: any(turns_up(*pair) for pair in enabled(h)),
    "prepares": lambda h: any(homes(h.rules, before, h.card) for before, _ in enabled(h)),
    "empties": lambda h: h.after.piles.count(()) and not h.source.cards(h.after),
    "frees": lambda h: (
        h.card in on_top(h.rules, h.after)
        and (h.card not in on_top(h.rules, h.before) or h.source.cards(h.after)[-1] == h.card)
    ),
    "frees_cell": lambda h: h.source.kind == "cell" and not h.source.cards(h.after),
    "holds": lambda h: h.target.kind == "cell" and h.target.cards(h.after) == (h.moved,),
    "refills": lambda h: h.source.cards(h.after) == h.rules.stack.cards(h.before)[-1:],
    "shifts": lambda h: h.target.cards(h.after) == h.source.cards(h.before),
    "builds": lambda h: h.source.kind != "column" and h.target.kind == "column",
    "joins": lambda h: suit_run(h.target.cards(h.after)) > h.count,
    "completes": lambda h: cards_home(h.after) >= cards_home(h.before) + 13,
    "fills": lambda h: h.moves[1] == "D" and not may_deal(h.rules, h.before),
    "pair": lambda h: sum(RANK[card] for card in h.after.foundations[0][-2:]) == 13,
    "gather": lambda h: not h.count and h.after.piles != h.before.piles,
    "in_order": lambda h: in_order(h.after) > in_order(h.before),
    "opens_gap": lambda h: f"{h.card}-{h.source.id}" in h.rules.legal_moves(h.after),
    "fills_gap": lambda h: not h.target.cards(h.before) and h.target.cards(h.after) == (h.moved,),
    "stacks": lambda h: h.after.piles.count(()) == h.before.piles.count(()) + 1,
    "same_rank": lambda h: [card[0] for card in h.after.foundations[0][-2:]] == [h.moved[0]] * 2,
    "best_pile": lambda h: h.source.kind == "stock" and h.target.kind == "column",
    "passes_over": lambda h: h.source.is_foundation and h.target.is_foundation,
    "up": lambda h: cards_home(h.after) > cards_home(h.before),
}


def assert_true(hint):
    rules, before = hint.rules, hint.before
    assert CLAIMS[hint.code](hint), (hint.code, hint.card, hint.moves, before)
    assert ("{card}" in WORDS[hint.code]) == bool(hint.card)
    seen = before.waste + (before.stock if before.redeals else ())
    for pile, hidden in zip(before.piles, before.face_down, strict=True):
        seen += pile[hidden:]
    assert not hint.card or hint.card in seen + tuple(on_top(rules, before))


def test_every_reason_that_has_words_has_a_claim():
    assert set(WORDS) == set(CLAIMS) == set(advice_in_python._REASONS)


@pytest.mark.parametrize("kind", sample(KINDS + HOUSE_KINDS, 24, seed=4), ids=kind_name)
def test_every_reason_is_true_and_names_only_a_card_that_was_seen(kind):
    for hint in hinted(Game(**kind, deal=9), most=110):
        assert_true(hint)


@pytest.mark.parametrize(
    "name",
    ["yukon", "canfield", "easthaven", "spiderette", "forty-thieves", "freecell", "fan", "mrs-mop"],
)
def test_the_reasons_for_the_best_hints_are_true_too(name):
    for hint in hinted(Game(name, deal=9), most=70, planner=best_plan):
        assert_true(hint)


def test_an_opening_ace_starts_a_foundation():
    assert next(hinted(Game(deal=138))).code == "starts_foundation"


@pytest.mark.parametrize(("name", "draw"), [("klondike", 3), ("osmosis", 1), ("osmosis", 3)])
def test_the_card_that_a_hint_waits_for_is_the_next_one_played(name, draw):
    awaited, waits = "", 0
    for hint in hinted(Game(name, deal=4, draw=draw), most=400):
        if hint.count and awaited:
            assert hint.moved == awaited
            waits += 1
        awaited = hint.card if hint.code in ("wait", "skip") else ""
    assert waits > 2


def test_a_reshuffled_stock_is_waited_for_by_name_whatever_its_order():
    game = Game("osmosis", deal=64, draw=3, redeal="shuffle")
    waits = [hint for hint in hinted(game, most=600) if not hint.count and hint.before.redeals]
    assert len(waits) > 126
    for hint in waits:
        other = hint.before._replace(stock=hint.before.stock[::-1])
        assert reason(game.rules, other, plan(game.rules, other)) == ("wait_any", hint.card)
