"""One search over any table: best first within each stage of the game, and the stages in turn.

Costs compare badly between an early position and a late one. So each stage has a queue, and each
sweep gives every stage some nodes: `width` quarters more than the sweep before.

A position costs more the more have been seen of its kind: `crowd` for each doubling, and `repeats`
for each 16. That keeps the search from settling in one dead end. It drops no position, so it is
complete unless it is bold.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..runtime.arena import Arena, has_room, take, take_zeros
from ..runtime.interface import GAVE_UP, LOST, PAUSED, WON
from ..runtime.language import (
    Array,
    Struct,
    UInt16,
    UInt32,
    Words,
    at,
    capacity,
    compiled,
    last,
    size_of,
)
from ..tables.judged import STAGES, Judged
from .keys import Keys, is_new, make_room, start_keys

# A family's own two structures. A table has the search's `trail`, `chained` and `made`. An explorer
# has a `frontier`, the `table` whose moves are being tried, and those `moves`.
Table = Any
Explorer = Any

ANY_LENGTH = 0xFFFF
MARGIN = 1 << 16  # more bytes than one move can take
_COSTS = 1024  # in a stage
_BELOW_THE_FIRST = 300
_KINDS = 1 << 14


class Ways(NamedTuple):
    """How the search gets about a family's tables."""

    table: type[Struct]
    arena: Callable[[Explorer], Arena]
    weights: Callable[[Explorer], Any]  # with the fields of tables/general.py's Order
    lay_out: Callable[[Explorer], None]  # the first position, in an empty arena
    list_moves: Callable[[Explorer], None]
    # Makes a move, unless it is 0, and any that follow at no cost. Gives the length that it adds.
    play: Callable[[Explorer, Table, int], int]
    key: Callable[[Explorer, Table], int]
    is_won: Callable[[Explorer, Table], bool]
    judge: Callable[[Explorer, Table], Judged]


class Trail(Struct):
    """How a position was reached."""

    before: UInt32
    move: UInt32


class _Queue(Struct):
    least: int  # the cost of the first chain
    cheapest: int
    size: int
    tables: Array[UInt32] = capacity(_COSTS)  # a chain for each cost, the newest first


class _Crowds(Struct):
    counts: Array[UInt16] = capacity(_KINDS)


class Frontier(Struct):
    keys: Keys
    nodes: int
    salt: int  # of the noise in the costs; 0 for none
    is_deep: bool  # whether it has turned to depth first, which keeps few positions waiting
    crowds: int
    spare: int  # a chain of tables to use again
    waiting: int
    stages: int  # none beyond these has a queue
    sweeps: int  # through them
    stage: int
    turn: int  # the nodes that this stage has left
    least_cost: int  # of any position so far
    won: int  # the winning position's trail
    queues: Words = capacity(STAGES)


_TRAIL_BYTES, _QUEUE_BYTES, _CROWDS_BYTES = size_of(Trail), size_of(_Queue), size_of(_Crowds)


@compiled
def _crowded(frontier: Frontier, weights: Any, cost: int, kind: int) -> int:  # noqa: ANN401
    frontier.least_cost = cost if frontier.nodes == 1 else min(frontier.least_cost, cost)
    counts = at(_Crowds, frontier.crowds)[0].counts
    crowd = counts[kind & _KINDS - 1] = min(counts[kind & _KINDS - 1] + 1, 0xFFFF)
    return int(cost + weights.crowd * last(crowd) + (weights.repeats * crowd >> 4))


@compiled
def _push(frontier: Frontier, arena: Arena, address: int, stage: int, cost: int) -> int:
    """Gives the table that this one is to be chained to."""
    if not frontier.queues[stage]:
        frontier.queues[stage] = take_zeros(arena, _QUEUE_BYTES)
        at(_Queue, frontier.queues[stage])[0].least = cost - _BELOW_THE_FIRST
        frontier.stages = max(frontier.stages, stage + 1)
    queue = at(_Queue, frontier.queues[stage])[0]
    cost = min(max(cost - queue.least, 0), _COSTS - 1)
    chained, queue.tables[cost] = queue.tables[cost], address
    queue.cheapest = min(queue.cheapest, cost) if queue.size else cost
    queue.size += 1
    frontier.waiting += 1
    return chained


@compiled
def _has_waiting(frontier: Frontier, stage: int) -> bool:
    return frontier.queues[stage] != 0 and at(_Queue, frontier.queues[stage])[0].size != 0


