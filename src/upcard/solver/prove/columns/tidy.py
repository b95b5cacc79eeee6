"""Cuts the detours out of a winning line.

At each move it tries three things: leaving the move out, sending its card elsewhere, and any move
that leads straight to a later position. The rest is then played again, card by card, without the
moves that no longer apply. A change stays if that still wins, and sooner.
"""

from ...runtime.arena import has_room
from ...runtime.language import Array, Byte, Struct, UInt16, UInt32, Words, capacity, compiled
from ...tables.columns.moves import list_moves
from ...tables.columns.stacks import NO_CARD, forget_stacks, stack_at
from ...tables.columns.table import CELL, Table, is_won, key_of, lay_out, length_of, parts_of, play
from ..search import MARGIN
from ..turns import MOST_MOVES, Line
from .explore import Explorer

_MOST_SKIPPED = 8
_MOVES_IN_A_STEP = 24
_MOST_CHOICES = 256


class Tidier(Struct):
    next: int  # the move to try changing
    has_changed: bool  # in this pass through the line
    # For each move: the card that it goes on, and the position and the length before it.
    holders: Array[Byte] = capacity(MOST_MOVES)
    keys: Words = capacity(MOST_MOVES + 1)
    lengths: Array[UInt16] = capacity(MOST_MOVES + 1)
    here: Table  # before the next move
    tried: Table
    ending: Line
    choices: Array[UInt32] = capacity(_MOST_CHOICES)


@compiled
def _holder(table: Table, move: int) -> int:
    target = parts_of(move)[3]
    return stack_at(table.columns[target]).top if target < CELL else NO_CARD


@compiled
def survey(explorer: Explorer, tidier: Tidier, line: Line) -> int:
    """Plays the line through, and gives its length as the player counts it."""
    stacks, table, length = explorer.stacks, tidier.tried, 0
    forget_stacks(stacks)
    lay_out(stacks, table)
    for index in range(line.size + 1):
        tidier.keys[index], tidier.lengths[index] = key_of(stacks.game, table), length
        if index == tidier.next:
            tidier.here = table
        if index < line.size and has_room(stacks.arena, MARGIN):
            tidier.holders[index] = _holder(table, line.moves[index])
            length += length_of(stacks.game, table, line.moves[index])
            play(stacks, table, line.moves[index])
    return length


@compiled
def _like(explorer: Explorer, table: Table, model: int, holder: int) -> int:
    """The legal move that takes the same card to the same holder, or 0. Twins go by likeness."""
    card, source, number, target = parts_of(model)
    list_moves(explorer.stacks.game, table, explorer.moves)
    best = most = 0
    for index in range(explorer.moves.size):
        move = explorer.moves.items[index]
        its_card, its_source, its_number, its_target = parts_of(move)
        is_same_kind = its_target == target or max(its_target, target) < CELL
        if its_card == card and is_same_kind and _holder(table, move) == holder:
            likeness = 1 + 4 * (its_source == source) + 2 * (its_number == number)
            likeness += its_target == target
            if likeness > most:
                best, most = move, likeness
    return best


@compiled
def _improves(explorer: Explorer, tidier: Tidier, line: Line, move: int, resume: int) -> bool:
    """Tries a move, if there is one, and then the line from `resume` on. Keeps a better line."""
    stacks, ending = explorer.stacks, tidier.ending
    tidier.tried = tidier.here
    table, length, skipped, ending.size = tidier.tried, tidier.lengths[tidier.next], 0, 0
    for index in range(resume, line.size + 1):
        if move:
            length += length_of(stacks.game, table, move)
            play(stacks, table, move)
            ending.moves[ending.size] = move
            ending.size += 1
        has_rejoined = key_of(stacks.game, table) == tidier.keys[index]
        if skipped > _MOST_SKIPPED or (has_rejoined and length >= tidier.lengths[index]):
            return False
        if not has_room(stacks.arena, MARGIN):
            return False
        if index < line.size:
            move = _like(explorer, table, line.moves[index], tidier.holders[index])
            skipped += move == 0 and not is_won(stacks, table)
    if length >= tidier.lengths[line.size] or not is_won(stacks, table):
        return False
    line.size = tidier.next + ending.size
    for index in range(ending.size):
        line.moves[tidier.next + index] = ending.moves[index]
    return True


@compiled
def _changes_next(explorer: Explorer, tidier: Tidier, line: Line) -> bool:
    stacks, moves, made = explorer.stacks, explorer.moves, line.moves[tidier.next]
    list_moves(stacks.game, tidier.here, moves)
    choices = min(moves.size + 1, _MOST_CHOICES)
    for index in range(choices):
        tidier.choices[index] = moves.items[index - 1] if index else 0
    for index in range(choices):
        move, resume = tidier.choices[index], line.size
        if not has_room(stacks.arena, MARGIN):
            return False
        tidier.tried = tidier.here
        if move:
            play(stacks, tidier.tried, move)
        key = key_of(stacks.game, tidier.tried)
        while resume > tidier.next + 1 and tidier.keys[resume] != key:
            resume -= 1
        is_rival = move != made and (not move or parts_of(move)[0] == parts_of(made)[0])
        if (is_rival or resume > tidier.next + 1) and _improves(
            explorer, tidier, line, move, resume
        ):
            return True
    return False


@compiled
def tidy(explorer: Explorer, tidier: Tidier, line: Line) -> bool:
    """Works on a few moves, and says whether there is more to do."""
    explorer.moves.is_bold, is_surveyed = False, False
    for _ in range(_MOVES_IN_A_STEP):
        if tidier.next >= line.size:
            has_changed, tidier.next, tidier.has_changed = tidier.has_changed, 0, False
            return has_changed
        if not is_surveyed:
            survey(explorer, tidier, line)
        is_surveyed = not _changes_next(explorer, tidier, line)
        if is_surveyed:
            play(explorer.stacks, tidier.here, line.moves[tidier.next])
            tidier.next += 1
        else:
            tidier.has_changed = True
    return True
