"""What page/entry.py needs to know of a sliding game."""

from ...model.cards import DECK, Card
from ...model.piles import Pile
from . import Sliding

_ABREAST = 8  # of one long line


def room(_declared: Sliding, pile: Pile) -> int | None:
    return 1 if pile.kind == "place" else None


def spot(declared: Sliding, index: int) -> tuple[int, int]:
    width = declared.width if declared.rows > 1 else _ABREAST
    return index // width, index % width * 2


def as_laid(declared: Sliding, cards: dict[str, list[Card]]) -> dict[str, list[Card]]:
    """An ace stands for a gap. Of a line's piles, only the top cards are entered."""
    if declared.moves == "gaps":
        return {name: [card for card in pile if card[0] != "A"] for name, pile in cards.items()}
    if declared.moves != "stacks":
        return cards
    tops = [card for at in range(declared.width) for card in cards.get(str(at + 1), [])[-1:]]
    under = [card for card in DECK if card not in tops] if tops[1:] else []
    return {str(at + 1): under * (at == 0) + [top] for at, top in enumerate(tops)}


def foundation_marks(_declared: Sliding) -> tuple[str | None, list[Card]]:
    return None, []


def foundations(
    declared: Sliding, cards: list[Card], _first: Card | None
) -> tuple[list[list[Card]], list[Card]]:
    """Those of these cards that can have left the table, and the others."""
    if declared.moves == "stacks":
        return [], cards
    if declared.moves == "gaps":
        gone = [card for card in cards if card[0] == "A"]
    else:
        ranks = [card[0] for card in cards]
        gone = [card for card in cards if ranks.count(card[0]) % 2 == 0]
    return [gone], [card for card in cards if card not in gone]


def homes_to_name(_rules: object) -> int:
    return 0


def is_suitless(declared: Sliding) -> bool:
    return declared.moves == "pairs"
