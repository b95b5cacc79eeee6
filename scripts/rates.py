"""Measures the rates that the guides and docs/rates.md show: python -m scripts.rates WHAT [KEY …]

WHAT is `solver`, `hints` (the light bulb's), `quick`, or `doc` to write only the doc again. Keys
such as klondike-3 measure only those.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

from upcard import Game
from upcard.api.intervals import wilson_interval
from upcard.engine.catalogue import GAMES
from upcard.solver.ask import for_the_prover, has_luck
from upcard.solver.bulb import Bulb, proved, quick_plan
from upcard.solver.hints import answer, answered, plan_in

ROOT = Path(__file__).parents[1]
RATES, DOC = ROOT / "web/src/features/guides/rates.json", ROOT / "docs/rates.md"
FIRST_UNTUNED_DEAL = 3_000_001  # no search was tuned, and nothing chosen, on these
NODES = 300_000
MANY_DEALS, FEW_DEALS, MOST_SECONDS = 10_000, 1000, 40
# Blake and Gent (JAIR 85, 2026), in percent, most within 0.1. For Pyramid and TriPeaks, the wins
# among the 1,500 decks of Mitchell Chung's pyramid-solver.
PUBLISHED = {
    "klondike-3": 81.945, "klondike-1": 90.48, "freecell-3": 99.358, "freecell-2": 79.544,
    "freecell-1": 19.348, "golf": 45.109, "black-hole": 86.944, "canfield-3": 71.245,
    "easthaven": 82.844, "bakers-game": 75.053, "eight-off": 99.881, "seahaven": 89.332,
    "beleaguered-castle": 68.17, "streets-and-alleys": 51.187, "king-albert": 68.542,
    "somerset": 53.725, "pyramid": 66.5, "tripeaks": 97.1,
}  # fmt: skip
# Here the hints win nearly all that can be won, and on other deals they might seem to win more.
ON_THE_HINTS_DEALS = ("osmosis", "peek", "bridesmaids", "pyramid")
COLUMNS = ("Game", "Winnable", "Published", "Undecided", "Quick hints win", "Best hints win")

Counts = dict[str, int]

_INTRODUCTION = f"""# How often each game is won

<!-- Written by `python -m scripts.rates`, from web/src/features/guides/rates.json. -->

Each figure has its 95% Wilson interval and its number of deals. Budgets are in nodes, so the
results are the same on any machine. `make bench ARGS=rates` measures the table afresh.

- **Winnable** is the share of deals that the [prover](solver.md) wins with every card known. They
  start from deal 1, but in Pyramid and the Osmosis family they are the hints' deals. A game has
  {MANY_DEALS:,} deals, or {FEW_DEALS:,} if its search is slow.
- **Published** is from Blake and Gent (JAIR 85, 2026). Pyramid's and TriPeaks' are the wins among
  the 1,500 decks of Mitchell Chung's pyramid-solver.
- **Undecided** is the share that the prover left open, so the truth is up to that much higher. The
  interval runs from the low end of the wins to the high end of the wins and the undecided.
- The **[hints](player.md)** play deals from {FIRST_UNTUNED_DEAL:,} up, on which nothing was trained
  or tuned. They see no hidden card and take no move back, and the engine makes every move. Where
  nothing is hidden they follow the prover's line, and a deal without one counts as lost. Their
  sample is smaller, so by chance their share can exceed the winnable one. A guide shows the lower.

