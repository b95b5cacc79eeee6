"""The general column solver. UPCARD_POSITIONS=3000 gives these their full size."""

import csv
from collections import Counter
from functools import reduce

import pytest
from exhaustive import POSITIONS, can_win
from samples import VECTORS, kind_name, vectors
from small_games import small_game
from sweep import sample

from upcard import Game
from upcard.engine.catalogue import GAMES
from upcard.solver import solve
from upcard.solver.prove.columns import PRUNINGS, encode
from upcard.solver.runtime.interface import LOST, PAUSED, WON
from upcard.solver.runtime.machine import program

NAMES = [game.name for game in GAMES if game.family == "columns" and not game.tuned]


def general(game, nodes, off=(), most_bytes=30_000_000):
    """Whether it is won, or None if that is left open; and the nodes. A line is replayed."""
    rules, position = game.rules, game.position
    with program("columns").machine() as machine:
        machine.ask(encode(rules, position, off), nodes, most_bytes)
        while (outcome := machine.advance(100_000)) == PAUSED:
            pass
        if outcome == WON:
            assert rules.is_won(reduce(rules.play, machine.line(), position))
        return {WON: True, LOST: False}.get(outcome), machine.nodes()


def test_no_verdict_of_the_peer_is_contradicted():
    with (VECTORS / "verdicts-games.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["game"] in NAMES]
    found = Counter(
        (
            row["verdict"],
            solve(Game(row["game"], deal=int(row["deal"])), nodes=POSITIONS * 100).verdict,
        )
        for row in rows
    )
    assert not found["winnable", "unwinnable"] + found["unwinnable", "winnable"]
    assert found["winnable", "winnable"] > 300
    assert found["unwinnable", "unwinnable"] > 80


def test_late_positions_under_house_rules_get_their_verdicts():
    for known in vectors("verdicts-house"):
        assert solve(Game.from_record(known["record"])).verdict == known["verdict"]


def test_under_random_rules_no_pruning_changes_the_verdict_of_a_plain_search():
    verdicts, saves_nodes = Counter(), Counter()
    for seed in range(POSITIONS * 3):
        # Few random rules have a reserve that can wait.
        game = small_game(
            seed, **{} if seed % 4 else {"packs": 1, "reserve": 4, "open_reserve": True}
        )
        is_won, nodes = general(game, 20_000)
        # A replayed line is its own proof, so the plain search goes to the lost positions.
        truth = is_won or can_win(game.rules, game.position, most=300)
        if truth is not None:
            assert is_won == truth, game.to_record()
            assert general(game, 5000, PRUNINGS)[0] in (truth, None), game.to_record()
            verdicts[truth] += 1
        for name in PRUNINGS if truth is False else ():
            is_won, more = general(game, 20_000, (name,))
            assert is_won is False, (name, game.to_record())
            saves_nodes[name] += more > nodes
    assert min(verdicts[True], verdicts[False]) > POSITIONS // 2
    assert all(saves_nodes[name] for name in PRUNINGS), "each rule must have been put to use"


def test_with_a_redeal_of_the_table_the_verdict_is_that_of_a_plain_search():
    verdicts = Counter()
    for seed in (*range(POSITIONS), 917, 1558):  # in these two, a card carries others off
        game = small_game(seed, gathers=True)
        is_won = general(game, 20_000)[0]
        if (truth := is_won or can_win(game.rules, game.position, most=300)) is not None:
            assert is_won == truth, game.to_record()
            verdicts[truth] += 1
    assert min(verdicts[True], verdicts[False]) > POSITIONS // 15


@pytest.mark.parametrize("name", ["russian", "scorpion", "yukon", "fan", "bakers-dozen", "cruel"])
def test_no_position_on_a_winning_line_is_called_deadlocked(name):
    """Small positions have few long chains of cards that wait for each other."""
    checked = 0
    for deal in range(1, POSITIONS // 5):
        game = Game(name, deal=deal)
        with program("columns").machine() as machine:
            machine.ask(encode(game.rules, game.position, PRUNINGS[1:]), 3000, 30_000_000)
            line = machine.line() if machine.advance(4000) == WON else []
        for move in line[:30]:
            assert general(game, 3)[0] is not False, game.to_record()
            game.play(move)
            checked += 1
    assert checked


@pytest.mark.parametrize(
    "kind",
    [
        {"game": "klondike", "draw": 3},
        {"game": "klondike", "draw": 3, "passes": 3},
        {"game": "freecell", "cells": 2},
    ],
    ids=kind_name,
)
def test_it_agrees_with_the_tuned_solvers(kind):
    """`make bench ARGS=solver ROWS=agreement` takes 5,000 deals."""
    found = Counter()
    for deal in range(1, POSITIONS // 5):
        game = Game(**kind, deal=deal)
        found[solve(game, nodes=50_000).verdict, general(game, 10_000)[0]] += 1
    assert not found["winnable", False] + found["unwinnable", True]
    assert found["winnable", True] > found.total() / 3


def detours(game, line):
    """Single moves that could be left out, and stretches that one move or none could replace."""
    rules, positions = game.rules, [game.position]
    for move in line:
        positions.append(rules.play(positions[-1], move))
    made = {
        position._replace(redeals=rules.redeals_left(position)): n
        for n, position in enumerate(positions)
    }
    for index, position in enumerate(positions):
        nearby = [rules.after(position, move) for move in rules.moves(position)]
        for steps, near in [(0, position), *((1, each) for each in nearby)]:
            if made.get(near._replace(redeals=rules.redeals_left(near)), 0) > index + steps:
                yield index
        for move in line[index + 1 :]:
            if move not in rules.legal_moves(position):
                break
            position = rules.play(position, move)  # noqa: PLW2901
        if index < len(line) and rules.is_won(position):
            yield index


def assert_a_short_line(games):
    game, moves = next((game, moves) for game in games if (moves := solve(game, nodes=3000).moves))
    short = solve(game, nodes=3000, short=True).moves
    assert len(short) <= len(moves)
    assert not list(detours(game, short))


@pytest.mark.parametrize("name", sample(NAMES, 5))
def test_a_short_line_is_no_longer_and_has_no_detour(name):
    assert_a_short_line(Game(name, deal=deal) for deal in range(1, 60))


@pytest.mark.parametrize("first", range(0, 240, 20))
def test_nor_has_it_under_random_rules(first):
    assert_a_short_line(small_game(seed) for seed in range(first, first + 20))


def test_a_search_that_runs_out_of_memory_proves_nothing():
    lost = Game("bakers-game", deal=23)
    assert general(lost, None)[0] is False
    assert [general(lost, 200_000, most_bytes=size)[0] for size in (1000, 850_000)] == [None, None]


def test_the_nodes_over_fixed_deals_show_any_change_to_the_search():
    names = NAMES[: NAMES.index("fan") + 1]  # so that a new game changes nothing
    assert sum(solve(Game(name, deal=1), nodes=20_000).nodes for name in names) == 19_490
