"""Fits the chance to how often the light bulb really wins, and checks it on other games."""

import random
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scripts.rates import kinds
from upcard import Game
from upcard.solver import calibrations
from upcard.solver.ask import count_unseen, has_luck
from upcard.solver.bulb import Bulb
from upcard.solver.chances import evidence
from upcard.solver.hints import answered, plan_in
from upcard.solver.strengths import style_of

FIRST_DEAL = 800_000_001
_POSITIONS_IN_A_GAME = 4
_SHRINKING = 0.5  # towards no weight, which keeps a rarely won game's fit finite


class Seen(NamedTuple):
    deal: int
    evidence: list[float]
    won: bool


def positions_in(game: Game, deal: int) -> tuple[bool, list[Seen]]:
    """Has the bulb play. Gives whether it won, and a few of the positions where a plan began."""
    rules, found, choose = game.rules, [], random.Random(deal)
    at_the_deal, kept = count_unseen(rules, game.position), Bulb()
    while plan := game.finish() or plan_in(game, kept):
        # By chance and not by count, or a short game would weigh as much as a long one.
        is_taken = choose.random() * at_the_deal < _POSITIONS_IN_A_GAME
        if is_taken and count_unseen(rules, game.position) > 1:
            found += answered(evidence(rules, game.position, plan))[:1]
        for move in plan:
            game.play(move)
    return game.won, [Seen(deal, each, game.won) for each in found]


def _chances(weights: NDArray[np.float64], seen: list[Seen]) -> NDArray[np.float64]:
    odds: NDArray[np.float64] = np.array([each.evidence for each in seen]) @ weights
    return np.asarray(1 / (1 + np.exp(-odds)))


def fitted(seen: list[Seen]) -> NDArray[np.float64]:
    """Logistic regression, by Newton's method."""
    inputs, wins = np.array([each.evidence for each in seen]), [each.won for each in seen]
    weights, ridge = np.zeros(inputs.shape[1]), _SHRINKING * np.eye(inputs.shape[1])
    for _ in range(20):
        chances = _chances(weights, seen)
        curvature = inputs.T * (chances * (1 - chances)) @ inputs + ridge
        weights -= np.linalg.solve(curvature, inputs.T @ (chances - wins) + ridge @ weights)
    return weights


def tenths(seen: list[Seen]) -> list[tuple[int, float, float]]:
    """For each tenth of the scale: its games, the mean chance given, and the share won.

    Each half of the games is judged by a fit to the other, and counts once in a tenth.
    """
    found: list[dict[int, tuple[float, bool]]] = [{} for _ in range(10)]
    for half in range(2):
        judged = [each for each in seen if each.deal % 2 == half]
        chances = _chances(fitted([each for each in seen if each.deal % 2 != half]), judged)
        for each, chance in zip(judged, chances, strict=True):
            found[min(int(10 * chance), 9)].setdefault(each.deal, (chance, each.won))
    columns = [list(zip(*games.values(), strict=True)) for games in found if games]
    return [(len(wins), fmean(given), fmean(wins)) for given, wins in columns]


def write(by_style: dict[str, list[Seen]]) -> None:
    fits = dict(calibrations.CALIBRATIONS)
    for style, seen in by_style.items():
        fits[style] = tuple(round(float(weight), 3) for weight in fitted(seen))
        bands = [f"{given:.0%}: {won:.0%} of {games}" for games, given, won in tenths(seen)]
        print(style, *bands, sep="; ")
    file = Path(calibrations.__file__)
    rows = "".join(f'    "{style}": {fits[style]},\n' for style in sorted(fits))
    start = file.read_text(encoding="utf-8").partition(" = {")[0]
    file.write_bytes(f"{start} = {{\n{rows}}}\n".encode())


def calibrate(keys: list[str], deals: int) -> None:
    by_style: dict[str, list[Seen]] = defaultdict(list)
    for number, (key, kind) in enumerate(kinds().items()):
        rules, first = Game.from_record(kind | {"deal": 1}).rules, FIRST_DEAL + number * deals
        if has_luck(rules) and key in (keys or [key]):
            for deal in range(first, first + deals):
                game = Game.from_record(kind | {"deal": deal})
                by_style[style_of(rules)] += positions_in(game, deal)[1]
    write(by_style)
