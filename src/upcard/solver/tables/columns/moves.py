"""Lists a position's moves. A bold search leaves out some that seldom help."""

from ...runtime.language import Array, Byte, Struct, UInt32, capacity, compiled, count, first, last
from .cards import ALL
from .game import (
    LIFT_ONE,
    LIFT_SEQUENCE,
    LIFT_SUIT,
    MOST_CARDS,
    MOST_COLUMNS,
    SHUFFLED,
    SPACE_ANY,
    Game,
)
from .stacks import FACE_DOWN, Stack, stack_at
from .table import (
    CELL,
    HOME,
    RESERVE,
    STOCK,
    TALON,
    Table,
    cells_used,
    columns_are_alike,
    due,
    has_rows,
    list_talon,
    may_gather,
    move_of,
    order_matters,
    talon_size,
)

MOST_MOVES = (MOST_CARDS + 1) * (MOST_COLUMNS + 2)


class Moves(Struct):
    is_bold: bool
    has_cut: bool  # whether a move has been left out for that
    size: int
    # What the table offers
    due: int
    wanted: int  # the cards that fit on a column's top card
    movers: int  # the cards that could move to some gain, if they had a holder
    spaces: int  # a bit for each empty column that is worth trying
    empty: int  # a count of them all
    free_cells: int
    talon: Array[Byte] = capacity(MOST_CARDS + 1)
    items: Array[UInt32] = capacity(MOST_MOVES)


@compiled
def _add(moves: Moves, move: int) -> None:
    moves.items[moves.size] = move
    moves.size += 1


@compiled
def _survey(game: Game, table: Table, moves: Moves) -> None:
    wanted = movers = spaces = 0
    for column in range(game.declared.columns):
        stack = stack_at(table.columns[column])
        wanted |= game.takes[stack.top]
        movers |= stack.movers if stack.lifts < stack.size else stack.lifted
        spaces |= (stack.size == 0) << column
    moves.size, moves.due, moves.wanted, moves.movers = 0, due(game, table), wanted, movers
    moves.empty, moves.free_cells = count(spaces), game.declared.cells - cells_used(table)
    moves.spaces = spaces & -spaces if columns_are_alike(game, table) else spaces


@compiled
def _add_builds(game: Game, table: Table, moves: Moves, move: int, source: int) -> None:
    """The move, with each column as its target that the card fits on."""
    for column in range(game.declared.columns):
        if game.takes[stack_at(table.columns[column]).top] >> (move & 63) & 1 and column != source:
            _add(moves, move | move_of(0, 0, 0, column))


@compiled
def _add_spaces(moves: Moves, move: int) -> None:
    spaces = moves.spaces
    while spaces:
        _add(moves, move | move_of(0, 0, 0, first(spaces)))
        spaces &= spaces - 1


@compiled
def _add_loose(game: Game, table: Table, moves: Moves, card: int, source: int, place: int) -> None:
    """The moves of a card that is in no column."""
    move = move_of(card, source, place, 0)
    if source != HOME:
        moves.movers |= 1 << card
        if moves.due >> card & 1:
            _add(moves, move_of(card, source, place, HOME))
        if moves.free_cells and source != CELL:
            _add(moves, move_of(card, source, place, CELL))
    if moves.wanted >> card & 1:
        _add_builds(game, table, moves, move, source)
    if game.heads >> card & 1:
        _add_spaces(moves, move)


@compiled
def _split_can_wait(game: Game, table: Table, moves: Moves, card: int, under: Stack) -> bool:
    """Pruning: two holders of a card take the same cards, so it is no matter which one it is on.

    That holds where whole sequences lift and no row will cover them, until the holder has to be
    bare to go up or to a cell.
    """
    declared = game.declared
    if declared.lift != LIFT_SEQUENCE or declared.runs_leave or not declared.keeps_sequences:
        return False
    if under.top & FACE_DOWN or moves.free_cells or has_rows(game, table):
        return False
    if order_matters(game, table):
        return False
    return game.takes[under.top] >> card & 1 != 0 and not moves.due >> under.top & 1


@compiled
def _is_idle_split(game: Game, moves: Moves, card: int, under: Stack) -> bool:
    """Whether a card would leave a good place, and uncover nothing that can go up."""
    if game.weights.splits or under.top & FACE_DOWN or moves.due >> under.top & 1:
        return False
    if game.declared.lift == LIFT_SUIT or game.declared.runs_leave:
        return under.top == card + 1
    return game.takes[under.top] >> card & 1 != 0


