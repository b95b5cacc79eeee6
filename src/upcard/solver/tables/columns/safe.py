"""Moves that are made at once, since they cannot cost a win."""

from ...runtime.language import Array, Byte, compiled, first, last
from .cards import ACES, ALL, KING, SUIT, height, holders
from .game import LIFT_ANY, LIFT_ONE, SPACE_ANY, Game
from .stacks import Stacks, stack_at
from .table import (
    CELL,
    HOME,
    RESERVE,
    TALON,
    Table,
    due,
    has_rows,
    list_talon,
    move_of,
    order_matters,
    play,
)


@compiled
def safe_cards(game: Game, table: Table) -> int:
    """Pruning: a card is safe if it and its twin can go up, and no card needs it as a holder.

    A card needs no holder if it is home, or if it is safe itself and so can go up instead. The
    latter fails where any card lifts, as it may be carrying others. Where cards come back, one
    that is home needs its holders if it is needed, and the cards above it must not bury it.

    While rows are to come, nothing is safe if a card could be dealt another to carry, or if its
    leaving could bring a reserve card out to be covered.
    """
    declared = game.declared
    if has_rows(game, table) and (declared.lift == LIFT_ANY or declared.stacked * table.reserve):
        return 0
    home = table.home_twice if declared.packs == 2 else table.home
    ready = (home << 1 | ACES) & ALL
    stranded = ALL & ~(home if declared.lift == LIFT_ANY else ready)
    needed, before = holders(stranded, declared.build), 0
    while needed != before:
        before = needed
        if declared.back:
            needed |= holders(needed, declared.build) | needed << 1 & ALL
        else:
            needed |= holders(needed & ~home, declared.build)
    return ready & ~needed


@compiled
def _loose_move(game: Game, table: Table, cards: int, talon: Array[Byte]) -> int:
    """The move up of one of these cards that is in no column, or 0."""
    declared = game.declared
    held = table.held
    while held:
        if cards >> (held & 255) - 1 & 1:
            return move_of((held & 255) - 1, CELL, 1, HOME)
        held >>= 8
    left = 1 << last(table.reserve) if declared.stacked and table.reserve else table.reserve
    while left:
        if cards >> game.reserve.cards[first(left)] & 1:
            return move_of(game.reserve.cards[first(left)], RESERVE, first(left), HOME)
        left &= left - 1
    # With a draw of more, taking a card from the waste changes what the next pass shows.
    if declared.draw == 1:
        size = list_talon(game, table, talon)
        is_free = declared.skips_taps != 0 and not declared.passes and not game.counts_taps
        for step in range(size if is_free else min(table.turned, 1)):
            place = (table.turned + size - 1 + step) % size + 1
            if cards >> talon[place] & 1:
                return move_of(talon[place], TALON, place, HOME)
    return 0


@compiled
def _safe_build(game: Game, table: Table) -> int:
    """Pruning: built by suit from one pack, a card has one holder, which no other card wants.

    It may as well go there, unless the holder will have to move without it. That takes a cell, a
    row from the stock, or single lifts of a holder that has somewhere else to go.
    """
    declared = game.declared
    if declared.build != SUIT or declared.packs == 2 or declared.lift == LIFT_ANY:
        return 0
    if declared.cells or declared.stacked or declared.runs_leave or has_rows(game, table):
        return 0
    wanted = tops = 0
    for column in range(declared.columns):
        stack = stack_at(table.columns[column])
        stays = stack.run > 1 or (stack.size == 1 and height(stack.top) == KING)
        if declared.lift != LIFT_ONE or (stays and declared.space != SPACE_ANY):
            wanted |= game.takes[stack.top]
        tops |= 1 << stack.top
    if not wanted & tops:
        return 0
    card, source, target = first(wanted & tops), 0, 0
    for column in range(declared.columns):
        top = stack_at(table.columns[column]).top
        source, target = column if top == card else source, column if top == card + 1 else target
    return move_of(card, source, 1, target)


@compiled
def _safe_move_up(game: Game, table: Table, talon: Array[Byte]) -> int:
    declared, cards = game.declared, due(game, table)
    if not cards:
        return 0
    tops = 0
    for column in range(declared.columns):
        tops |= 1 << stack_at(table.columns[column]).top
    if not (tops & cards or table.held or table.reserve or declared.draw == 1):
        return 0
    cards &= safe_cards(game, table)
    for column in range(declared.columns if tops & cards else 0):
        top = stack_at(table.columns[column]).top
        if cards >> top & 1:
            return move_of(top, column, 1, HOME)
    return _loose_move(game, table, cards, talon) if cards else 0


@compiled
def safe_move(game: Game, table: Table, talon: Array[Byte]) -> int:
    """A move that cannot cost a win, or 0."""
    if order_matters(game, table):
        return 0
    move = _safe_move_up(game, table, talon) if game.declared.safe_cards else 0
    return _safe_build(game, table) if game.declared.safe_builds and not move else move


@compiled
def play_safe_moves(stacks: Stacks, table: Table, talon: Array[Byte]) -> None:
    move = safe_move(stacks.game, table, talon)
    while move:
        play(stacks, table, move)
        move = safe_move(stacks.game, table, talon)
