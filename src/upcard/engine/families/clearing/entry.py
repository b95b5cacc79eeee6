"""What page/entry.py needs to know of a clearing game."""

from ...model.cards import Card
from ...model.piles import Pile
from . import Clearing


def room(declared: Clearing, pile: Pile) -> int | None:
    on_table = pile.kind in ("column", "place") and declared.stock != "columns"
    return declared.sizes()[pile.index] if on_table else None


def spot(declared: Clearing, index: int) -> tuple[int, int]:
    return [(y, x) for y, row in enumerate(declared.rows) for x in row][index]


def foundation_marks(declared: Clearing) -> tuple[str | None, list[Card]]:
    """Which card of the foundation must be named, and those that every deal puts there."""
    return "top" if declared.clears == "neighbour" else None, declared.hole.split()


def foundations(
    declared: Clearing, cards: list[Card], top: Card | None
) -> tuple[list[list[Card]], list[Card]]:
    """Any card may have been cleared, and only the top one matters."""
    if declared.clears == "neighbour" and not top:
        return [], cards
    return [[card for card in cards if card != top] + ([top] if top else [])], []


def homes_to_name(_rules: object) -> int:
    return 0


def is_suitless(declared: Clearing) -> bool:
    return declared.clears != "lower"
