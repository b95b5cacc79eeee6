"""The search for a way to win a Klondike whose column cards are all face up.

The best position is always the one just reached, because every step takes a card from the talon
or brings one nearer a foundation. So the frontier is a stack, and a search begun part-way along
a line finds the rest of that same line, which lets hints follow it without remembering it.
"""

from ..cards import DRAW, Move
from .table import NOWHERE, Step, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MOST_POSITIONS = 150


def search_ending(start: Table) -> "Iterator[list[Move] | None]":
    """Yields None for each position tried, and last of all the winning moves if it finds any."""
    path = [(start, _choices(start))]
    tried = set()
    for _ in range(MOST_POSITIONS):
        while path and not path[-1][1]:
            path.pop()
            if path:
                path[-1][1].pop()
        if not path:
            return
        table, choices = path[-1]
        table = table.after(choices[-1])
        if not any(table.due):
            yield _moves(path)
            return
        key = "".join(table.talon + table.due) + str(table.turned) + str(sorted(table.spots))
        if key in tried:
            choices.pop()
        else:
            tried.add(key)
            path.append((table, _choices(table)))
        yield None


def _choices(table: Table) -> list[Step]:
    """The steps worth trying, the best one last."""
    ups = table.steps_up()
    if ups and table.is_safe(ups[0].card):
        return ups[:1]
    plays = table.talon_steps(table.places())
    steps = [step for step in plays if step.target == NOWHERE] + ups
    steps += [step for step in plays if step.target != NOWHERE]
    steps.reverse()
    return steps


def _moves(path: list[tuple[Table, list[Step]]]) -> list[Move]:
    moves: list[Move] = []
    for table, choices in path:
        moves += [DRAW] * table.taps_before(choices[-1]) + [choices[-1].move()]
    return moves
