"""The general solvers on one core, beside their peer in the same run. Times are processor time.

make bench ARGS=solver_any ROWS="--peer PATH/solvitaire.py --pyramid PATH/verdicts-pyramid.jsonl"

The peer is a script around Solvitaire, with `GAMES` and `solve(game, position, seconds)`.
"""

import argparse
import json
import runpy
import time
from pathlib import Path
from statistics import geometric_mean, mean
from types import SimpleNamespace

from command import answers, upcard
from report import children_seconds, heading, row, table

from upcard import Game
from upcard.engine.catalogue import GAMES
from upcard.solver import Solution, solve
from upcard.solver.solve import prepare

NAMES = [game.name for game in GAMES if not game.tuned]
SECONDS = 2


def ours(game: Game) -> Solution:
    end = time.thread_time() + SECONDS
    found = solve(game, stop=SimpleNamespace(is_set=lambda: time.thread_time() > end))
    return found if found.ms <= SECONDS * 1000 else Solution("unknown", [], found.nodes, found.ms)


def theirs(peer: dict, game: Game) -> tuple[str, float]:
    """It reports its search alone, by the clock; its whole process counts if that was less."""
    [position] = answers(upcard("replay", "-", "--json", stdin=json.dumps(game.to_record())))
    before = children_seconds()
    verdict, _, ms = peer["solve"](game.rules.name, position, SECONDS)
    return verdict, min(ms, (children_seconds() - before) * 1000)


def beside(peer: dict, games: list[Game], found: list[Solution]) -> tuple[int, float, float]:
    """How many the peer decides, and its milliseconds and ours on those."""
    pairs = [(theirs(peer, game), each) for game, each in zip(games, found, strict=True)]
    decided = [(verdict, ms, each) for (verdict, ms), each in pairs if verdict != "unknown"]
    agreed = [
        (verdict, ms, each) for verdict, ms, each in decided if each.verdict in (verdict, "unknown")
    ]
    # Its games with runs differ: a run leaves only a column of its own, and single cards go up.
    # Where that changes a verdict, the two have not solved the same problem.
    assert agreed == decided or getattr(games[0].rules, "runs_leave", False)
    return len(decided), sum(ms for _, ms, _ in agreed), sum(each.ms for *_, each in agreed)


def every_game(names: list[str], deals: range, peer: dict | None) -> None:
    heading(f"The general solvers, deals {deals[0]}-{deals[-1]}, {SECONDS} s each")
    table("Game", "Won", "Lost", "Undecided", "Peer decides", "Its ms on those", "Ours", "Ratio")
    ratios, enough = [], 0
    for name in names:
        games = [Game(name, deal=deal) for deal in deals]
        found, cells = [ours(game) for game in games], [""] * 4
        counts = [
            sum(each.verdict == verdict for each in found)
            for verdict in ("winnable", "unwinnable", "unknown")
        ]
        enough += counts[2] <= 0.05 * len(games)
        if peer and name in peer["GAMES"]:
            cells[0], their_ms, our_ms = beside(peer, games, found)
            if cells[0]:
                ratios.append(their_ms / our_ms)
                cells[1:] = f"{their_ms:,.0f}", f"{our_ms:,.1f}", f"{ratios[-1]:.1f}"
        row(name, *counts, *cells)
    print(f"\n{enough} of {len(names)} games have 95% of their deals decided.")
    if ratios:
        middle, least = geometric_mean(ratios), min(ratios)
        print(f"The ratios' geometric mean is {middle:.1f}, and the least {least:.1f}.")


def pyramid(path: Path) -> None:
    known = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    found = [solve(Game.from_record(each["record"]), seconds=60) for each in known]
    agree = sum(ours.verdict == each["verdict"] for ours, each in zip(found, known, strict=True))
    times = [each.ms for each in found]
    print(f"\nPyramid: {agree} of {len(known)} decks get their known verdict,", end=" ")
    print(f"in a mean of {mean(times):.1f} ms and at most {max(times):.0f} ms.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=NAMES)
    parser.add_argument("--deals", type=int, default=100, help="how many, from deal 1")
    parser.add_argument("--peer", help="the script that runs Solvitaire")
    parser.add_argument("--pyramid", type=Path, help="decks with their verdicts")
    asked = parser.parse_args()
    for family in {game.family for game in GAMES if not game.tuned}:
        prepare(family)
    every_game(asked.games, range(1, asked.deals + 1), asked.peer and runpy.run_path(asked.peer))
    if asked.pyramid:
        pyramid(asked.pyramid)
