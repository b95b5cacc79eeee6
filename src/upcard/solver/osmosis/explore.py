"""One short depth-first search of the stock moves, under one suit order.

The table holds only what is proved: for a set of stock cards, the places that lose when played
from it. That does not depend on how far the stock was turned, since playing a card leaves the
waste just below it. So a search can stop anywhere, and the next, in any order, builds on it.
"""

from ..compiled import Words, compiled, count, first, inlined
from ..seen import KEY, VALUE, row_of
from .rows import settle, wanted
from .stock import last_of, worth_playing

WON, LOST, UNDECIDED = range(3)
# The columns of `path`, which has a row for each stock move.
LEFT, HOME, UNTRIED, TABLE_ROW, PLAYED = range(5)
PATH_SHAPE = (52, 5)
_ORDER_SHIFT = 52  # a key has up to 51 places and the bit that ends them, then the suit order


@inlined
def _next_random(state: int) -> int:
    return state * 6364136223846793005 + 1442695040888963407  # Knuth's MMIX generator


@inlined
def _choose(places: int, style: int, chance: int) -> int:
    if style == 0:
        return places & -places
    if style == 1:
        return last_of(places)
    if style == 3 and (chance >> 20) & 3:
        return last_of(places)
    for _ in range((((chance >> 32) & 0xFFFFFFFF) * count(places)) >> 32):
        places &= places - 1
    return places & -places


@compiled
def explore(
    stock: Words,
    turned: int,
    reserves: Words,
    home: int,
    order: int,
    front: int,
    table: Words,
    path: Words,
    most: int,
    style: int,
    chance: int,
) -> tuple[int, int, int]:
    """The outcome, the nodes searched and the keys added. A win is left in path[:, PLAYED].

    Only the first `front` places follow the rules of the stock; the rest are always in reach.
    """
    loose = 0
    for place in range(front, len(stock)):
        loose |= stock[place]
    label = order << _ORDER_SHIFT | 1 << front
    left = (1 << front) - 1
    waste = left & ((1 << turned) - 1)
    depth = added = 0
    for nodes in range(1, most + 1):
        if not left:
            return WON, nodes, added
        home = settle(home, reserves, loose)
        row = row_of(table, label | left)
        added += table[row, KEY] == 0
        table[row, KEY] = label | left
        untried = worth_playing(stock, left, waste, wanted(home)) & ~table[row, VALUE]
        while not untried:
            if depth == 0:
                return LOST, nodes, added
            depth -= 1
            left, home = path[depth, LEFT], path[depth, HOME]
            untried, row = path[depth, UNTRIED], path[depth, TABLE_ROW]
            table[row, VALUE] |= path[depth, PLAYED]
        chance = _next_random(chance)
        played = _choose(untried, style, chance)
        path[depth, LEFT], path[depth, HOME] = left, home
        path[depth, UNTRIED], path[depth, TABLE_ROW] = untried ^ played, row
        path[depth, PLAYED] = played
        depth += 1
        left ^= played
        waste = left & (played - 1)
        home |= stock[first(played)]
    return UNDECIDED, most, added
