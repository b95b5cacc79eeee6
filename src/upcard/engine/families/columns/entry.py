"""What page/entry.py needs to know of a column game."""

from ...model.cards import KING, RANKS, Card
from ...model.piles import Pile
from . import Columns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import ColumnRules


def room(declared: Columns, pile: Pile) -> int | None:
    if pile.kind == "reserve":
        return 1 if declared.open_reserve else declared.reserve
    return 1 if pile.kind == "cell" else None


def foundation_marks(declared: Columns) -> tuple[str | None, list[Card]]:
    """Which card of the foundations must be named, and those that every deal puts there."""
    aces = [card for card in declared.pack() if card[0] == "A" and declared.foundations == "aces"]
    return "base" if declared.foundations == "base" else None, aces


def foundations(
    declared: Columns, cards: list[Card], base: Card | None
) -> tuple[list[list[Card]], list[Card]]:
    """The foundations that these cards make, and the cards that none can hold."""
    first = RANKS.index(base[0]) if base and declared.foundations == "base" else 0
    left, piles = list(cards), []
    if declared.foundations == "base" and not base:
        return [], left
    for suit in [card[1] for card in declared.pack() if card[0] == "A"]:
        pile = []
        for rank in RANKS[first:] + RANKS[:first]:
            if rank + suit not in left:
                break
            pile.append(rank + suit)
        if len(pile) >= (KING if declared.foundations == "runs" else 1):
            piles.append(pile)
            for card in pile:
                left.remove(card)
    return piles, left


def homes_to_name(rules: "ColumnRules") -> int:
    """How many foundations have a top card to name, where other cards are unseen."""
    return len(rules.foundations)


def is_suitless(declared: Columns) -> bool:
    return declared.suits == 1


def foundations_under(
    declared: Columns, tops: list[Card], first: Card | None, _rest: list[Card]
) -> list[list[Card]]:
    """The foundations with these top cards, and those that the deal has started beside them."""
    start = RANKS.index(first[0]) if first and declared.foundations == "base" else 0
    ranks = RANKS[start:] + RANKS[:start]
    suits = [card[1] for card in tops]
    tops = tops[:]
    for card in (
        [first] if first and declared.foundations == "base" else foundation_marks(declared)[1]
    ):
        if card[1] in suits:
            suits.remove(card[1])
        else:
            tops.append(card)
    heights = [KING if declared.foundations == "runs" else ranks.index(top[0]) + 1 for top in tops]
    return [[rank + top[1] for rank in ranks[:height]] for top, height in zip(tops, heights)]


def beyond_the_stock(declared: Columns, count: int) -> int:
    """How many of so many cards the stock cannot hold."""
    return max(count - declared.in_stock(), count % len(declared.columns) * declared.full_rows)
