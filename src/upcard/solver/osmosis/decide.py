"""Shares the budget among the suit orders, until one wins or all are proved lost."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from ...engine.position import Position
from ...engine.rules import Rules
from ..budget import Budget
from .explore import EARLIEST, LATEST, LOST, RANDOM, WON
from .explorer import Attempt, Explorer
from .layout import Layout, layouts
from .rows import ALL_CARDS, settle

# These change the speed, never a verdict. They gave the fewest nodes on Bridesmaids deals.
_FIRST_NODES = 100  # enough to play a whole stock with a few wrong turns
_GROWTH = 1.2
_MOST_NODES = 2000  # by now, starting again from the top costs little
_STYLES = (LATEST, RANDOM, LATEST, EARLIEST)  # late cards first keeps the early ones for shifting
_GLANCES = (0, 12, 12)  # most deals are decided before a glance would pay
_FRONT_STEP = 8


@dataclass(frozen=True)
class Plan:
    layouts: list[Layout]  # the suit orders that may win; the first is known to
    places: list[int] | None  # the stock cards in order of play; None if every layout wins greedily


def search(rules: Rules, position: Position, budget: Budget) -> Plan | None:
    hopeful = [layout for layout in layouts(position) if wins_with_loose_stock(layout)]
    if not hopeful:
        return None
    # Here every stock card does come within reach, whatever has been played or turned.
    if rules.draw == 1 or rules.redeal == "shuffle":
        return Plan(hopeful, None)
    return _search_stock(hopeful, Explorer(budget))


def wins_with_loose_stock(layout: Layout) -> bool:
    """Whether it would be won if every stock card were in reach. If not, it is lost."""
    return settle(layout.home, layout.reserves, int(layout.stock.sum())) == ALL_CARDS


def _search_stock(hopeful: list[Layout], explorer: Explorer) -> Plan | None:
    """In each round, every suit order gets one attempt at a win and one at a refutation."""
    fronts = dict.fromkeys(hopeful, _FRONT_STEP)
    attempts = _attempts()
    while fronts:
        attempt = next(attempts)
        for layout in list(fronts):
            size = len(layout.stock)
            outcome = explorer.run(layout, size, attempt)
            if outcome == WON:
                others = [other for other in fronts if other is not layout]
                return Plan([layout, *others], explorer.places_played(layout))
            while outcome != LOST and fronts[layout] < size:
                outcome = explorer.run(layout, fronts[layout], attempt)
                if outcome != WON:
                    break
                fronts[layout] += _FRONT_STEP  # a relaxed win proves nothing: relax less
            if outcome == LOST:
                del fronts[layout]
    return None


def _attempts() -> Iterator[Attempt]:
    nodes: float = _FIRST_NODES
    for style, glance in zip(cycle(_STYLES), cycle(_GLANCES)):
        yield Attempt(int(nodes), style, glance)
        nodes = min(nodes * _GROWTH, _MOST_NODES)
