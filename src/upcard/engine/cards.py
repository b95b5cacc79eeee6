"""Cards and moves, which are short strings: "7H", "TS", "7H-3", "AS-F", "D"."""

Card = str
Move = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE = 1
KING = 13
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

# Look-up tables, because slicing a string is slow on MicroPython.
INDEX = {card: index for index, card in enumerate(DECK)}
RANK = {card: index % 13 + 1 for card, index in INDEX.items()}
SUIT = {card: card[1] for card in DECK}
RED = {card: card[1] in "DH" for card in DECK}

DRAW = "D"
FOUNDATION = "F"


def card_of(rank: int, suit: str) -> Card:
    """The card with this rank (1 to 13) and suit."""
    return DECK[SUITS.index(suit) * 13 + rank - 1]


def to_foundation(card: Card) -> Move:
    return card + "-F"


def to_column(card: Card, column: int) -> Move:
    """The move to a column counted from 0. Written moves count from 1."""
    return card + "-" + str(column + 1)
