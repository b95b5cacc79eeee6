"""A move, and its text: "D", "7H-3", "AS-F", "7H-F2", "3:7H'-10", "7H+6S". Spelt only here."""

from .cards import INDEX, Card
from .piles import Pile

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A pile, how many of its top cards are picked up, and where they are put down. In a pair, that
    # is the other card's pile. A tap on the stock, or a redeal of the table, picks up no card.
    Move = tuple[Pile, int, Pile]
else:
    Move = tuple

MoveText = str

DRAW, FOUNDATION, ANY_CELL, PAIR = "D", "F", "C", "+"

CARD_PATTERN = "[A2-9TJQK][CDHS]"
_PILE = "F1[0-3]|F[1-9]?|5[0-2]|[1-4][0-9]|[1-9]"
# For schemas. MicroPython cannot compile one so long.
MOVE_PATTERN = (
    f"D|{CARD_PATTERN}[+]{CARD_PATTERN}|(([WR]|C[1-8]|{_PILE}):)?{CARD_PATTERN}'?-(C[1-8]?|{_PILE})"
)


class Spelling:
    """What a move's text says. `place` is a pile as moves name it, or else DRAW or PAIR."""

    def __init__(self, text: MoveText) -> None:
        self.source, _, rest = text.rpartition(":")
        self.card = self.partner = ""
        self.lower = "'" in rest  # of two equal cards in one column
        if text == DRAW:
            self.place = DRAW
        elif PAIR in text:
            self.card, self.place, self.partner = text.partition(PAIR)
        else:
            self.card, self.place = rest[:2], rest.partition("-")[2]


_MOST_KEPT = 50000
_spellings: dict[MoveText, Spelling] = {}  # those met so far, since most come often


def spelling(text: str) -> Spelling | None:
    """None if it has no move's shape. A game says which piles it may name."""
    found = _spellings.get(text)
    if found is None and len(text) < 20:
        parts = Spelling(text)
        if parts.place == PAIR:
            is_whole = parts.card in INDEX and parts.partner in INDEX
        else:
            card = card_name(parts.card, parts.source, lower=parts.lower)
            is_whole = parts.card in INDEX and text == to_place(card, parts.place)
        if text == DRAW or (is_whole and parts.place != DRAW):
            found = parts
            if len(_spellings) < _MOST_KEPT:
                _spellings[text] = parts
    return found


def parts_of(move: MoveText) -> Spelling:
    """For a move that is known to be well formed."""
    return _spellings.get(move) or Spelling(move)


def card_name(card: Card, source: str = "", *, lower: bool = False) -> str:
    """A card as a move names it. Where faces repeat, that is with its pile."""
    return (source + ":" + card if source else card) + ("'" if lower else "")


def to_place(card: str, place: str) -> MoveText:
    return card + "-" + place


def to_foundation(card: str) -> MoveText:
    return card + "-F"


def to_column(card: str, column: int) -> MoveText:
    """The move to a column counted from 0. Written moves count from 1."""
    return card + "-" + str(column + 1)


def pair_of(first: Card, second: Card) -> MoveText:
    return first + PAIR + second
