"""The waste's test alone and the easier game alone, on the first position."""

from upcard.solver.prove.columns.easier import Easier, search_easier, start_easier
from upcard.solver.prove.columns.waste import may_bury, start_wastes, urgency
from upcard.solver.runtime.arena import has_room
from upcard.solver.runtime.exports import opener
from upcard.solver.runtime.interface import JOB
from upcard.solver.runtime.job import HEAP, Job
from upcard.solver.runtime.language import Array, Byte, Struct, at, capacity, compiled
from upcard.solver.tables.columns.game import MOST_CARDS, read_game
from upcard.solver.tables.columns.stacks import Stacks, forget_stacks
from upcard.solver.tables.columns.table import Table, lay_out


class State(Struct):
    stacks: Stacks
    table: Table
    easier: Easier
    talon: Array[Byte] = capacity(MOST_CARDS + 1)


@compiled
def _begin(job, state):
    stacks = state.stacks
    read_game(job, stacks.game)
    stacks.arena.start = stacks.arena.free = job.free
    stacks.arena.end = job.free + job.most_bytes
    has_room(stacks.arena, 1 << 16)
    forget_stacks(stacks)
    lay_out(stacks, state.table)
    start_wastes(stacks.game, state.easier.wastes)


_open = opener(State, _begin)


@compiled
def probe(spare):
    state, found = at(State, HEAP)[0], 0
    if _open(at(Job, JOB)[0]) and may_bury(state.stacks.game):
        wastes = state.easier.wastes
        for _ in range(100):
            wastes.allowed = 1 << 60
            found = urgency(state.stacks.game, state.table, wastes, state.talon, spare)
    return found


@compiled
def easier(nodes):
    state = at(State, HEAP)[0]
    if not (_open(at(Job, JOB)[0]) and may_bury(state.stacks.game)):
        return 0
    start_easier(state.stacks.game, state.easier, state.stacks.arena)
    return search_easier(state.stacks.game, state.easier, state.stacks.arena, nodes)


EXPORTS = {"probe": probe, "easier": easier}
