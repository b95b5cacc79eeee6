"""Drives the search: runs of growing length, each in another order.

A run that is cut short keeps what it proved, so restarts cost little when the deal is lost, and
they rescue the search from one bad early choice when it is not.
"""

from itertools import count
from typing import NamedTuple

import numpy as np

from ...engine.deals import SplitMix64
from ...engine.position import Position
from ...engine.rules import Rules
from ..budget import Budget, BudgetSpentError
from ..compiled import Words
from ..seen import Seen
from .easier import advance_asking
from .moves import FIELDS
from .table import Deal, Table, reduced
from .walk import DEPTH, KEYS, LOST, NODES, PAUSED, TALLIES, WON, Walk, advance, begin

_FIRST_RUN = 100
_RUN_GROWTH = 1.1
_NODES_BEFORE_ASKING = 1000  # by then, most deals are decided
_STACK_ROWS = 4096


class Plan(NamedTuple):
    deal: Deal
    start: Table
    moves: Words  # rows of the stack


class Walker:
    """A walk and the memory behind it."""

    def __init__(self, deal: Deal, most_bytes: int) -> None:
        self._seen = Seen(most_bytes)
        stack, path = np.empty((_STACK_ROWS, FIELDS), np.int64), np.empty(_STACK_ROWS, np.int64)
        self.walk = Walk(deal, self._seen.rows, stack, path, np.zeros(TALLIES, np.int64))

    @property
    def nodes(self) -> int:
        return int(self.walk.tally[NODES])

    def room(self) -> int:
        """How many nodes the table has room for."""
        room = self._seen.room(int(self.walk.tally[KEYS]))
        if self.walk.seen is not self._seen.rows:
            self.walk = self.walk._replace(seen=self._seen.rows)
        return room


def search(rules: Rules, position: Position, budget: Budget) -> Plan | None:
    deal, start = reduced(position, rules.draw)
    easy_bytes = budget.bytes // 8 if rules.draw == 3 else 0
    real, easy = Walker(deal, budget.bytes - easy_bytes), None
    salts, salt, outcome = SplitMix64(0), 0, PAUSED
    for run in count():
        begin(real.walk, start, len(position.waste), salt)
        end = budget.nodes + int(_FIRST_RUN * _RUN_GROWTH**run)
        while outcome == PAUSED and budget.nodes < end:
            nodes = budget.next_slice(min(end - budget.nodes, real.room()))
            if easy:
                room = easy.room()
                outcome = advance_asking(real.walk, easy.walk, nodes, room)
            else:
                outcome = advance(real.walk, nodes)
            budget.nodes = real.nodes + (easy.nodes if easy else 0)
        if outcome != PAUSED:
            break
        salt = salts.next() >> 1
        if easy_bytes and not easy and budget.nodes >= _NODES_BEFORE_ASKING:
            easy = Walker(deal._replace(draw=1), easy_bytes)
    if outcome == LOST:
        return None
    if outcome != WON:
        raise BudgetSpentError
    walk = real.walk
    return Plan(deal, start, walk.stack[walk.path[2 : walk.tally[DEPTH] + 1]])
