"""Four foundations built up by suit, beside columns built down in alternating colours."""

from .cards import ACE, DECK, KING, RANK, RED, SUIT, SUITS, Card, card_of
from .errors import IllegalMoveError
from .position import Position

# The two cards that fit on each card in a column.
FIT_ON = {
    card: tuple(card_of(RANK[card] - 1, suit) for suit in ("CS" if RED[card] else "DH"))
    if RANK[card] > 1
    else ()
    for card in DECK
}
NEXT_UP = {card: "" if RANK[card] == KING else DECK[i + 1] for i, card in enumerate(DECK)}


def due_cards(position: Position) -> tuple[Card, ...]:
    """The next card of each suit's foundation, or "" after the king."""
    tops = {pile[-1][1]: pile[-1] for pile in position.foundations if pile}
    return tuple([NEXT_UP[tops[suit]] if suit in tops else "A" + suit for suit in SUITS])


def foundation_for(position: Position, card: Card) -> int | None:
    """The foundation that takes this card now. An ace takes the first free one."""
    rank = RANK[card]
    for slot, foundation in enumerate(position.foundations):
        if len(foundation) == rank - 1 and (rank == ACE or SUIT[foundation[0]] == SUIT[card]):
            return slot
    return None


def is_needless(position: Position, card: Card, *, cards_come_back: bool) -> bool:
    """Whether no column can need this card, since all that could lie on it are home."""
    rank = RANK[card]
    if rank <= 2:
        return True
    opposite = twin = 0
    for foundation in position.foundations:
        if foundation and RED[foundation[0]] != RED[card]:
            opposite += len(foundation) >= rank - 1
        elif foundation and SUIT[foundation[0]] != SUIT[card]:
            twin = len(foundation)
    # One of those could come back onto it, to hold a card of its own colour.
    return opposite == 2 and (not cards_come_back or twin >= rank - 2)


def not_next(card: Card) -> IllegalMoveError:
    return IllegalMoveError(f"{card} is not the next card of its foundation", "not_next", card=card)