@compiled
def _next_queue(frontier: Frontier, width: int) -> _Queue:
    """The one whose cheapest table is tried next. One is waiting."""
    if frontier.is_deep:
        frontier.stage, frontier.turn = 0, 1
    while not (frontier.turn and _has_waiting(frontier, frontier.stage)):
        frontier.sweeps += frontier.stage == 0
        frontier.stage = (frontier.stage or frontier.stages) - 1
        frontier.turn = 1 + (width * frontier.sweeps >> 2)
    queue = at(_Queue, frontier.queues[frontier.stage])[0]
    while not queue.tables[queue.cheapest]:
        queue.cheapest += 1
    queue.size -= 1
    frontier.waiting -= 1
    frontier.turn -= 1
    return queue


def starter(ways: Ways) -> Callable[[Explorer], bool]:
    """A function that forgets all, and lays out the first position. False if memory is short."""
    arena_of, lay_out = ways.arena, ways.lay_out

    @compiled
    def start_afresh(explorer: Explorer) -> bool:
        arena, frontier = arena_of(explorer), explorer.frontier
        arena.free = arena.start
        if not has_room(arena, 4 * MARGIN):
            return False
        lay_out(explorer)
        start_keys(frontier.keys, arena)
        frontier.crowds = take_zeros(arena, _CROWDS_BYTES)
        frontier.nodes = frontier.spare = frontier.waiting = frontier.won = 0
        frontier.stages = frontier.sweeps = frontier.stage = frontier.turn = 0
        frontier.is_deep = explorer.moves.has_cut = False
        for stage in range(STAGES):
            frontier.queues[stage] = 0
        return True

    return start_afresh


def _reacher(ways: Ways) -> Callable[[Explorer, int], None]:
    """A function that makes a move. A new position waits its turn."""
    kind, arena_of, weights_of, _, _, play, key, is_won, judge = ways
    table_bytes = size_of(kind)

    @compiled
    def reach(explorer: Explorer, move: int) -> None:
        arena, frontier, weights = arena_of(explorer), explorer.frontier, weights_of(explorer)
        if not frontier.spare:
            frontier.spare = take(arena, table_bytes)
            fresh: Table = at(kind, frontier.spare)[0]
            fresh.chained = 0
        address = frontier.spare
        table: Table = at(kind, address)[0]
        spare = table.chained
        at(kind, address)[0] = explorer.table
        table.chained = spare
        length = play(explorer, table, move)
        if not is_new(frontier.keys, key(explorer, table)):
            return
        table.made = min(table.made + length, ANY_LENGTH)
        frontier.spare, table.trail = spare, take(arena, _TRAIL_BYTES)
        trail = at(Trail, table.trail)[0]
        trail.before, trail.move = explorer.table.trail, move
        if is_won(explorer, table):
            frontier.won = table.trail
        cost = stage = 0
        if not frontier.is_deep:
            cost, stage, its_kind = judge(explorer, table)
            cost = _crowded(frontier, weights, cost, its_kind) + (weights.move * table.made >> 2)
        table.chained = _push(frontier, arena, address, stage, cost)

    return reach


def searcher(ways: Ways) -> Callable[[Explorer, int], int]:
    """A function that goes on until it has made so many nodes. LOST if no position is left."""
    kind, arena_of, weights_of, list_moves = ways.table, ways.arena, ways.weights, ways.list_moves
    reach = _reacher(ways)

    @compiled
    def pop(explorer: Explorer) -> None:
        frontier = explorer.frontier
        queue = _next_queue(frontier, weights_of(explorer).width)
        address = queue.tables[queue.cheapest]
        table: Table = at(kind, address)[0]
        explorer.table = table
        queue.tables[queue.cheapest], table.chained = table.chained, frontier.spare
        frontier.spare = address

    @compiled
    def explore(explorer: Explorer, until: int) -> int:
        frontier, moves, arena = explorer.frontier, explorer.moves, arena_of(explorer)
        while frontier.nodes < until and not frontier.won:
            if not frontier.nodes:
                moves.size, moves.items[0] = 1, 0
            elif not frontier.waiting:
                return LOST
            else:
                pop(explorer)
                list_moves(explorer)
            frontier.nodes += 1
            if not make_room(frontier.keys, arena, moves.size):
                return GAVE_UP
            for index in range(moves.size):
                if not has_room(arena, MARGIN):
                    return GAVE_UP
                reach(explorer, moves.items[index])
        return WON if frontier.won else PAUSED

    return explore
