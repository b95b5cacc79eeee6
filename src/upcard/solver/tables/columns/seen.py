"""The player's table. It holds UNSEEN for each card that is not known, so none can be read."""

from ...runtime.arena import has_room
from ...runtime.job import Job
from ...runtime.language import Array, Struct, Words, capacity, compiled, count, last
from ..network import DRAWING, Sight
from ..unseen import Unseen, add, draw
from . import card_features, run_features
from .game import LIFT_ANY, LIFT_SUIT, SHUFFLED, Game, Pile, read_game
from .moves import Moves, list_moves, may_deal_row
from .safe import safe_move
from .spelling import read_cells, write_move
from .stacks import UNSEEN, Stacks, forget_stacks, stack_at, under_top, with_card
from .table import (
    CELL,
    STOCK,
    Table,
    cells_used,
    has_rows,
    is_won,
    key_of,
    lay_out,
    may_gather,
    move_of,
    parts_of,
    play,
    talon_size,
)

_ARENA_BYTES = 28_000_000
_MARGIN = 1 << 20  # more bytes than one table's moves can take
_A_CARD, _A_GAP = 100, 60  # in the player's values


class Seen(Struct):
    """What the tables of one search share. A table's `chained` is the move that made it."""

    stacks: Stacks
    moves: Moves
    talon: Pile  # this and the next are as they were before any sample
    reserve: Pile
    census: card_features.Census
    prover: int  # the address of what solves the samples
    cells: Words = capacity(8)


@compiled
def _hide(pile: Pile, start: int, end: int, unseen: Unseen) -> None:
    for index in range(start, end):
        add(unseen, pile.cards[index], 16)
        pile.cards[index] = UNSEEN


@compiled
def read(job: Job, seen: Seen, table: Table, unseen: Unseen, unseen_stock: int) -> bool:
    game, arena = seen.stacks.game, seen.stacks.arena
    read_game(job, game)
    read_cells(job, game, seen.cells)
    game.is_blind = game.counts_taps = seen.moves.is_bold = True
    game.weights.splits = game.declared.lift == LIFT_SUIT
    _hide(game.talon, game.talon.size - unseen_stock, game.talon.size, unseen)
    _hide(game.reserve, 0, game.reserve.hidden, unseen)
    for column in range(game.declared.columns):
        _hide(game.columns[column], 0, game.columns[column].hidden, unseen)
    seen.talon, seen.reserve = game.talon, game.reserve
    arena.start = arena.free = job.free
    arena.end = job.free = job.free + _ARENA_BYTES
    if not has_room(arena, _MARGIN):
        return False
    forget_stacks(seen.stacks)
    lay_out(seen.stacks, table)
    return True


@compiled
def forget_sample(seen: Seen) -> bool:
    """False if memory is too short for another."""
    seen.stacks.game.talon, seen.stacks.game.reserve = seen.talon, seen.reserve
    return has_room(seen.stacks.arena, _MARGIN)


@compiled
def keep_only(seen: Seen, table: Table) -> None:
    """Makes this table the one that samples start from, and frees the memory of all others."""
    game = seen.stacks.game
    seen.talon, seen.reserve = game.talon, game.reserve
    for column in range(game.declared.columns):
        pile, stack = game.columns[column], stack_at(table.columns[column])
        pile.size = stack.size
        while stack.size:
            pile.cards[stack.size - 1], stack = stack.top, stack_at(stack.under)
    forget_stacks(seen.stacks)
    for column in range(game.declared.columns):
        pile, address = game.columns[column], seen.stacks.empty
        for index in range(pile.size):
            address = with_card(seen.stacks, address, pile.cards[index])
        table.columns[column] = address


@compiled
def has_unseen_stock(game: Game) -> bool:
    return game.talon.size > 0 and game.talon.cards[game.talon.size - 1] == UNSEEN


@compiled
def may_draw(seen: Seen, table: Table) -> bool:
    game = seen.stacks.game
    if game.declared.gather == SHUFFLED:
        return may_gather(game, table) and not safe_move(game, table, seen.moves.talon)
    if not has_unseen_stock(game):
        return False
    if not game.declared.draw:
        return may_deal_row(game, table)
    return not safe_move(game, table, seen.moves.talon)


@compiled
def moves_to_draw(seen: Seen, table: Table) -> int:
    """A row may have to wait until every space is filled."""
    game, spaces = seen.stacks.game, 0
    for column in range(game.declared.columns * game.declared.full_rows):
        spaces += not stack_at(table.columns[column]).size
    return spaces * has_unseen_stock(game)


