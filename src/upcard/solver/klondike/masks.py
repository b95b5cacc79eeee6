"""Sets of cards as bit masks.

Each suit has a lane of 16 bits, ace lowest: clubs, diamonds, spades, hearts. Twins, the two cards
of one rank and colour, are then 32 bits apart. A set of *kinds* (rank and colour) uses the lower
two lanes.
"""

from ...engine.cards import DECK, RANK, SUIT
from ..compiled import first, inlined

BIT_INDEX = {card: "CDSH".index(SUIT[card]) * 16 + RANK[card] - 1 for card in DECK}
CARD_AT = {index: card for card, index in BIT_INDEX.items()}

ACES = 0x0001_0001_0001_0001
KINGS = ACES << 12
ALL = ACES * 0x1FFF
_KINDS = 0x1FFF_1FFF


@inlined
def lowest(cards: int) -> int:
    return cards & -cards


@inlined
def twins(cards: int) -> int:
    return (cards >> 32) | ((cards & _KINDS) << 32)


@inlined
def either(cards: int) -> int:
    """The kinds with at least one card in the set."""
    return (cards | (cards >> 32)) & _KINDS


@inlined
def both(cards: int) -> int:
    """The kinds with both cards in the set."""
    return cards & (cards >> 32)


@inlined
def cards_of(kinds: int) -> int:
    return kinds | (kinds << 32)


@inlined
def other_colour(kinds: int) -> int:
    return ((kinds >> 16) | (kinds << 16)) & _KINDS


@inlined
def parents(kinds: int) -> int:
    """The kinds that these can lie on."""
    return (other_colour(kinds) << 1) & _KINDS


@inlined
def suit_of(card: int) -> int:
    return 0x1FFF << (first(card) & 48)


@inlined
def first_missing(cards: int) -> int:
    """The lowest card of each suit that is not in the set."""
    return (cards + ACES) & ~cards & ALL
