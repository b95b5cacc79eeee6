"""How far Calculation looks from a win, whatever the order of the stock.

It plays the end backwards: each pile gives its bottom card to the foundation where that comes
last. A place that is passed over is left to a card of the stock. That card will have to wait on
a pile whose own cards are all wanted later, so it costs more the fewer such piles there are.
"""

from ...runtime.language import compiled
from .table import RANKS, Table, World, start_of

_GUARDS = 0x0888_8888_8888_8888  # so that one subtraction compares the counts of every rank
_NO_CHOICE = 1 << 20


@compiled
def _cost_of_waiting(world: World, start: int, end: int, free_piles: int) -> int:
    """For the places from `start` to `end`, counted from a foundation's next."""
    weights, waits = world.weights, 0
    for place in range(start, end):
        waits += min(place, weights.horizon)
    if free_piles < 2:
        return waits * (weights.with_one_pile if free_piles else weights.with_no_pile)
    return waits * (weights.with_two_piles if free_piles == 2 else weights.with_more_piles)


@compiled
def _best_choice(world: World, table: Table, stock: int) -> tuple[int, int]:
    """A pile and a foundation. The latter is -1 if each bottom card is blocked."""
    least, best_pile, best_home = _NO_CHOICE, 0, -1
    for pile in range(world.declared.piles):
        if world.bottoms[pile] == table.ends[pile]:
            continue
        rank = table.cards[world.bottoms[pile]] & 15
        best_pile = best_pile if best_home >= 0 else pile
        for home in range(world.declared.foundations):
            place, limit = world.height_of[RANKS * home + rank], world.limits[home]
            if table.heights[home] <= place < limit:
                passed = world.below[RANKS * home + limit] - world.below[RANKS * home + place + 1]
                order = 16 * (limit - place) - world.weights.early * (place - table.heights[home])
                if (stock | _GUARDS) - passed & _GUARDS == _GUARDS and order < least:
                    least, best_pile, best_home = order, pile, home
    return best_pile, best_home


@compiled
def cost_of(world: World, table: Table) -> int:
    declared, stock, free_piles, cost = world.declared, 0, 0, 0
    for home in range(declared.foundations):
        world.limits[home] = declared.length
        start = RANKS * home
        stock += world.below[start + declared.length] - world.below[start + table.heights[home]]
    for place in range(table.ends[declared.piles - 1]):
        stock -= 1 << 4 * (table.cards[place] & 15)
    for pile in range(declared.piles):
        world.bottoms[pile] = start_of(table, pile)
        free_piles += world.bottoms[pile] == table.ends[pile]
    while free_piles < declared.piles:
        pile, home = _best_choice(world, table, stock)
        rank = table.cards[world.bottoms[pile]] & 15
        if home < 0:
            cost, stock = cost + world.weights.blocked, stock + (1 << 4 * rank)
        else:
            place, limit = world.height_of[RANKS * home + rank], world.limits[home]
            stock -= world.below[RANKS * home + limit] - world.below[RANKS * home + place + 1]
            height, world.limits[home] = table.heights[home], place
            cost += _cost_of_waiting(world, place + 1 - height, limit - height, free_piles)
        world.bottoms[pile] += 1
        free_piles += world.bottoms[pile] == table.ends[pile]
    for home in range(declared.foundations):
        cost += _cost_of_waiting(world, 0, world.limits[home] - table.heights[home], free_piles)
    return cost + world.weights.card * table.ends[declared.piles - 1]
