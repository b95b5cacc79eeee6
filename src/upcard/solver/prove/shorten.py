"""Drops each move that a win can do without, over any family's table."""

from collections.abc import Callable

from ..runtime.job import Job
from ..runtime.language import compiled
from ..tables.general import General
from .search import Explorer, Table
from .turns import BOLD, State

_MOVES_IN_A_STEP = 24
_MOST_SKIPPED = 6  # later moves that then cannot be made
_SOURCE = 63 << 6


def _matcher(general: General) -> Callable[[Explorer, Table, int], int]:
    list_moves = general.list_moves

    @compiled
    def like(explorer: Explorer, table: Table, model: int) -> int:
        """The legal move of the same card to the same place, or 0."""
        moves, found = explorer.moves, 0
        moves.size, moves.is_bold = 0, False
        list_moves(explorer.world, table, moves)
        for index in range(moves.size):
            move = moves.items[index]
            if move & ~_SOURCE == model & ~_SOURCE and found != model:
                found = move
        return found

    return like


def shortener(general: General) -> Callable[[Job, State], bool]:
    like, play, is_won = _matcher(general), general.play, general.is_won

    @compiled
    def wins_without_next(state: State, explorer: Explorer) -> bool:
        line, ending, skipped = state.line, state.steps, 0
        state.tried, ending.size = state.here, 0
        for index in range(state.next + 1, line.size):
            if is_won(explorer.world, state.tried) or skipped > _MOST_SKIPPED:
                break
            move = ending.moves[ending.size] = like(explorer, state.tried, line.moves[index])
            if move:
                play(explorer.world, state.tried, move)
                ending.size += 1
            skipped += move == 0
        return is_won(explorer.world, state.tried)

    @compiled
    def shorten(_job: Job, state: State) -> bool:
        explorer, line = state.explorers[BOLD], state.line
        for _ in range(_MOVES_IN_A_STEP):
            if not state.next:
                state.here = explorer.start
            if state.next >= line.size:
                has_changed, state.next, state.has_changed = state.has_changed, 0, False
                return bool(has_changed)
            if wins_without_next(state, explorer):
                line.size, state.has_changed = state.next + state.steps.size, True
                for index in range(state.steps.size):
                    line.moves[state.next + index] = state.steps.moves[index]
            else:
                play(explorer.world, state.here, line.moves[state.next])
                state.next += 1
        return True

    return shorten
