"""Runs the compiled search in attempts, which share one table and one budget."""

from typing import NamedTuple

import numpy as np

from ..budget import Budget
from ..seen import Seen
from .explore import KEYS, LAST_NODE, NODES, PATH_COLUMNS, PLAYED, TALLY_ITEMS, explore
from .layout import Layout

_LONGEST_PATH = 52


class Attempt(NamedTuple):
    nodes: int
    style: int
    glance: int  # how many stock cards to check at each position for a loss; 0 for none


class Explorer:
    """For the layouts of one position."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._seen = Seen(budget.bytes)
        self._tally = np.zeros(TALLY_ITEMS, np.int64)
        self._path = np.zeros((_LONGEST_PATH, PATH_COLUMNS), np.int64)

    def run(self, layout: Layout, front: int, attempt: Attempt) -> int:
        """WON, LOST or UNDECIDED, with the cards behind `front` loose."""
        # An attempt starts from the top, so it needs room for a whole path to prove anything.
        room = self._seen.room(int(self._tally[KEYS]) + _LONGEST_PATH) + _LONGEST_PATH
        self._tally[NODES] = 0
        self._tally[LAST_NODE] = self._budget.next_slice(min(attempt.nodes, room))
        cards = (layout.stock, layout.reserves, layout.order)
        work = (self._seen.rows, self._tally, attempt.style, attempt.glance)
        outcome = explore(cards, front, layout.start, work, self._path)
        self._budget.nodes += int(self._tally[NODES])
        return outcome

    def places_played(self, layout: Layout) -> list[int]:
        """The moves of the attempt that has just won the real game."""
        return [int(place) for place in self._path[: len(layout.stock), PLAYED]]
