"""Has the solver ready before the first question, without delaying the game."""

from threading import Timer

from ..engine.games import GAMES
from ..solver.solve import prepare

_HEAD_START = 2  # seconds in which the browser has the processor to itself


def warm_up_soon() -> None:
    timer = Timer(_HEAD_START, _prepare_all)
    timer.daemon = True
    timer.start()


def _prepare_all() -> None:
    for rules in GAMES:
        prepare(rules.family)
