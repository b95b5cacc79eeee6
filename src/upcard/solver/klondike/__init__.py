"""The Klondike solver. docs/solver-klondike.md explains the reduced game that it searches."""

import numpy as np

from ...engine.cards import DECK, Move
from ...engine.klondike import Klondike
from ...engine.position import Position
from ...engine.rules import Rules
from .. import seen
from .easier import advance_asking
from .line import written
from .masks import CARD_AT
from .runs import Plan, Walker, search
from .steps import list_steps
from .table import reduced
from .tidy import tidy
from .walk import advance, begin

__all__ = ["compile_all", "search", "write_line"]


def write_line(rules: Rules, position: Position, plan: Plan) -> list[Move]:
    steps = np.empty(2 * len(DECK) * (len(plan.moves) + 1), np.int64)
    steps = steps[: list_steps(plan.deal, plan.start, plan.moves, steps)]
    tidy(plan.deal, plan.start, len(position.waste), steps)
    kept = [(CARD_AT[step >> 1], step & 1 == 1) for step in steps.tolist() if step >= 0]
    return written(rules, position, kept)


def compile_all() -> None:
    """Calls each compiled function once, with nothing to do."""
    deal, table = reduced(Klondike(DECK, 3).deal(), 3)
    walk, steps = Walker(deal, 0).walk, np.empty(len(DECK), np.int64)
    seen.compile_all()
    begin(walk, table, 0, 0)
    advance(walk, 0)
    advance_asking(walk, walk, 0, 0)
    list_steps(deal, table, walk.stack[:0], steps)
    tidy(deal, table, 0, steps[:0])
