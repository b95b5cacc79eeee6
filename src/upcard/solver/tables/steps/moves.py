"""Lists a position's moves."""

from ...runtime.language import compiled
from ..general import DRAW, KING, NO_CARD, Moves, add_move, move_of
from .table import HAND, HOME, RANKS, Table, World, top_of


@compiled
def neighbours(card: int) -> int:
    """In suit and round the corner, as bits."""
    above = card + 1 if card & 15 != KING else card - 12
    return 1 << above | 1 << (card - 1 if card & 15 != 1 else card + 12)


@compiled
def _add_homes(world: World, table: Table, moves: Moves, card: int, source: int) -> None:
    face = card if world.declared.by_suit else card & 15
    for home in range(world.declared.foundations):
        if world.wanted[RANKS * home + table.heights[home]] == face:
            add_move(moves, move_of(card, source, HOME + home))


@compiled
def _add_stock(world: World, table: Table, moves: Moves) -> None:
    """Pruning: one empty pile is as good as another."""
    card, has_tried_empty = world.shared.stock.cards[table.dealt], False
    _add_homes(world, table, moves, card, HAND)
    for pile in range(world.declared.piles):
        is_empty = top_of(table, pile) == NO_CARD
        if not (is_empty and has_tried_empty):
            add_move(moves, move_of(card, HAND, pile))
        has_tried_empty |= is_empty


@compiled
def _add_builds(world: World, table: Table, moves: Moves) -> None:
    tops = 0
    for pile in range(world.declared.piles):
        tops |= 1 << top_of(table, pile)
    for pile in range(world.declared.piles):
        card = top_of(table, pile)
        holders = tops & neighbours(card) if card != NO_CARD else 0
        for target in range(world.declared.piles if holders else 0):
            if holders >> top_of(table, target) & 1:
                add_move(moves, move_of(card, pile, target))
    for home in range(world.declared.foundations):
        if table.heights[home] > 1:
            card = world.wanted[RANKS * home + table.heights[home] - 1]
            _add_homes(world, table, moves, card, HOME + home)


@compiled
def _add_first_up(world: World, table: Table, moves: Moves) -> None:
    """A bold search sends a card up whenever it can, and only chooses between twins."""
    for pile in range(world.declared.piles):
        card = top_of(table, pile)
        if card != NO_CARD and (not moves.size or card == moves.items[0] & 63):
            _add_homes(world, table, moves, card, pile)
    moves.has_cut |= moves.size != 0


@compiled
def list_moves(world: World, table: Table, moves: Moves) -> None:
    declared = world.declared
    if declared.turns_up:
        if table.hand != NO_CARD:
            _add_homes(world, table, moves, table.hand, HAND)
        return
    if declared.builds and moves.is_bold:
        _add_first_up(world, table, moves)
        if moves.size:
            return
    if table.redeals < declared.redeals:
        add_move(moves, DRAW)
    if declared.builds:
        _add_builds(world, table, moves)
    if table.dealt < world.shared.stock.size:
        _add_stock(world, table, moves)
    for pile in range(declared.piles):
        if top_of(table, pile) != NO_CARD:
            _add_homes(world, table, moves, top_of(table, pile), pile)
