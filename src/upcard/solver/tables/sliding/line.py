"""Accordion: a pile goes on a like one to its left, and the line closes up."""

from ...runtime.language import compiled, first
from ..general import NO_CARD, Moves, add_move, move_of, parts_of
from ..judged import Judged
from .table import Table, World

_FAR = 1 << 20


@compiled
def _are_alike(card: int, other: int) -> bool:
    return ((card ^ other) & 15 == 0) | ((card ^ other) < 16)


@compiled
def _is_split(table: Table) -> bool:
    """Pruning: every card must be linked to every other, by a chain of suits and ranks."""
    cards = 0
    for place in range(table.size):
        cards |= 1 << table.places[place]
    ranks = 1 << (table.places[0] & 15)
    for _ in range(4):
        for suit in range(0, 64, 16):
            if cards >> suit & ranks:
                ranks |= cards >> suit & 0xFFFF
                cards &= ~(0xFFFF << suit)
    return cards != 0


@compiled
def list_moves(world: World, table: Table, moves: Moves) -> None:
    places = table.places
    for place in range(1, 0 if _is_split(table) else table.size):
        reach = world.declared.reach & (2 << place) - 1
        while reach:
            if _are_alike(places[place], places[place - first(reach)]):
                add_move(moves, move_of(places[place], place, place - first(reach)))
            reach &= reach - 1


@compiled
def play(table: Table, move: int) -> None:
    card, source, target = parts_of(move)
    table.places[target] = card
    table.size -= 1
    for place in range(source, table.size):
        table.places[place] = table.places[place + 1]
    table.places[table.size] = NO_CARD


@compiled
def judge(world: World, table: Table) -> Judged:
    """Four cards of a rank, kept at the line's end, can sweep up all that lies before them."""
    weights, places, costs = world.weights, table.places, world.costs
    gone, mobile, kind = weights.sweeper_gone * min(table.size, 16) >> 2, 0, table.size
    for rank in range(1, 14):
        costs[rank] = 4 * gone
    for place in range(table.size):
        card, far = places[place], table.size - 1 - place
        costs[card & 15] += weights.sweeper_far * far - gone
        kind = kind * 67 + card if far < 4 else kind
    reach = world.declared.reach
    while reach:
        for place in range(first(reach), table.size):
            mobile += _are_alike(places[place], places[place - first(reach)])
        reach &= reach - 1
    least = _FAR
    for rank in range(1, 14):
        least = min(least, costs[rank])
    return Judged(least - weights.mobile * mobile, table.size, kind * 0x9E3779B1 >> 12)
