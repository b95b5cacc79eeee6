"""Depth-first search of the reduced game. It can pause, and restart without forgetting.

The stock's offset is not part of a key. A table's value instead holds the talon places that have
been tried as the next card taken, so a second visit searches only the places that are new.

Moves that touch an untouched card are one-way. A table first reached by one cannot lead back to
the path, so once it is exhausted it is lost for good. Any other table is known to be lost only if
the path is, so its value carries the number of the run, and later runs search it again.
"""

from typing import NamedTuple

from ..compiled import Words, compiled, inlined
from ..seen import KEY, VALUE, row_of
from .masks import ALL
from .moves import LEFT, NO_PLACE, PLACE, REACH, TALON, is_full, push_moves, put, table_at
from .order import sort_moves
from .table import Deal, Table, key_of, reach, settled, talon_places

PAUSED, WON, LOST, OUT_OF_ROWS = range(4)
DEPTH, RUN, SALT, NODES, KEYS, CHECKED, TALLIES = range(7)

_PLACES = (1 << 24) - 1
_VISITED = 1 << 24
_RUN_SHIFT = 32
KNOWN_NOTHING, KNOWN_LOST, KNOWN_WON = 0, _VISITED | _PLACES, 1 << 25


class Walk(NamedTuple):
    deal: Deal
    seen: Words
    stack: Words  # moves; those of a table lie just above the move that led to it
    path: Words  # for each depth, the row being searched. Row 0 is the root's parent
    tally: Words


@inlined
def _claim(walk: Walk, table: Table, wanted: int, one_way: bool) -> int:
    """Marks what is wanted as tried, and returns the part that was not yet, or KNOWN_WON."""
    key = key_of(table)
    row = row_of(walk.seen, key)
    value = walk.seen[row, VALUE]
    if value == KNOWN_WON:
        return KNOWN_WON
    run = value >> _RUN_SHIFT
    if run and run != walk.tally[RUN]:
        value = KNOWN_NOTHING
    fresh = wanted & ~value
    if fresh:
        walk.tally[KEYS] += walk.seen[row, KEY] == 0
        walk.seen[row, KEY] = key
        walk.seen[row, VALUE] = value | fresh | (0 if one_way else walk.tally[RUN] << _RUN_SHIFT)
    return int(fresh)


@inlined
def _enter(walk: Walk, parent: int, row: int, table: Table) -> int:
    """What there is left to try after a move: places of the talon, nothing (0), or KNOWN_WON."""
    if table.home == ALL:
        return KNOWN_WON
    stack, place = walk.stack, walk.stack[row, PLACE]
    talon, places = stack[parent, TALON], stack[parent, REACH]
    if place != NO_PLACE:
        talon ^= 1 << place
        places = reach(talon, place)
    one_way = table.untouched != stack[parent, LEFT]
    fresh = _claim(walk, table, places | _VISITED, one_way)
    stack[row, TALON], stack[row, REACH], stack[row, LEFT] = talon, fresh & _PLACES, table.untouched
    return fresh


@compiled
def advance(walk: Walk, nodes: int) -> int:
    """Searches on until there is an outcome, or this many more tables have been expanded."""
    deal, stack, path, tally = walk.deal, walk.stack, walk.path, walk.tally
    depth, outcome, end = tally[DEPTH], PAUSED, tally[NODES] + nodes
    while outcome == PAUSED and tally[NODES] < end:
        parent, row = path[depth - 1], path[depth] - 1
        if row == parent:
            depth -= 1
            tally[CHECKED] = min(tally[CHECKED], depth)
            outcome = PAUSED if depth else LOST
            continue
        path[depth] = row
        table = settled(deal, table_at(stack, row))
        fresh = _enter(walk, parent, row, table)
        if fresh == KNOWN_WON:
            outcome = WON
        elif fresh:
            top = push_moves(deal, stack, row + 1, table, fresh & _PLACES)
            sort_moves(deal, stack, row + 1, top, table, tally[SALT])
            depth += 1
            path[depth] = top
            tally[NODES] += 1
            outcome = OUT_OF_ROWS if is_full(stack, top) else PAUSED
    tally[DEPTH] = depth
    return outcome


@inlined
def table_on_path(walk: Walk, depth: int) -> Table:
    return settled(walk.deal, table_at(walk.stack, walk.path[depth]))


@inlined
def leave(walk: Walk, depth: int, known: int) -> None:
    """Backs out of the path from a depth on, and records what is known of those tables."""
    for deeper in range(depth, walk.tally[DEPTH]):
        walk.seen[row_of(walk.seen, key_of(table_on_path(walk, deeper))), VALUE] = known
    walk.tally[DEPTH] = depth


@compiled
def begin(walk: Walk, table: Table, turned: int, salt: int) -> None:
    """Starts a run from a table with `turned` cards in its waste."""
    leave(walk, 1, KNOWN_NOTHING)
    stack, tally = walk.stack, walk.tally
    tally[RUN] += 1
    tally[DEPTH], tally[CHECKED], tally[SALT] = 1, 1, salt
    talon = talon_places(walk.deal, table)
    stack[0, LEFT], stack[0, TALON] = -1, talon
    stack[0, REACH] = reach(talon, turned) if walk.deal.draw == 3 else 0
    put(stack, 1, table)
    stack[1, PLACE] = NO_PLACE
    walk.path[0], walk.path[1] = 0, 2
