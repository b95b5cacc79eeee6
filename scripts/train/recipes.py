"""The games that each network learns from, and how it goes on learning."""

from typing import NamedTuple

from .selfplay import Lesson, Variant


class Recipe(NamedTuple):
    variants: list[Variant]
    lesson: Lesson


def _recipe(tables: int, consolation: int, *variants: Variant, patience: int = 250) -> Recipe:
    """The rarer the wins, the more a loss earns by its progress."""
    effort = {"tables": tables, "plans": 1, "patience": patience}
    lesson = Lesson(0, consolation=consolation, effort=effort)
    return Recipe(list(variants), lesson)


def _klondike(draw: int, passes: int | None = None) -> Variant:
    return {"game": "klondike", "draw": draw, "passes": passes}


def _both_draws(game: str) -> list[Variant]:
    return [{"game": game, "draw": draw} for draw in (3, 1)]


RECIPES = {
    "klondike-1": _recipe(80, 50, _klondike(1)),
    "klondike-3": _recipe(80, 50, _klondike(3)),
    "klondike-1-passes": _recipe(60, 200, _klondike(1, 3), _klondike(1, 1)),
    "klondike-3-passes": _recipe(60, 300, _klondike(3, 3), _klondike(3, 3), _klondike(3, 1)),
    "double-klondike": _recipe(100, 200, *_both_draws("double-klondike")),
    "canfield": _recipe(100, 100, *_both_draws("canfield")),
    "forty-thieves": _recipe(40, 400, {"game": "forty-thieves"}),
    "josephine": _recipe(60, 300, {"game": "josephine"}),
    "forty-and-eight": _recipe(40, 300, {"game": "forty-and-eight"}),
    "whitehead": _recipe(60, 200, {"game": "whitehead"}),
    "gypsy": _recipe(200, 300, {"game": "gypsy"}),
    "wasp": _recipe(100, 200, {"game": "wasp"}),
    "easthaven": _recipe(100, 200, {"game": "easthaven"}),
    "yukon": _recipe(100, 100, {"game": "yukon"}),
    "russian": _recipe(100, 400, {"game": "russian"}, {"game": "scorpion"}),
    "spider-2": _recipe(800, 300, {"game": "spider", "suits": 2}),
    "spider-4": _recipe(1000, 600, {"game": "spider", "suits": 4}),
    "spiderette": _recipe(300, 400, {"game": "spiderette"}, {"game": "will-o-the-wisp"}),
    "golf": _recipe(100, 400, {"game": "golf"}, {"game": "golf", "wrap": 1}),
    "tripeaks": _recipe(100, 400, {"game": "tripeaks"}, patience=100),
    "aces-up": _recipe(30, 700, {"game": "aces-up"}),
}
