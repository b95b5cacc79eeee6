"""Shares the budget among the suit orders, until one wins or all are proved lost."""

from dataclasses import dataclass
from itertools import count

import numpy as np

from ...engine.position import Position
from ...engine.rules import Rules
from .. import seen
from ..budget import Budget
from .explore import LOST, PATH_SHAPE, PLAYED, WON, explore
from .layout import Layout, layouts
from .rows import ALL_CARDS, settle

P = dict(step=3, slice=200, grow=1.2, top=5000, styles=(0,1,2,3), fstyles=(1,), ladder=1)
_LONGEST_PATH = PATH_SHAPE[0]


@dataclass(frozen=True)
class Plan:
    layouts: list[Layout]  # the suit orders that are known to win
    places: list[int] | None  # the stock cards in order of play, where that order matters


def search(rules: Rules, position: Position, budget: Budget) -> Plan | None:
    hopeful = [layout for layout in layouts(position) if _wins_with_loose_stock(layout)]
    if not hopeful:
        return None
    if rules.draw == 1 or rules.redeal == "shuffle":
        return Plan(hopeful, None)
    return _Search(budget).decide(hopeful)


def _wins_with_loose_stock(layout: Layout) -> bool:
    return settle(layout.home, layout.reserves, int(layout.stock.sum())) == ALL_CARDS


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._seen = seen.Seen(budget.bytes)
        self._keys = 0
        self._path = np.zeros(PATH_SHAPE, np.int64)

    def decide(self, hopeful: list[Layout]) -> Plan | None:
        fronts = dict.fromkeys(range(len(hopeful)), P["step"])
        nodes = P["slice"]
        for attempt in count():
            for order in list(fronts):
                layout = hopeful[order]
                size = len(layout.stock)
                outcome = self._explore(layout, order, size, int(nodes), P["styles"][attempt % len(P["styles"])])
                if outcome == WON:
                    return Plan([layout], self._path[:size, PLAYED].tolist())
                while P["ladder"] and outcome != LOST and fronts[order] < size:
                    outcome = self._explore(layout, order, fronts[order], int(nodes), P["fstyles"][attempt % len(P["fstyles"])])
                    if outcome != WON:
                        break
                    fronts[order] += P["step"]
                if outcome == LOST:
                    del fronts[order]
            if not fronts:
                break
            nodes = min(nodes * P["grow"], P["top"])
        return None

    def _explore(self, layout: Layout, order: int, front: int, nodes: int, style: int) -> int:
        room = self._seen.room(self._keys + _LONGEST_PATH) + _LONGEST_PATH
        most = self._budget.next_slice(min(nodes, room))
        outcome, spent, added = explore(*layout[1:], order, front, self._seen.rows, self._path, most, style, self._budget.nodes)
        self._budget.nodes += spent
        self._keys += added
        return outcome


def compile_all() -> None:
    seen.compile_all()
    layout = Layout("", np.zeros(0, np.int64), 0, np.zeros((0, 0), np.int64), 0)
    _wins_with_loose_stock(layout)
    _Search(Budget(None, None, 1, None)).decide([layout])
