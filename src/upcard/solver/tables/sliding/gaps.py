"""Gaps: a gap takes the card a rank above its left neighbour."""

from ...runtime.language import compiled
from ...runtime.randomness import shuffle
from ..general import DRAW, KING, NO_CARD, Moves, add_move, move_of, parts_of
from ..judged import STAGES, Judged
from .table import Table, World

_ROW, _PLACES, _TWO = 13, 52, 2
_A_CARD = 250  # in order, to the player


@compiled
def list_moves(world: World, table: Table, moves: Moves) -> None:
    where, places = world.cards, table.places
    for place in range(_PLACES):
        where[places[place]] = place
    for row in range(0, _PLACES, _ROW):
        for two in range(_TWO, 64 * (places[row] == NO_CARD), 16):
            add_move(moves, move_of(two, where[two], row))
        for place in range(row + 1, row + _ROW):
            left = places[place - 1]
            if places[place] == NO_CARD and left != NO_CARD and left & 15 != KING:
                add_move(moves, move_of(left + 1, where[left + 1], place))
    if table.redeals < world.declared.redeals:
        add_move(moves, DRAW)


@compiled
def _in_order(table: Table, row: int) -> int:
    places, size = table.places, int(table.places[row] & 15 == _TWO)
    while size and places[row + size] == places[row] + size:
        size += 1
    return size


@compiled
def count_loose(table: Table) -> int:
    loose = _PLACES - 4
    for row in range(0, _PLACES, _ROW):
        loose -= _in_order(table, row)
    return loose


@compiled
def _redeal(world: World, table: Table) -> None:
    cards, size = world.cards, 0
    for row in range(0, _PLACES, _ROW):
        for place in range(row + _in_order(table, row), row + _ROW):
            cards[size] = table.places[place]
            size += table.places[place] != NO_CARD
    for ace in range(4):
        cards[size + ace] = NO_CARD
    table.redeals += 1
    shuffle(cards, size + 4, world.shared.seed + table.redeals)
    size = 0
    for row in range(0, _PLACES, _ROW):
        for place in range(row + _in_order(table, row), row + _ROW):
            table.places[place] = cards[size]
            size += 1


@compiled
def play(world: World, table: Table, move: int) -> None:
    card, source, target = parts_of(move)
    if move == DRAW:
        _redeal(world, table)
    else:
        table.places[source], table.places[target] = NO_CARD, card


@compiled
def judge(world: World, table: Table) -> Judged:
    weights, places = world.weights, table.places
    loose = unlinked = off_column = off_row = left = right = kings = dead = kind = suits = 0
    for row in range(0, _PLACES, _ROW):
        suits |= (places[row] & 15 == _TWO) << (places[row] >> 4)
    for row in range(0, _PLACES, _ROW):
        start = _in_order(table, row)
        own = places[row] >> 4 if start else 4
        before = places[row + start - 1] if start else 15
        kind = kind * 61 + (before if start else 0)
        for column in range(start, _ROW):
            card = places[row + column]
            if card == NO_CARD:
                dead += (before == NO_CARD or before & 15 == KING) and start < KING - 1
            else:
                off = column + _TWO - (card & 15)
                loose += 1
                unlinked += card != before + 1
                off_column += off != 0
                off_row += suits >> (card >> 4) & (card >> 4 != own)
                left, right = left + max(-off, 0), right + max(off, 0)
                kings += (card & 15 == KING) & (off < 0)
            before = card
    cost = weights.loose * loose + weights.unlinked * unlinked + weights.off_column * off_column
    cost += weights.off_row * off_row + weights.inner_king * kings + weights.dead_gap * dead
    cost += weights.too_far_left * left + weights.too_far_right * right >> 2
    stage = weights.stage_loose * loose + weights.stage_unlinked * unlinked
    stage += weights.stage_redeals * (world.declared.redeals - table.redeals)
    return Judged(cost, min(stage >> 4, STAGES - 1), kind * 0x9E3779B1 >> 12)


@compiled
def worth(world: World, table: Table, draws: bool) -> int:
    """Only the cards in order outlast a shuffle."""
    return -_A_CARD * count_loose(table) if draws else -8 * judge(world, table).cost
