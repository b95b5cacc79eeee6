"""The prover and the player of the families that bring only their table."""

import random
from collections import Counter

import pytest
from exhaustive import POSITIONS, can_win
from samples import kind_name

from upcard import Game
from upcard.engine.catalogue import GAMES
from upcard.solver import ask, bulb, solve
from upcard.solver.hints import answered, chance, plan_in
from upcard.solver.runtime.sources import TABLES

KINDS = [
    {"game": game.name, **options}
    for game in GAMES
    for options in game.variants()
    if game.family in TABLES
]


def won_games(kind):
    for deal in range(1, 400):
        game = Game(**kind, deal=deal)
        if line := solve(game, nodes=4000).moves:
            yield game, line


@pytest.mark.parametrize("kind", [k for k in KINDS if k["game"] != "clock"], ids=kind_name)
def test_late_in_a_spoilt_game_the_verdict_is_that_of_a_plain_search(kind):
    rng, verdicts, games = random.Random(1), Counter(), won_games(kind)
    while min(verdicts[True], verdicts[False]) < POSITIONS // 50:
        game, line = next(games)
        for move in line[: -rng.randrange(8, 45)]:
            game.play(move)
        for _ in range(rng.randrange(1, 16)):
            if legal := sorted(game.legal_moves()):
                game.play("D" if "D" in legal else rng.choice(legal))
        verdict = solve(game, nodes=20_000).verdict
        # A line has been replayed, which is its own proof.
        truth = verdict == "winnable" or can_win(game.rules, game.position, most=200)
        if truth is not None:
            assert verdict == ("winnable" if truth else "unwinnable"), game.to_record()
            verdicts[truth] += 1


def test_clocks_verdict_is_what_its_only_moves_come_to():
    wins = 0
    for deal in range(1, 40):
        game = Game("clock", deal=deal)
        verdict = solve(game).verdict
        while legal := game.legal_moves():
            game.play(legal[0])
        assert verdict == ("winnable" if game.won else "unwinnable")
        wins += game.won
    assert wins
    assert chance(game.rules, game.positions[0]) is None


def test_a_short_line_has_no_move_that_could_be_left_out():
    games = won_games({"game": "gaps"})
    lines = ((game, line, solve(game, short=True).moves) for game, line in games)
    game, _, short = next(each for each in lines if len(each[2]) < len(each[1]))
    for index in range(0, len(short), 7):
        position = game.position
        for move in short[:index] + short[index + 1 :]:
            if move not in game.rules.legal_moves(position):
                break
            position = game.rules.play(position, move)
        assert not game.rules.is_won(position)


@pytest.mark.parametrize("name", ["gaps", "la-belle-lucie"])
def test_a_shuffle_that_has_not_happened_changes_no_plan_and_no_chance(name):
    game = Game(name, deal=3)
    start = game.rules, game.position
    record = Game.starting_at(*start).to_record()
    other = Game.from_record(record | {"deal": record["deal"] | {"seed": "12345"}})
    assert other.rules.play(other.position, "D") != game.rules.play(game.position, "D")
    plan = plan_in(game)
    assert plan == plan_in(other)
    assert plan.index("D") == len(plan) - 1, "a plan ends at the shuffle"
    assert 0 < chance(*start) == chance(other.rules, other.position) < 1
    assert ask.for_the_player(*start) == ask.for_the_player(other.rules, other.position)
    assert answered(bulb.proved(*start, short=False))[0] == "unknown"
    assert solve(game).verdict == "winnable", "the prover alone sees it"


def test_a_win_that_needs_no_shuffle_is_certain():
    game, line = next(won_games({"game": "gaps", "redeals": 0}))
    with_shuffles = Game.from_record(game.to_record() | {"redeals": 2, "moves": line[:-20]})
    assert chance(with_shuffles.rules, with_shuffles.position) == 1
    assert "D" not in plan_in(with_shuffles)
