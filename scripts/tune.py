"""Fits a prover's weights for a game's style: python -m scripts.tune STYLE SECONDS

It takes one deal under two opposite random changes to all the weights, and steps towards the one
that did better (SPSA). The result replaces the style's column in its family's tuning.py.
"""

import argparse
import math
import random
import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from upcard import Game
from upcard.engine.catalogue import GAMES
from upcard.engine.rules import Rules
from upcard.solver.encoding import module_of
from upcard.solver.runtime.interface import LOST, WON
from upcard.solver.runtime.machine import program
from upcard.solver.runtime.sources import TABLES

FIRST_DEAL = 2_000_001  # far from any deal that is measured
_FIXED = ("first_steps", "proving", "splits")
_TUNINGS = {family: module_of(family).tuning for family in ("columns", *TABLES)}
_TUNING_OF = {style: tuning for tuning in _TUNINGS.values() for style in tuning.STYLES}
_SPREAD, _RATE = 0.5, 0.03
_FEW_NODES = 300  # fewer are not worth saving

Weights = dict[str, int]
Loss = Callable[[Rules, Weights], float | None]  # None if the deal tells nothing


def _effort(nodes: int, rules: Rules, weights: Weights) -> float | None:
    question = module_of(rules.family).encode(rules, rules.deal(), weights=weights)
    with program(rules.family).machine() as machine:
        machine.ask(question, nodes, 45_000_000)
        outcome = machine.advance(nodes + 1)
        spent = machine.nodes() if outcome == WON else 3 * nodes
    return None if outcome == LOST else math.log(spent + _FEW_NODES)


def _kinds_of(style: str) -> list[dict[str, object]]:
    """Records without their deals. Games with a solver of their own count if there is no other."""
    found = []
    for kind in [{"game": game.name, **options} for game in GAMES for options in game.variants()]:
        rules = Game.from_record(kind | {"deal": 1}).rules
        if rules.family in _TUNINGS and _TUNINGS[rules.family].style_of(rules) == style:
            found.append((kind, not rules.tuned))
    return [kind for kind, is_general in found if is_general] or [kind for kind, _ in found]


def fit(kinds: list[dict[str, object]], start: Weights, loss: Loss, seconds: float) -> Weights:
    # Equal steps in a weight's square root matter about equally.
    point = {name: math.sqrt(value) for name, value in start.items() if name not in _FIXED}
    rng, began, losses = random.Random(), time.process_time(), []

    def moved(change: dict[str, float], times: float) -> Weights:
        return start | {
            name: round(max(x + times * change[name], 0) ** 2) for name, x in point.items()
        }

    while (left := 1 - (time.process_time() - began) / seconds) > 0:
        rules = Game.from_record(
            rng.choice(kinds) | {"deal": FIRST_DEAL + rng.randrange(10**6 - 1)}
        ).rules
        change = {name: rng.choice((-_SPREAD, _SPREAD)) for name in point}
        ahead = loss(rules, moved(change, 1))
        if ahead is not None and (behind := loss(rules, moved(change, -1))) is not None:
            losses.append((ahead + behind) / 2)
            step = _RATE * (0.2 + left) * (behind - ahead)
            point = {name: max(x + step * change[name], -0.2) for name, x in point.items()}
    part = len(losses) // 5
    means = [round(sum(losses[n * part :][:part]) / part, 2) for n in range(5)]
    print(f"{len(losses)} deals. The mean loss in each fifth of them: {means}")
    return moved(point, 0)


def save(style: str, weights: Weights) -> None:
    def changed(row: re.Match[str]) -> str:
        values = re.findall(r"\d+", row[3])
        values[_TUNING_OF[style].STYLES.index(style)] = weights[row[2]]
        return row[1] + ", ".join(f"{int(value):3}" for value in values)

    file = Path(_TUNING_OF[style].__file__)
    file.write_text(re.sub(r'(?m)^( +"(\w+)": +\()([\d, ]+)', changed, file.read_text()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("style", choices=_TUNING_OF)
    parser.add_argument("seconds", type=float)
    parser.add_argument("--nodes", type=int, default=20_000, help="for the solver, on each deal")
    asked = parser.parse_args()
    tuning = _TUNING_OF[asked.style]
    start = {name: row[tuning.STYLES.index(asked.style)] for name, row in tuning.WEIGHTS.items()}
    loss = partial(_effort, asked.nodes)
    save(asked.style, fit(_kinds_of(asked.style), start, loss, asked.seconds))


if __name__ == "__main__":
    main()
