"""Gaps with no redeal, and Accordion, beside Solvitaire in the same run. Times are processor time.

make bench ARGS=solver_sliding ROWS="PATH/solvitaire"
"""

import argparse
import json
import subprocess
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from report import children_seconds, heading, row, table
from solver_any import SECONDS, ours

from upcard import Game
from upcard.solver.solve import prepare

_VERDICTS = {"solved": "winnable", "unsolvable": "unwinnable"}


def deal_file(game: Game) -> dict:
    cards = [pile[0].replace("T", "10") if pile else "AS" for pile in game.position.piles]
    if game.rules.name == "accordion":
        return {"accordion": cards}
    return {"sequences": [cards[start : start + 13] for start in range(0, 52, 13)]}


def theirs(program: Path, preset: str, game: Game) -> tuple[str, float]:
    """It reports its search in whole milliseconds by the clock; its process counts if less."""
    with TemporaryDirectory() as folder:
        file, before = Path(folder, "deal.json"), children_seconds()
        file.write_text(json.dumps(deal_file(game)))
        command = [program, "--type", preset, "--classify", "--timeout", f"{SECONDS}000", file]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    fields = [field.strip() for field in printed.splitlines()[-1].split(",")]
    ms = min(int(fields[2]) + 0.5, (children_seconds() - before) * 1000)
    return _VERDICTS.get(fields[-1], "unknown"), ms


def compare(program: Path, preset: str, games: list[Game]) -> None:
    pairs = [(*theirs(program, preset, game), ours(game)) for game in games]
    for game, (verdict, _, found) in zip(games, pairs, strict=True):
        assert "unknown" in (verdict, found.verdict) or verdict == found.verdict, game.to_record()
    decided = [(ms, found.ms) for verdict, ms, found in pairs if verdict != "unknown"]
    # The deals that it decides are its lucky ones, so this compares equal counts of deals too.
    times = sorted(found.ms for *_, found in pairs if found.verdict != "unknown")
    row(
        preset,
        len(times),
        len(decided),
        f"{sum(ms for ms, _ in decided):,.0f}",
        f"{sum(ms for _, ms in decided):,.0f}",
        f"{geometric_mean(ms / own for ms, own in decided):.1f}",
        f"{times[len(decided) - 1]:,.1f}" if len(times) >= len(decided) else "",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="Solvitaire")
    parser.add_argument("--deals", type=int, default=100, help="how many, from the first")
    parser.add_argument("--first", type=int, default=1)
    asked = parser.parse_args()
    deals = range(asked.first, asked.first + asked.deals)
    prepare("sliding")
    heading(f"Deals {deals[0]}-{deals[-1]}, {SECONDS} s each")
    on_its_deals = "Its ms on those", "Ours", "Geometric mean ratio"
    table("Game", "We decide", "It decides", *on_its_deals, "Our ms a deal, to decide as many")
    compare(asked.program, "accordion", [Game("accordion", deal=deal) for deal in deals])
    compare(asked.program, "gaps-one-deal", [Game("gaps", deal=n, redeals=0) for n in deals])
