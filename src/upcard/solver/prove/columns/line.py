"""A winning line as every one of its moves, and as text."""

from ...runtime.arena import has_room
from ...runtime.job import Job
from ...runtime.language import Words, compiled
from ...tables.columns.safe import safe_move
from ...tables.columns.spelling import read_cells, write_move
from ...tables.columns.stacks import Stacks, forget_stacks
from ...tables.columns.table import (
    STOCK,
    Table,
    lay_out,
    move_of,
    parts_of,
    play,
)
from ..search import MARGIN
from ..turns import MOST_MOVES, Line, follow_back
from .explore import Explorer


@compiled
def take_win(explorer: Explorer, line: Line, steps: Line) -> bool:
    """Follows the trail back, and adds the safe moves. False if the line is too long to keep."""
    if not follow_back(explorer, steps):
        return False
    stacks, table = explorer.stacks, explorer.table
    forget_stacks(stacks)
    lay_out(stacks, table)
    line.size = 0
    for index in range(steps.size - 1, -1, -1):
        move = steps.moves[index] or safe_move(stacks.game, table, explorer.moves.talon)
        while move:
            taps = parts_of(move)[2] if parts_of(move)[1] == STOCK else 0
            if line.size + taps >= MOST_MOVES or not has_room(stacks.arena, MARGIN):
                return False
            for _ in range(max(taps, 1)):
                line.moves[line.size] = move_of(0, STOCK, 1, STOCK) if taps else move
                line.size += 1
            play(stacks, table, move)
            move = safe_move(stacks.game, table, explorer.moves.talon)
    return True


@compiled
def write_line(job: Job, stacks: Stacks, table: Table, line: Line, cells: Words) -> None:
    game = stacks.game
    read_cells(job, game, cells)
    forget_stacks(stacks)
    lay_out(stacks, table)
    for index in range(line.size):
        write_move(job, game, table, line.moves[index], cells)
        play(stacks, table, line.moves[index])
