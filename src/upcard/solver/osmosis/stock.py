"""Which cards of a draw-3 stock can be played.

`left` has a bit for each place (see Layout) that still holds a card, and `waste` has those of
them that are turned. Turning to a card and playing it is one move.
"""

from ..compiled import Words, count, first, inlined

DRAW = 3


@inlined
def last_of(places: int) -> int:
    """The highest bit, or 0 if there is none."""
    for shift in (1, 2, 4, 8, 16, 32):
        places |= places >> shift
    return places ^ (places >> 1)


@inlined
def _every_third(places: int) -> int:
    found = 0
    while places:
        places &= places - 1
        places &= places - 1
        found |= places & -places
        places &= places - 1
    return found


@inlined
def in_this_pass(left: int, waste: int) -> int:
    """The places in reach without a redeal."""
    return last_of(waste) | _every_third(left & ~waste) | last_of(left)


@inlined
def playable(stock: Words, places: int, cards: int) -> int:
    """Those of the places that hold one of these cards."""
    found = 0
    while places:
        found |= places & -places if stock[first(places)] & cards else 0
        places &= places - 1
    return found


@inlined
def worth_playing(stock: Words, left: int, waste: int, cards: int) -> int:
    """The places in reach that hold one of these cards, less those that no win needs."""
    last = last_of(left)
    if not stock[first(last)] & cards:
        return playable(stock, in_this_pass(left, waste) | _every_third(left), cards)
    # The last card can go. It shifts no other card, and the one below it is then in reach
    # whenever it would have been, so it is safe to play it before any redeal.
    if count(waste) % DRAW:
        return playable(stock, in_this_pass(left, waste), cards)
    # The next pass will stop at the same cards as this one, so nothing is lost by going there now.
    return last
