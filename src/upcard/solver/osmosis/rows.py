"""What the foundations take, and the moves to them that need no thought."""

from ..compiled import Words, compiled, inlined
from .layout import RANKS

ALL_CARDS = (1 << 4 * RANKS) - 1
_TOP_ROW = (1 << RANKS) - 1
_BASE_CARDS = ALL_CARDS // _TOP_ROW  # the first bit of every row


@inlined
def wanted(home: int) -> int:
    """The cards that the foundations take now, and those that they already hold."""
    rank_is_above = home << RANKS | _TOP_ROW
    row_is_open = (home & _BASE_CARDS) * _TOP_ROW | _BASE_CARDS
    return rank_is_above & row_is_open


@compiled
def settle(home: int, reserves: Words, loose: int) -> int:
    """The foundations after every possible move from the reserves and from the `loose` cards.

    Safe: with the suit order fixed, a card that goes home only lets more cards follow, and none
    of these moves shifts the stock.
    """
    before = 0
    while home != before:
        before = home
        home |= wanted(home) & loose
        for reserve in range(len(reserves)):
            for depth in range(reserves.shape[1]):
                card = reserves[reserve, depth]
                if not wanted(home) & card:
                    break
                home |= card
    return home
