"""What holds in every game, with every draw and redeal, however well or badly it is played."""

import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from samples import KINDS, kind_name, play_seeded

from upcard import Game, IllegalMoveError
from upcard.engine.cards import DECK
from upcard.engine.deals import LAST_DEAL
from upcard.engine.hints import hint
from upcard.engine.view import view

pytestmark = pytest.mark.parametrize("kind", KINDS, ids=kind_name)

EVERY_MOVE = ["D", *(f"{card}-{place}" for card in DECK for place in "F1234567")]


def for_any_game(test):
    slow = [HealthCheck.too_slow]  # a timing check, which a busy machine would fail
    return settings(max_examples=15, deadline=None, suppress_health_check=slow)(
        given(data=st.data())(test)
    )


@st.composite
def games(draw, kind):
    game = Game(**kind, deal=draw(st.integers(1, LAST_DEAL) | st.permutations(DECK)))
    moves = draw(st.sampled_from([5, 30, 80, 200]))
    care = draw(st.sampled_from([0, 0.8, 1]))
    return play_seeded(game, draw(st.integers(0, 1000)), moves=moves, care=care)


def face_down(position):
    piles = zip(position.piles, position.face_down, strict=True)
    return [card for pile, hidden in piles for card in pile[:hidden]]


@for_any_game
def test_the_table_holds_52_distinct_cards(kind, data):
    for position in data.draw(games(kind)).positions:
        piles = (position.stock, position.waste, *position.piles, *position.foundations)
        assert sorted(card for pile in piles for card in pile) == sorted(DECK)
        for pile, hidden in zip(position.piles, position.face_down, strict=True):
            assert hidden < len(pile) or hidden == 0, "a pile's top card is face up"


@for_any_game
def test_a_move_is_accepted_if_and_only_if_it_is_listed(kind, data):
    game = data.draw(games(kind))
    for _ in range(3):
        before = (game.position, game.moves)
        accepted = []
        for move in EVERY_MOVE:
            try:
                game.play(move)
            except IllegalMoveError:
                pass
            else:
                accepted.append(move)
                game.undo()
            assert (game.position, game.moves) == before
        assert sorted(accepted) == sorted(game.legal_moves())
        for _ in range(len(game.moves) // 3):
            game.undo()


@for_any_game
def test_undo_and_redo_are_exact(kind, data):
    record = data.draw(games(kind)).to_record()
    game = Game.from_record({**record, "moves": []})
    seen = []
    for move in record["moves"]:
        seen.append(game.position)
        game.play(move)
    end = game.position
    for position in reversed(seen):
        assert game.undo()
        assert game.position == position
    assert not game.undo()
    for position in seen:
        assert game.position == position
        assert game.redo()
    assert not game.redo()
    assert (game.position, game.to_record()) == (end, record)

    # Also when the moves are made anew: an undone redeal must shuffle the same way again.
    for _ in seen:
        game.undo()
    for move in record["moves"]:
        game.play(move)
        assert not game.redo()
    assert game.position == end


@for_any_game
def test_a_record_round_trips(kind, data):
    game = data.draw(games(kind))
    copy = Game.from_record(json.loads(json.dumps(game.to_record())))
    assert copy.positions == game.positions
    assert copy.to_record() == game.to_record()


@for_any_game
def test_the_view_names_no_hidden_card(kind, data):
    game = data.draw(games(kind))
    for position in game.positions:
        named = set(re.findall(r"[A2-9TJQK][CDHS]", json.dumps(view(game.rules, position))))
        assert named == set(DECK) - set(position.stock) - set(face_down(position))


@for_any_game
def test_hints_and_taps_are_legal(kind, data):
    game = data.draw(games(kind))
    assert hint(game.rules, game.positions[0]) is not None, "a deal has cards to see"
    for position in game.positions[::-3]:
        legal = game.rules.legal_moves(position)
        advice, taps = hint(game.rules, position), game.rules.taps(position, legal)
        going_up = {move for move in legal if move.endswith("-F")}
        assert advice in legal or (advice is None and not going_up)
        assert going_up <= set(taps.values()) <= set(legal)


@for_any_game
def test_a_hint_does_not_change_when_unseen_cards_are_swapped(kind, data):
    game = data.draw(games(kind))
    chance = data.draw(st.randoms(use_true_random=True))
    for position in game.positions[::-5]:
        groups = [face_down(position)]
        if position.redeals == 0:
            groups[0] += position.stock
        elif kind["redeal"] == "shuffle":
            groups.append(position.stock)  # its cards have been seen, but not in this order
        swaps = {}
        for group in groups:
            swaps.update(zip(group, chance.sample(group, len(group)), strict=True))

        def swapped(cards, swaps=swaps):
            return tuple(swaps.get(card, card) for card in cards)

        other_rules = Game(**kind, deal=swapped(game.rules.deck)).rules
        other = position._replace(
            stock=swapped(position.stock), piles=tuple(map(swapped, position.piles))
        )
        assert hint(other_rules, other) == hint(game.rules, position)


@for_any_game
def test_following_hints_never_goes_round_in_circles(kind, data):
    game = data.draw(games(kind))
    for _ in range(5000):
        move = game.hint()
        if move is None:
            return
        game.play(move)
    pytest.fail("the hints had not stopped after 5000 moves")


def test_a_game_won_by_hints_has_a_finish_that_wins(kind):
    for deal in range(1, 200):
        game = Game(**kind, deal=deal)
        while not (line := game.finish()) and (move := game.hint()):
            game.play(move)
        assert not game.won
        if line:
            break
    for move in line:
        game.play(move)
    assert game.won