@compiled
def _add_column(game: Game, table: Table, moves: Moves, column: int) -> None:
    declared, stack = game.declared, stack_at(table.columns[column])
    if moves.due >> stack.top & 1:
        _add(moves, move_of(stack.top, column, 1, HOME))
    if moves.free_cells:
        _add(moves, move_of(stack.top, column, 1, CELL))
    heads = game.heads if moves.spaces else 0
    if not stack.lifted & (moves.wanted | heads):
        return
    most = most_to_a_space = stack.lifts
    if declared.lift == LIFT_ONE:
        spare = moves.empty if declared.space == SPACE_ANY else 0
        most = min(most, moves.free_cells + 1 << spare)
        most_to_a_space = min(most, moves.free_cells + 1 << max(spare - 1, 0))
    if stack.size == most_to_a_space and columns_are_alike(game, table):
        most_to_a_space -= 1
    for number in range(1, most + 1):
        card, under = stack.top, stack_at(stack.under)
        fits = moves.wanted >> card & 1 != 0 and not _split_can_wait(
            game, table, moves, card, under
        )
        heads_a_column = heads >> card & 1 != 0 and number <= most_to_a_space
        is_all_that_fits = heads_a_column and number == most_to_a_space
        may_cut = moves.is_bold and (fits or heads_a_column) and not is_all_that_fits
        if may_cut and _is_idle_split(game, moves, card, under):
            moves.has_cut, fits, heads_a_column = True, False, False
        if fits:
            _add_builds(game, table, moves, move_of(card, column, number, 0), column)
        if heads_a_column:
            _add_spaces(moves, move_of(card, column, number, 0))
        stack = under


@compiled
def _add_talon_in_reach(game: Game, table: Table, moves: Moves, size: int) -> None:
    """Pruning: with unlimited passes a tap costs nothing, so it is part of playing a card."""
    draw, turned = game.declared.draw, table.turned
    this_pass = turned if turned % draw else size  # where it stops next, if not as a new one does
    next_pass = draw
    while True:
        place = min(this_pass, next_pass, size)
        _add_loose(game, table, moves, moves.talon[place], TALON, place)
        if place == size:
            return
        this_pass += draw * (place == this_pass)
        next_pass += draw * (place == next_pass)


@compiled
def _taps(game: Game, table: Table, moves: Moves, size: int) -> int:
    """How many taps to make, or 0 for none.

    Pruning: a tap can wait for any other move, so it is only made on the way to a card that plays.
    """
    declared, turned, redeals, taps = game.declared, table.turned, table.redeals, 0
    plays = ALL if moves.free_cells else moves.due | moves.wanted | game.heads * (moves.empty > 0)
    while turned < size or redeals + 1 != declared.passes:
        redeals += turned == size
        turned = 0 if turned == size else min(turned + declared.draw, size)
        taps += 1
        if not declared.skips_taps or (turned and plays >> moves.talon[turned] & 1):
            return taps
    return 0


@compiled
def may_deal_row(game: Game, table: Table) -> bool:
    cards, has_space = 0, False
    for column in range(game.declared.columns if game.declared.full_rows else 0):
        cards += stack_at(table.columns[column]).size
        has_space |= stack_at(table.columns[column]).size == 0
    return not has_space or cards < game.declared.columns


@compiled
def _add_stock(game: Game, table: Table, moves: Moves) -> None:
    declared = game.declared
    if not declared.draw:
        if may_deal_row(game, table):
            _add(moves, move_of(0, STOCK, 1, STOCK))
        return
    size = list_talon(game, table, moves.talon)
    if declared.skips_taps and not declared.passes:
        _add_talon_in_reach(game, table, moves, size)
        return
    taps = _taps(game, table, moves, size)
    if taps:
        _add(moves, move_of(0, STOCK, taps, STOCK))
    if table.turned:
        _add_loose(game, table, moves, moves.talon[table.turned], TALON, table.turned)


@compiled
def _add_backs(game: Game, table: Table, moves: Moves) -> None:
    tops = table.home & ~(table.home >> 1) | table.home_twice & ~(table.home_twice >> 1)
    tops &= moves.wanted | game.heads * (moves.empty > 0)
    while tops:
        card = first(tops)
        if moves.is_bold and not game.takes[card] & moves.movers:
            moves.has_cut = True
        else:
            _add_loose(game, table, moves, card, HOME, 1)
        tops &= tops - 1


@compiled
def _gathering_tells(game: Game, table: Table) -> bool:
    """A redeal in order changes something only if a card lies beyond a column of the wrong size."""
    is_short = False
    for column in range(game.declared.columns):
        size, dealt = stack_at(table.columns[column]).size, game.sizes.columns[column]
        if (is_short and size) or (size > dealt and column + 1 < game.declared.columns):
            return True
        is_short |= size < dealt
    return game.declared.gather == SHUFFLED


@compiled
def list_moves(game: Game, table: Table, moves: Moves) -> None:
    _survey(game, table, moves)
    if talon_size(table):
        _add_stock(game, table, moves)
    elif may_gather(game, table) and _gathering_tells(game, table):
        _add(moves, move_of(0, STOCK, 1, STOCK))
    held = table.held
    while held:
        _add_loose(game, table, moves, (held & 255) - 1, CELL, 1)
        held >>= 8
    left = 1 << last(table.reserve) if game.declared.stacked and table.reserve else table.reserve
    while left:
        _add_loose(game, table, moves, game.reserve.cards[first(left)], RESERVE, first(left))
        left &= left - 1
    for column in range(game.declared.columns):
        if stack_at(table.columns[column]).size:
            _add_column(game, table, moves, column)
    if game.declared.back:
        _add_backs(game, table, moves)