"""


def kinds() -> dict[str, dict[str, object]]:
    """A record without its deal, for each statistics key."""
    found: dict[str, dict[str, object]] = {}
    for game in GAMES:
        for options in game.variants():
            found.setdefault(game.statistics_key(options), {"game": game.name, **options})
    return found


def is_won_by_hints(game: Game, *, best: bool) -> bool:
    kept = Bulb()
    if best and game.rules.has_choices and not has_luck(game.rules):
        # Where the prover finds no win the quick hints play on, slowly and next to always in vain.
        for move in answered(proved(game.rules, game.position, short=False))[1]:
            game.play(move)
        return game.won
    while not game.won:
        moves = game.finish() or (
            plan_in(game, kept) if best else quick_plan(game.rules, game.position)
        )
        if not moves:
            return False
        for move in moves:
            game.play(move)
    return True


def measure(key: str, what: str, start: int, end: int, nodes: int = NODES) -> Counts:
    """On the deals between these two counts."""
    kind = kinds()[key]
    first = FIRST_UNTUNED_DEAL if what != "solver" or kind["game"] in ON_THE_HINTS_DEALS else 1
    games = (Game.from_record(kind | {"deal": first + n}) for n in range(start, end))
    if what != "solver":
        won = sum(is_won_by_hints(game, best=what == "hints") for game in games)
        return {"deals": end - start, "won": won}
    questions = (for_the_prover(game.rules, game.position, nodes, short=False) for game in games)
    verdicts = Counter(answer(question)[0] for question in questions)
    return {"deals": end - start, "winnable": verdicts["winnable"], "unknown": verdicts["unknown"]}


def _share(hits: int, deals: int, undecided: int = 0) -> str:
    low, high = wilson_interval(hits, deals)[0], wilson_interval(hits + undecided, deals)[1]
    return f"{hits / deals:.1%} ({low * 100:.1f} to {high * 100:.1f}; {deals:,})"


def cells(key: str, rates: dict[str, Counts]) -> list[str]:
    """A row under COLUMNS."""
    found = [f"`{key}`", "", f"{PUBLISHED[key]:.1f}%" if key in PUBLISHED else "", "", "", ""]
    if solver := rates.get("solver"):
        found[1] = _share(solver["winnable"], solver["deals"], solver["unknown"])
        found[3] = f"{100 * solver['unknown'] / solver['deals']:.2g}%"
    for column, what in ((4, "quick"), (5, "hints")):
        if what in rates:
            found[column] = _share(rates[what]["won"], rates[what]["deals"])
    return found


def document(rates: dict[str, dict[str, Counts]]) -> str:
    rows = [[*COLUMNS, "Solver's nodes"], ["---"] * (len(COLUMNS) + 1)]
    for key in kinds():
        if "solver" in rates.get(key, {}):
            rows += [[*cells(key, rates[key]), f"{rates[key]['solver']['nodes']:,}"]]
    return _INTRODUCTION + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _stored() -> dict[str, dict[str, Counts]]:
    rates: dict[str, dict[str, Counts]] = json.loads(RATES.read_bytes())["rates"]
    return rates


def _solved(key: str) -> Counts:
    """The first deals tell how long all would take. A larger count that is stored stays."""
    old, began = _stored().get(key, {}).get("solver", {}), time.process_time()
    nodes, tried = old.get("nodes", NODES), FEW_DEALS // 5
    counts = Counter(measure(key, "solver", 0, tried, nodes))
    is_quick = (time.process_time() - began) * MANY_DEALS / tried <= MOST_SECONDS
    deals = MANY_DEALS if is_quick else FEW_DEALS
    if old.get("deals", 0) > deals:
        return old
    counts.update(measure(key, "solver", tried, deals, nodes))
    return dict(counts, nodes=nodes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("solver", "hints", "quick", "doc"))
    parser.add_argument("keys", nargs="*", default=list(kinds()))
    parser.add_argument("--deals", type=int, default=FEW_DEALS, help="for the hints")
    asked = parser.parse_intermixed_args()
    for key in asked.keys if asked.what != "doc" else ():
        counts = (
            _solved(key) if asked.what == "solver" else measure(key, asked.what, 0, asked.deals)
        )
        rates = _stored()
        rates.setdefault(key, {})[asked.what] = counts
        RATES.write_bytes(json.dumps({"rates": rates}, indent=2, sort_keys=True).encode() + b"\n")
        print(key, asked.what, counts, flush=True)
    DOC.write_bytes(document(_stored()).encode())


if __name__ == "__main__":
    main()
