"""A position as bit masks, once the order of the suits is fixed.

A card is one bit: 13 to a foundation row, from the top row down, each starting at the base rank.
"""

from dataclasses import dataclass
from functools import cache
from itertools import permutations

import numpy as np

from ...engine.cards import DECK, INDEX, SUITS, Card
from ...engine.position import Position
from ..compiled import Words

RANKS = 13
_RESERVE_DEPTH = 4


@dataclass(frozen=True, eq=False)
class Layout:
    order: int  # tells the layouts of one position apart
    suits: str  # from the top row down
    stock: Words  # the waste from the bottom up, then the stock: an index here is a card's "place"
    turned: int  # how many of those are in the waste
    reserves: Words  # a row for each, top card first, padded with 0
    home: int  # the cards on the foundations

    @property
    def start(self) -> tuple[int, int, int]:
        """A bit for each place, a bit for each place in the waste, and the cards home."""
        return (1 << len(self.stock)) - 1, (1 << self.turned) - 1, self.home


def layouts(position: Position) -> list[Layout]:
    """The position under each suit order that the player can still choose."""
    begun = "".join(row[0][1] for row in position.foundations if row)
    unused = [suit for suit in SUITS if suit not in begun]
    return [
        _lay_out(position, order, begun + "".join(rest))
        for order, rest in enumerate(permutations(unused))
    ]


def _lay_out(position: Position, order: int, suits: str) -> Layout:
    bit = _card_bits(position.foundations[0][0], suits)
    stock = np.array([bit[card] for card in position.waste + position.stock], np.int64)
    padded = [
        [bit[card] for card in reversed(pile)] + [0] * (_RESERVE_DEPTH - len(pile))
        for pile in position.piles
    ]
    reserves = np.array(padded, np.int64).reshape(len(padded), _RESERVE_DEPTH)
    home = sum(bit[card] for row in position.foundations for card in row)
    return Layout(order, suits, stock, len(position.waste), reserves, home)


@cache
def _card_bits(base: Card, suits: str) -> dict[Card, int]:
    return {
        card: 1 << (RANKS * suits.index(card[1]) + (INDEX[card] - INDEX[base]) % RANKS)
        for card in DECK
    }
