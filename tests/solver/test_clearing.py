"""The clearing games' solver against a plain search."""

import csv
import random
from functools import reduce

import pytest
from exhaustive import can_win
from samples import KINDS, VECTORS, kind_name, play_seeded
from sweep import SWEEP

from upcard import Game
from upcard.solver import solve
from upcard.solver.prove import clearing
from upcard.solver.runtime.interface import LOST, PAUSED, WON
from upcard.solver.runtime.machine import program
from upcard.solver.tables.clearing import OPEN_TALON, STRANDED

CLEARING = [kind for kind in KINDS if Game(**kind, deal=1).rules.family == "clearing"]
every_kind = pytest.mark.parametrize("kind", CLEARING, ids=kind_name)
PRUNINGS = [0, *(1 << bit for bit in range(clearing.ALL_PRUNING.bit_length()))]


def wins_with(pruning, game):
    rules, outcome = game.rules, PAUSED
    with program("clearing").machine() as machine:
        machine.ask(clearing.encode(rules, game.position, pruning), None, 1e8)
        while outcome == PAUSED:
            outcome = machine.advance(100_000)
        line = machine.line() if outcome == WON else []
    assert outcome == LOST or rules.is_won(reduce(rules.play, line, game.position))
    return outcome == WON


def late_games(kind):
    """Near the end of a winning line, after a few moves at random."""
    chance = random.Random(1)
    for deal in range(1, 600):
        game = Game(**kind, deal=deal)
        line = solve(game, nodes=30_000).moves
        for move in line[: -chance.randint(8, 22)]:
            game.play(move)
        if line:
            yield play_seeded(game, deal, moves=chance.randint(0, 5), care=0)


@every_kind
def test_each_pruning_rule_gives_the_verdict_of_a_plain_search(kind):
    truths = []
    for game in late_games(kind):
        if not game.won and (truth := can_win(game.rules, game.position, most=1500)) is not None:
            truths.append(truth)
            found = [wins_with(pruning, game) for pruning in [*PRUNINGS, clearing.ALL_PRUNING]]
            assert set(found) == {truth}, game.to_record()
        if len(truths) >= (20 if SWEEP else 6) and len(set(truths)) == 2:
            return
    pytest.fail(f"too few positions of both kinds were small enough: {truths}")


@pytest.mark.parametrize("passes", [1, 3])
def test_pruning_changes_no_verdict_on_a_whole_pyramid(passes):
    games = [Game("pyramid", passes=passes, deal=deal) for deal in range(1, 13)]
    verdicts = [solve(game).verdict == "winnable" for game in games]
    assert [wins_with(STRANDED, game) for game in games] == verdicts
    assert [wins_with(OPEN_TALON, game) for game in games] == verdicts


def test_the_peers_verdicts_hold():
    with (VECTORS / "verdicts-games.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["game"] in ("golf", "black-hole")]
    assert len(rows) > 20
    for row in rows:
        assert solve(Game(row["game"], deal=int(row["deal"]))).verdict == row["verdict"], row


@pytest.mark.parametrize("deal", [6, 8, 15, 28])
def test_aces_up_is_proved_lost_without_trying_each_table(deal):
    assert solve(Game("aces-up", deal=deal), nodes=500_000).verdict == "unwinnable"


def test_aces_up_is_won_where_a_card_that_could_go_must_be_kept():
    game, kept = Game("aces-up", deal=94), 0
    for move in solve(game).moves:
        kept += move == "D" and any(each.endswith("-F") for each in game.legal_moves())
        assert solve(game).verdict == "winnable", game.to_record()
        game.play(move)
    assert game.won
    assert kept
