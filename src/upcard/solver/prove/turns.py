"""Bold searches, begun again and again, take turns with one complete search."""

from collections.abc import Callable
from typing import Any

from ..runtime.interface import GAVE_UP, LOST, PAUSED, WON
from ..runtime.job import Job
from ..runtime.language import Array, Struct, UInt32, at, capacity, compiled, first
from .search import Explorer, Trail, Ways

State = Any  # a family's own, with `turns` and two `explorers`

NODES_IN_A_STEP = 1000
BOLD, COMPLETE = range(2)
MOST_MOVES = 4000  # which, with their taps on the stock, a record can hold


class Line(Struct):
    size: int
    moves: Array[UInt32] = capacity(MOST_MOVES)


class Turns(Struct):
    rounds: int  # of the bold search
    round_nodes: int  # the most that this one may have
    bold_nodes: int  # in all of them
    bold_failures: int  # how often it has run out of positions
    has_no_proof: bool  # whether the complete search has run out of memory


@compiled
def follow_back(explorer: Explorer, steps: Line) -> bool:
    """The winning moves, the last first, and then a 0. False if they are too many to keep."""
    address, steps.size = explorer.frontier.won, 0
    while address and steps.size < MOST_MOVES:
        trail = at(Trail, address)[0]
        steps.moves[steps.size], address = trail.move, trail.before
        steps.size += 1
    return not address


def sharer(ways: Ways) -> Callable[[Job, State], None]:
    """A function that shares the question's memory between the two searches."""
    arena_of = ways.arena

    @compiled
    def share(job: Job, state: State) -> None:
        start = job.free
        for index in range(2):
            explorer, size = state.explorers[index], job.most_bytes // 3 * (1 + index) & ~15
            arena = arena_of(explorer)
            arena.start, arena.end = start, start + size
            explorer.moves.is_bold = index == BOLD
            start += size

    return share


def stepper(
    ways: Ways,
    start_afresh: Callable[[Explorer], bool],
    explore: Callable[[Explorer, int], int],
    take_win: Callable[[State, Explorer], bool],
) -> Callable[[Job, State], int]:
    arena_of, weights_of = ways.arena, ways.weights

    @compiled
    def next_round(turns: Turns, bold: Explorer) -> None:
        """Most rounds are short, and each length gets about the same share of the nodes."""
        bold.frontier.salt, bold.frontier.nodes = turns.rounds << 8, 0
        turns.rounds += 1
        steps = weights_of(bold).first_steps << 2 * first(turns.rounds)
        turns.round_nodes = steps * NODES_IN_A_STEP

    @compiled
    def step(job: Job, state: State) -> int:
        turns, bold, complete = state.turns, state.explorers[BOLD], state.explorers[COMPLETE]
        head_start = 0 if turns.bold_failures else weights_of(bold).first_steps * NODES_IN_A_STEP
        # A bold search that has left nothing out, or has run out of positions, has little to add.
        doublings = min(2 * (turns.bold_failures + (not bold.moves.has_cut)), 6)
        share = (turns.bold_nodes - head_start) * weights_of(bold).proving << doublings
        is_behind = 16 * complete.frontier.nodes < share
        is_bold = turns.has_no_proof or not is_behind
        if is_bold and bold.frontier.nodes >= turns.round_nodes:
            next_round(turns, bold)
        explorer = state.explorers[BOLD if is_bold else COMPLETE]
        frontier, arena = explorer.frontier, arena_of(explorer)
        before = frontier.nodes
        if not before and not start_afresh(explorer):
            return GAVE_UP
        frontier.is_deep = not is_bold and 2 * arena.free > arena.start + arena.end
        outcome = explore(explorer, before + min(NODES_IN_A_STEP, job.most_nodes - job.nodes))
        job.nodes += frontier.nodes - before
        if outcome == WON:
            if take_win(state, explorer):
                return WON
            outcome = GAVE_UP
        if outcome == LOST and not explorer.moves.has_cut:
            return LOST
        if is_bold:
            turns.bold_nodes += frontier.nodes - before
            turns.bold_failures += outcome == LOST
            turns.round_nodes *= outcome == PAUSED
        elif outcome == GAVE_UP:
            turns.has_no_proof = True
        # Bold searches that keep running out of positions will find nothing new.
        return GAVE_UP if turns.has_no_proof and turns.bold_failures > 2 else PAUSED

    return step