@compiled
def _is_idle(game: Game, table: Table, move: int) -> bool:
    """Parting a run in one suit is of use only to join another, or to fill a space for a row."""
    card, source, number, target = parts_of(move)
    if source == STOCK:
        return has_unseen_stock(game) or game.declared.gather == SHUFFLED
    if game.declared.lift != LIFT_SUIT or source >= CELL or target >= CELL:
        return False
    holder = stack_at(table.columns[target])
    if stack_at(under_top(table.columns[source], number)).top != card + 1:
        return False
    if holder.size:
        return holder.top != card + 1
    return number > 1 or not (game.declared.full_rows and has_rows(game, table))


@compiled
def expand(seen: Seen, table: Table, after: Array[Table]) -> int:
    game, moves, size = seen.stacks.game, seen.moves, 0
    moves.items[0] = safe_move(game, table, moves.talon)
    moves.size = moves.items[0] != 0
    # With unlimited passes it costs nothing to see the whole stock first.
    looks_first = game.declared.draw and not game.declared.passes and has_unseen_stock(game)
    if not (moves.size or looks_first):
        list_moves(game, table, moves)
    for index in range(moves.size if has_room(seen.stacks.arena, _MARGIN) else 0):
        if not _is_idle(game, table, moves.items[index]):
            after[size] = table
            after[size].chained = moves.items[index]
            play(seen.stacks, after[size], moves.items[index])
            size += 1
    return size


@compiled
def _reserve_turns(game: Game, table: Table) -> bool:
    return table.reserve != 0 and game.reserve.cards[last(table.reserve)] == UNSEEN


@compiled
def ends_plan(seen: Seen, table: Table) -> int:
    game = seen.stacks.game
    for column in range(game.declared.columns):
        stack = stack_at(table.columns[column])
        if stack.top == UNSEEN and stack.size:
            return 1 + column
    return 1 + CELL if _reserve_turns(game, table) else 0


@compiled
def turn_up(seen: Seen, table: Table, unseen: Unseen) -> None:
    game = seen.stacks.game
    for column in range(game.declared.columns):
        stack = stack_at(table.columns[column])
        if stack.top == UNSEEN and stack.size:
            table.columns[column] = with_card(seen.stacks, stack.under, draw(unseen))
    if _reserve_turns(game, table):
        game.reserve.cards[last(table.reserve)] = draw(unseen)


@compiled
def tap_stock(seen: Seen, table: Table, unseen: Unseen) -> None:
    """With unlimited passes, to the stock's end."""
    game = seen.stacks.game
    game.seed = unseen.seed
    while True:
        wanted = game.declared.draw or game.declared.columns
        for index in range(game.talon.size):
            if wanted and game.talon.cards[index] == UNSEEN:
                game.talon.cards[index] = draw(unseen)
                wanted -= 1
        play(seen.stacks, table, move_of(0, STOCK, 1, STOCK))
        if game.declared.passes or not (game.declared.draw and has_unseen_stock(game)):
            return turn_up(seen, table, unseen)


@compiled
def describe(seen: Seen, table: Table, unseen: Unseen, sight: Sight) -> None:
    game = seen.stacks.game
    if game.declared.runs_leave and game.declared.lift != LIFT_ANY:
        run_features.describe(seen.stacks, table, unseen, sight)
    else:
        card_features.describe(game, table, unseen, seen.census, sight)


@compiled
def work_left(seen: Seen, table: Table) -> int:
    game = seen.stacks.game
    work = 2 * (talon_size(table) + count(table.reserve)) + cells_used(table)
    for column in range(game.declared.columns):
        stack = stack_at(table.columns[column])
        work += stack.size + stack.gaps + stack.hidden
        while game.declared.runs_leave and stack.size:
            work += stack.run <= 1  # each run in one suit has yet to be joined to another
            stack = stack_at(stack.under)
    return work


@compiled
def guess(seen: Seen, table: Table, then: int) -> int:
    """Where the columns are shuffled, only the count of their cards outlasts it."""
    game, value = seen.stacks.game, 0
    for column in range(game.declared.columns * (game.declared.gather == SHUFFLED)):
        stack = stack_at(table.columns[column])
        value -= _A_CARD * stack.size + _A_GAP * stack.gaps * (then != DRAWING)
    return value


@compiled
def has_won(seen: Seen, table: Table) -> bool:
    return is_won(seen.stacks, table)


@compiled
def key(seen: Seen, table: Table) -> int:
    return key_of(seen.stacks.game, table)


@compiled
def write(job: Job, seen: Seen, before: Table, after: Table) -> None:
    write_move(job, seen.stacks.game, before, after.chained, seen.cells)
