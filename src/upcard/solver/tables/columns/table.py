"""A position, a move, and what the move does."""

from ...runtime.language import (
    Array,
    Byte,
    Struct,
    UInt16,
    UInt32,
    capacity,
    compiled,
    count,
    first,
    last,
)
from ...runtime.memory import MIXER
from ...runtime.randomness import random_bits, shuffle, stirred
from .cards import ACES, ALL
from .game import MOST_COLUMNS, SHUFFLED, Game
from .stacks import FACE_DOWN, Stacks, stack_at, with_card, without

# Where a move starts or ends, if not at a column.
CELL, HOME, RESERVE, TALON, STOCK = range(MOST_COLUMNS, MOST_COLUMNS + 5)
_HALF = 52  # of the talon's places


class Table(Struct):
    # A bit for each of the game's talon that is still there.
    early_talon: int
    late_talon: int
    home: int
    home_twice: int
    held: int  # the cards in the cells, plus 1: a byte each, the highest card first
    reserve: UInt32  # a bit for each of the game's reserve that is still there
    trail: UInt32  # this and the next two are the search's own
    chained: UInt32
    made: UInt16
    turned: Byte  # how many cards are in the waste
    redeals: Byte
    columns: Array[UInt32] = capacity(MOST_COLUMNS)


@compiled
def move_of(card: int, source: int, number: int, target: int) -> int:
    """The number counts the cards or the taps, or is a place in the reserve or the talon."""
    return number << 16 | source << 11 | target << 6 | card


@compiled
def parts_of(move: int) -> tuple[int, int, int, int]:
    return move & 63, move >> 11 & 31, move >> 16, move >> 6 & 31


@compiled
def talon_size(table: Table) -> int:
    return count(table.early_talon) + count(table.late_talon)


@compiled
def is_in_talon(table: Table, index: int) -> bool:
    """Whether this card of the game's first talon is still there."""
    cards = table.early_talon if index < _HALF else table.late_talon
    return cards >> index % _HALF & 1 != 0


@compiled
def _talon_index(table: Table, place: int) -> int:
    """Where the game's talon has the card that is at this place now, from 1."""
    early = count(table.early_talon)
    cards = table.early_talon if place <= early else table.late_talon
    for _ in range(1, place if place <= early else place - early):
        cards &= cards - 1
    return first(cards) + _HALF * (place > early)


@compiled
def talon_card(game: Game, table: Table, place: int) -> int:
    return game.talon.cards[_talon_index(table, place)]


@compiled
def list_talon(game: Game, table: Table, cards: Array[Byte]) -> int:
    """Puts each card at its place, from 1, and gives their count."""
    size = 0
    for half in range(2):
        left = table.late_talon if half else table.early_talon
        while left:
            size += 1
            cards[size] = game.talon.cards[first(left) + _HALF * half]
            left &= left - 1
    return size


@compiled
def _take_from_talon(game: Game, table: Table, place: int) -> int:
    index = _talon_index(table, place)
    if index < _HALF:
        table.early_talon ^= 1 << index
    else:
        table.late_talon ^= 1 << index - _HALF
    return game.talon.cards[index]


@compiled
def has_rows(game: Game, table: Table) -> bool:
    """Whether the stock has still to deal to the columns."""
    return not game.declared.draw and table.early_talon | table.late_talon != 0


@compiled
def may_gather(game: Game, table: Table) -> bool:
    declared = game.declared
    return declared.gather != 0 and (not declared.gathers or table.redeals < declared.gathers)


@compiled
def order_matters(game: Game, table: Table) -> bool:
    """Whether a redeal is to come, whose outcome the search sees and any move would change."""
    return may_gather(game, table) and not (game.is_blind and game.declared.gather == SHUFFLED)


@compiled
def cells_used(table: Table) -> int:
    return last(table.held) + 8 >> 3


@compiled
def _hold(table: Table, card: int) -> None:
    shift = 0
    while table.held >> shift & 255 > card:
        shift += 8
    before = table.held & (1 << shift) - 1
    table.held = before | (table.held ^ before) << 8 | card + 1 << shift


@compiled
def _release(table: Table, card: int) -> None:
    shift = 0
    while table.held >> shift & 255 != card + 1:
        shift += 8
    table.held = table.held & (1 << shift) - 1 | table.held >> shift >> 8 << shift


@compiled
def due(game: Game, table: Table) -> int:
    """The cards that a foundation takes now."""
    if game.declared.runs_leave:
        return 0
    cards = (table.home << 1 | ACES) & ~table.home
    if game.declared.packs == 2:
        cards |= (table.home_twice << 1 | ACES) & ~table.home_twice
    return cards & ALL


@compiled
def lay_out(stacks: Stacks, table: Table) -> None:
    """The game's first position."""
    game = stacks.game
    table.early_talon = (1 << min(game.talon.size, _HALF)) - 1
    table.late_talon = (1 << max(game.talon.size - _HALF, 0)) - 1
    table.home, table.home_twice = game.home, game.home_twice
    table.reserve, table.turned = (1 << game.reserve.size) - 1, game.turned
    table.held = table.trail = table.made = table.redeals = 0
    for index in range(game.cells.size):
        _hold(table, game.cells.cards[index])
    for column in range(game.declared.columns):
        dealt, stack = game.columns[column], stacks.empty
        for index in range(dealt.size):
            stack = with_card(
                stacks, stack, dealt.cards[index] + FACE_DOWN * (index < dealt.hidden)
            )
        table.columns[column] = without(stacks, stack, 0)  # in case its top card is turning up


