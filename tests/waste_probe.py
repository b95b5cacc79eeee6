"""The waste's test alone, on the first position and with no limit on its time."""

from upcard.solver.prove.columns.waste import Wastes, may_bury, start_wastes, urgency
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
    wastes: Wastes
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
    start_wastes(stacks.game, state.wastes)


_open = opener(State, _begin)


@compiled
def probe(spare):
    state, found = at(State, HEAP)[0], 0
    if _open(at(Job, JOB)[0]) and may_bury(state.stacks.game):
        for _ in range(50):
            state.wastes.allowed = 1 << 60
            found = urgency(state.stacks.game, state.table, state.wastes, state.talon, spare)
    return found


EXPORTS = {"probe": probe}
