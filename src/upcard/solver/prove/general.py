"""The prover of a family that brings only its table."""

from collections.abc import Callable
from typing import Any

from ..runtime.arena import Arena
from ..runtime.exports import exports
from ..runtime.job import Job
from ..runtime.language import Array, Struct, UInt16, UInt32, capacity, compiled
from ..runtime.line import write_draw
from ..runtime.randomness import random_below
from ..tables.general import DRAW, General, Moves, Order, keyer
from ..tables.judged import Judged
from .search import Explorer, Frontier, Table, Ways, searcher, starter
from .shorten import shortener
from .turns import BOLD, Line, State, Turns, follow_back, sharer, stepper


def _ways(general: General) -> Ways:
    kind: Any = general.table
    list_moves, play, is_won, judge = (
        general.list_moves,
        general.play,
        general.is_won,
        general.judge,
    )
    key_of = keyer(general)

    class Node(Struct):
        position: kind
        trail: UInt32
        chained: UInt32
        made: UInt16

    @compiled
    def arena(explorer: Explorer) -> Arena:
        return explorer.arena  # type: ignore[no-any-return]

    @compiled
    def weights(explorer: Explorer) -> Order:
        return explorer.world.shared.order  # type: ignore[no-any-return]

    @compiled
    def lay_out(explorer: Explorer) -> None:
        node = explorer.table
        node.position, node.trail, node.made = explorer.start, 0, 0

    @compiled
    def listed(explorer: Explorer) -> None:
        explorer.moves.size = 0
        list_moves(explorer.world, explorer.table.position, explorer.moves)

    @compiled
    def played(explorer: Explorer, node: Table, move: int) -> int:
        if move:
            play(explorer.world, node.position, move)
        return 1

    @compiled
    def judged(explorer: Explorer, node: Table) -> Judged:
        cost, stage, its_kind = judge(explorer.world, node.position)
        if explorer.frontier.salt:
            cost += random_below(weights(explorer).noise + 1, explorer.frontier.salt, its_kind)
        return Judged(cost, stage, its_kind)

    key = compiled(lambda _explorer, node: key_of(node.position))
    has_won = compiled(lambda explorer, node: is_won(explorer.world, node.position))
    return Ways(Node, arena, weights, lay_out, listed, played, key, has_won, judged)


@compiled
def _take_win(state: State, explorer: Explorer) -> bool:
    is_kept, state.line.size = follow_back(explorer, state.steps), state.steps.size - 1
    for index in range(state.line.size):
        state.line.moves[index] = state.steps.moves[state.line.size - 1 - index]
    return is_kept


def exports_for(general: General) -> dict[str, Callable[..., int]]:
    ways, read, play, write_move = _ways(general), general.read, general.play, general.write
    kind: Any = general.table
    world_kind: Any = general.world
    node: Any = ways.table
    share = sharer(ways)

    class Searching(Struct):
        world: world_kind
        start: kind
        table: node
        moves: Moves
        arena: Arena
        frontier: Frontier

    class Proving(Struct):
        explorers: Array[Searching] = capacity(2)
        turns: Turns
        line: Line
        steps: Line
        next: int  # the move that `shorten` tries to drop
        has_changed: bool  # in this pass through the line
        here: kind  # before that move
        tried: kind

    @compiled
    def begin(job: Job, state: State) -> None:
        for index in range(2):
            read(job, state.explorers[index].world, state.explorers[index].start)
        share(job, state)

    @compiled
    def write(job: Job, state: State) -> None:
        world, state.tried = state.explorers[BOLD].world, state.explorers[BOLD].start
        for index in range(state.line.size):
            move = state.line.moves[index]
            if move == DRAW:
                write_draw(job)
            else:
                write_move(job, world, state.tried, move)
            play(world, state.tried, move)

    step = stepper(ways, starter(ways), searcher(ways), _take_win)
    return exports(Proving, begin=begin, step=step, write=write, shorten=shortener(general))