@compiled
def _gather(stacks: Stacks, table: Table) -> None:
    game, cards, size, dealt = stacks.game, stacks.carried, 0, 0
    for column in range(game.declared.columns):
        stack = stack_at(table.columns[column])
        start, size = size, size + stack.size
        while stack.size:
            cards[start + stack.size - 1], stack = stack.top, stack_at(stack.under)
    table.redeals += game.declared.gathers != 0
    if game.declared.gather == SHUFFLED:
        shuffle(cards, size, game.seed + table.redeals)
    for column in range(game.declared.columns):
        is_last = column + 1 == game.declared.columns
        end, address = (
            size if is_last else min(dealt + game.sizes.columns[column], size),
            stacks.empty,
        )
        for index in range(dealt, end):
            address = with_card(stacks, address, cards[index])
        table.columns[column], dealt = address, end


@compiled
def _tap(stacks: Stacks, table: Table, taps: int) -> None:
    declared, size = stacks.game.declared, talon_size(table)
    if declared.gather:
        _gather(stacks, table)
        return
    if not declared.draw:
        for column in range(min(declared.columns, size)):
            card = _take_from_talon(stacks.game, table, 1)
            table.columns[column] = with_card(stacks, table.columns[column], card)
        return
    for _ in range(taps):
        if table.turned == size:
            table.turned = 0
            table.redeals += declared.passes != 0
        else:
            table.turned = min(table.turned + declared.draw, size)


@compiled
def _settle(stacks: Stacks, table: Table) -> None:
    """Runs leave, and a stacked reserve fills empty columns."""
    game = stacks.game
    for column in range(game.declared.columns):
        while game.declared.runs_leave and stack_at(table.columns[column]).run == 13:
            table.columns[column] = without(stacks, table.columns[column], 13)
        if game.declared.stacked and table.reserve and table.columns[column] == stacks.empty:
            top = last(table.reserve)
            table.columns[column] = with_card(stacks, stacks.empty, game.reserve.cards[top])
            table.reserve ^= 1 << top


@compiled
def _lift(stacks: Stacks, table: Table, move: int) -> int:
    """Takes the cards into `carried`, and gives their count."""
    card, source, number, _ = parts_of(move)
    if source < CELL:
        table.columns[source] = without(stacks, table.columns[source], number)
        return number
    if source == CELL:
        _release(table, card)
    elif source == RESERVE:
        table.reserve ^= 1 << number
    elif source == TALON:
        _take_from_talon(stacks.game, table, number)
        table.turned = number - 1
    elif table.home_twice >> card & 1:
        table.home_twice ^= 1 << card
    else:
        table.home ^= 1 << card
    stacks.carried[0] = card
    return 1


@compiled
def play(stacks: Stacks, table: Table, move: int) -> None:
    """Makes a legal move."""
    card, source, number, target = parts_of(move)
    if source == STOCK:
        _tap(stacks, table, number)
    else:
        carried = _lift(stacks, table, move)
        if target == HOME:
            table.home_twice |= table.home & 1 << card
            table.home |= 1 << card
        elif target == CELL:
            _hold(table, card)
        else:
            stack = table.columns[target]
            for index in range(carried - 1, -1, -1):
                stack = with_card(stacks, stack, stacks.carried[index])
            table.columns[target] = stack
    if stacks.game.declared.runs_leave or table.reserve:
        _settle(stacks, table)


@compiled
def taps_in(game: Game, table: Table, move: int) -> int:
    """How often the player taps the stock for a move."""
    _, source, number, _ = parts_of(move)
    if source != TALON:
        return number if source == STOCK else 0
    turned, size, taps = table.turned, talon_size(table), 0
    while turned != number:
        turned = 0 if turned == size else min(turned + game.declared.draw, size)
        taps += 1
    return taps


@compiled
def length_of(game: Game, table: Table, move: int) -> int:
    """How many moves the player makes for this one."""
    return taps_in(game, table, move) + (parts_of(move)[1] != STOCK)


@compiled
def is_won(stacks: Stacks, table: Table) -> bool:
    if table.early_talon | table.late_talon | table.held | table.reserve:
        return False
    column = 0
    while column < stacks.game.declared.columns and table.columns[column] == stacks.empty:
        column += 1
    return column == stacks.game.declared.columns


@compiled
def columns_are_alike(game: Game, table: Table) -> bool:
    """Pruning: only a row from the stock, or a redeal, tells one column from another.

    A stacked reserve fills from the left, but which column gets which card is again no matter.
    Nor is it in a whole row of unseen cards.
    """
    if game.is_blind and talon_size(table) >= game.declared.columns:
        return True
    is_told = has_rows(game, table) or order_matters(game, table)
    return game.declared.alike_columns != 0 and not is_told


@compiled
def turned_in_effect(game: Game, table: Table) -> int:
    """Pruning: with unlimited passes, the places that a whole pass stops at lead to each other."""
    declared, turned = game.declared, table.turned
    is_free = turned != 0 and declared.skips_taps != 0 and not declared.passes
    return 0 if is_free and (turned % declared.draw == 0 or turned == talon_size(table)) else turned


@compiled
def key_of(game: Game, table: Table) -> int:
    """64 bits that stand for a position, and are never 0. The foundations follow from the rest."""
    declared, key = game.declared, 0
    factor = 1 if columns_are_alike(game, table) else MIXER
    for column in range(declared.columns):
        key = key * factor + stack_at(table.columns[column]).key
    turned = turned_in_effect(game, table)
    key = stirred(stirred(stirred(key, table.early_talon), table.late_talon), table.held)
    return random_bits(key, table.reserve << 16 | turned << 8 | table.redeals) or 1
