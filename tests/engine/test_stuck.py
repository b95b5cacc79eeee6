"""Dead games and hard endings, against plain searches that use nothing but the rules."""

import random

import pytest
from samples import HOUSE_KINDS, KINDS, kind_name, play_seeded
from sweep import sample

from upcard import Game
from upcard.engine.game.hints import autoplay
from upcard.engine.game.stuck import dead_end, is_stuck
from upcard.engine.page.page_game import PageGame
from upcard.solver import dead_ends, solve

WITH_A_WASTE = [kind for kind in KINDS if "redeal" in kind]


def hinted(moves, **fields):
    game = Game(**fields)
    while game.made != moves and (move := game.hint()):
        game.play(move)
    return game


def can_get_on(game, most=4000):
    """Whether any moves turn up a card or win. None if there are too many to try."""
    rules, start = game.rules, game.position
    # Unlimited redeals differ only where they shuffle, and thirty shuffles show every card.
    redeals = start.redeals + 30 if rules.redeal == "shuffle" else rules.options.get("passes") or 0
    queue, seen = [start], set()
    for position in queue:
        for move in rules.legal_moves(position):
            after = rules.play(position, move)
            drew_unseen = move == "D" and position.stock and not position.redeals
            if drew_unseen or after.face_down != start.face_down or rules.is_won(after):
                return True
            key = (*after[:2], frozenset(after.piles), min(after.redeals, redeals))
            if key not in seen and (rules.redeal == "keep" or after.redeals < redeals):
                seen.add(key)
                queue.append(after)
        if len(seen) > most:
            return None
    return False


@pytest.mark.parametrize("kind", sample(KINDS + HOUSE_KINDS, 20, seed=3), ids=kind_name)
def test_a_game_that_is_called_stuck_is(kind):
    chance = random.Random(1)
    # The hints take long over two packs, and some house rules cannot be lost.
    is_sampled = kind["game"] in ("house", "double-klondike")
    for deal in range(1, 2 if is_sampled else 60):
        game = play_seeded(Game(**kind, deal=deal), deal, moves=chance.randrange(90), care=0)
        for move in autoplay(game.rules, game.position):
            game.play(move)
        outcome = can_get_on(game, most=600) if is_stuck(game.rules, game.position) else None
        assert not outcome, game.to_record()
        if outcome is False:
            return
    assert is_sampled, "no game was stuck with few enough tables to try them all"


def test_the_solver_proves_a_dead_end_whose_tables_are_too_many_if_nothing_is_hidden():
    piles = "KH,JS KC QC JC TC 9C 8C,,,,TS 9S,3C 8S 5H JH TH 9H 8H 7H 6H,KS QS,7C 6C 5C 4C,QH"
    homes = {"H": "A234", "S": "A234567", "D": "A23456789TJQK", "C": "A2"}
    foundations = [[rank + suit for rank in ranks] for suit, ranks in homes.items()]
    piles = [pile.split() for pile in piles.split(",")]
    game = Game("seahaven", deal={"piles": piles, "foundations": foundations})
    assert dead_end(game.rules, game.position) == "if_unwinnable"
    assert game.stuck()
    assert not can_get_on(game, most=20_000)


@pytest.mark.parametrize(("suits", "deal"), [(2, 2), (2, 12), (2, 14), (4, 3), (4, 7)])
def test_compiled_code_finds_the_dead_ends_that_the_engine_would(suits, deal, monkeypatch):
    monkeypatch.setattr(dead_ends, "_STEPS_IN_THE_ENGINE", 1)
    game, answers = play_seeded(Game("spider", suits=suits, deal=deal), 1, moves=40, care=0), []
    while game.position.stock:
        game.play("D")
    for seed in range(8):
        answers.append(can_get_on(game, most=150))
        assert answers[-1] in (None, not game.stuck())
        play_seeded(game, seed, moves=10, care=0)
    assert set(answers) != {None}


def test_a_lost_deal_is_no_dead_end_while_a_gain_is_in_sight():
    games = [Game("freecell", cells=2, deal=deal) for deal in range(1, 25)]
    lost = [game for game in games if solve(game).verdict == "unwinnable"]
    assert lost
    assert not any(game.stuck() for game in lost)


@pytest.mark.parametrize("kind", WITH_A_WASTE, ids=kind_name)
def test_hints_stop_only_at_a_win_or_a_dead_end(kind):
    games = [hinted(None, **kind, deal=deal) for deal in range(1, 9)]
    assert [game.stuck() for game in games] == [not game.won for game in games]


@pytest.mark.parametrize(
    ("fields", "moves"),
    [({"draw": 3, "deal": 2}, 8), ({"game": "osmosis", "draw": 3, "deal": 1083}, 12)],
)
def test_the_page_finds_a_dead_game_in_slices_and_forgets_it_on_undo(fields, moves):
    page = PageGame(hinted(moves, **fields))
    while (answer := page.look_for_stuck()) == "searching":
        pass
    assert answer == "stuck"
    page.seek(0)
    assert page.look_for_stuck() == "none"


@pytest.mark.parametrize(("draw", "deal", "moves"), [(3, 174, 109), (1, 174, 112), (1, 460, 116)])
def test_hints_go_on_where_only_a_long_rearrangement_helps(draw, deal, moves):
    game = hinted(moves, draw=draw, deal=deal)
    assert (game.made, game.stuck()) == (moves, False)
    assert sum(hinted(None, draw=draw, deal=deal).position.face_down) < sum(game.position.face_down)


@pytest.mark.parametrize(("deal", "moves"), [(142, 93), (359, 101)])
def test_an_ending_that_the_short_search_misses_finishes(deal, moves):
    game = hinted(moves, draw=3, deal=deal)
    for move in game.finish():
        game.play(move)
    assert game.won
    assert hinted(None, draw=3, deal=deal).won


def test_a_face_up_ending_has_a_finish_exactly_when_the_solver_wins_it():
    outcomes = set()
    for deal in range(1, 50):
        game = Game(deal=deal, draw=3)
        while any(game.position.face_down) and (move := game.hint()):
            game.play(move)
        if not any(game.position.face_down):
            play_seeded(game, deal, moves=25, care=0)
            if not game.won:
                outcomes.add((bool(game.finish()), solve(game).verdict))
    assert (True, "winnable") in outcomes
    assert outcomes <= {(True, "winnable"), (False, "unwinnable")}
