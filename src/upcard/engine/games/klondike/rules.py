"""Klondike: seven columns built down in alternating colours, four foundations built up by suit."""

from ...cards import (
    DRAW,
    FOUNDATION,
    KING,
    RANK,
    RED,
    Card,
    Move,
    to_column,
    to_foundation,
)
from ...errors import IllegalMoveError
from ...foundations import foundation_for, is_needless, not_next
from ...piles import Pile, numbered
from ...position import (
    Position,
    cards_home,
    lift,
    lift_from_waste,
    top_cards,
    with_foundation,
    with_pile,
)
from ...rules import already_there, misfit, out_of_reach
from ...stock import StockRules
from . import COLUMNS

_COLUMN_NAMED = {str(column + 1): column for column in range(COLUMNS)}
_PILES = numbered("foundation", 4, prefix="F", mark="A") + numbered("column", COLUMNS, mark="K")


def fits_column(card: Card, column: tuple[Card, ...]) -> bool:
    if not column:
        return RANK[card] == KING
    top = column[-1]
    return RANK[top] == RANK[card] + 1 and RED[top] != RED[card]


class Klondike(StockRules):
    name = "klondike"

    def __init__(
        self, deck: tuple[Card, ...], draw: int, redeal: str = "keep", passes: int | None = None
    ) -> None:
        super().__init__(deck, {"draw": draw, "redeal": redeal, "passes": passes}, _PILES)
        self.first_score = -52 if passes else 0

    def deal(self) -> Position:
        columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
        cards = iter(self.deck)
        for row in range(COLUMNS):
            for column in columns[row:]:
                column.append(next(cards))
        piles = tuple(tuple(column) for column in columns)
        return Position(tuple(cards), (), piles, tuple(range(COLUMNS)), ((),) * 4, 0)

    def movable(self, position: Position, pile: Pile) -> int:
        face_up = len(pile.cards(position)) - pile.face_down(position)
        return face_up if pile.kind == "column" else min(face_up, 1)

    def home(self, position: Position, card: Card) -> int | None:
        return foundation_for(position, card)

    def card_moves(self, position: Position) -> list[Move]:
        moves = [
            to_foundation(card)
            for card in top_cards(position)
            if foundation_for(position, card) is not None
        ]
        movable = [pile[-1] for pile in (position.waste,) + position.foundations if pile]
        for pile, hidden in zip(position.piles, position.face_down):
            movable.extend(pile[hidden:])
        for column, pile in enumerate(position.piles):
            wanted = RANK[pile[-1]] - 1 if pile else KING
            for card in movable:
                if RANK[card] == wanted and fits_column(card, pile):
                    moves.append(to_column(card, column))
        return moves

    def move_card(self, position: Position, move: Move) -> Position:
        card, place = move[:2], move[3:]
        rest, cards = _pick_up(position, card)
        if place == FOUNDATION:
            if len(cards) > 1 or card not in top_cards(position):
                raise out_of_reach(position, card)
            slot = foundation_for(position, card)
            if slot is None:
                raise not_next(card)
            return with_foundation(rest, slot, rest.foundations[slot] + cards)
        column = _COLUMN_NAMED[place]
        pile = position.piles[column]
        if not fits_column(card, pile):
            if card in pile:
                raise already_there(card, place)
            if pile:
                raise misfit(card, pile[-1])
            raise IllegalMoveError("an empty column takes only a king", "needs_king", card=card)
        return with_pile(rest, column, pile + cards)

    def taps(self, position: Position, legal: list[Move]) -> dict[Card, Move]:
        on_foundations = [pile[-1] for pile in position.foundations if pile]
        heads = [pile[0] for pile in position.piles if pile]
        taps: dict[Card, Move] = {}
        # card_moves lists the foundation first, then the columns from the left.
        for move in legal:
            card = move[:2]
            if move == DRAW or card in taps or card in on_foundations:
                continue
            if move[3] == FOUNDATION or RANK[card] != KING or card not in heads:
                taps[card] = move
        return taps

    def automatic_move(self, position: Position) -> Move | None:
        # In draw 3, even a needless waste card changes what the next pass shows.
        for pile in position.piles + ((position.waste,) if self.draw == 1 else ()):
            fits = pile and foundation_for(position, pile[-1]) is not None
            if fits and is_needless(position, pile[-1], cards_come_back=True):
                return to_foundation(pile[-1])
        return None

    def may_finish(self, position: Position) -> bool:
        return not any(position.face_down)

    def points(self, before: Position, move: Move, after: Position) -> int:
        """No cycle gains: the only way round takes a card down for 15 and puts it up for 10."""
        if self.passes:  # Vegas
            return 5 * (cards_home(after) - cards_home(before))
        if move == DRAW:
            if after.redeals == before.redeals:
                return 0
            return -100 if self.draw == 1 else -20 if after.redeals >= 3 else 0
        turned_up = 5 if after.face_down != before.face_down else 0
        if move[3] == FOUNDATION:
            return 10 + turned_up
        if after.foundations != before.foundations:
            return -15
        return 5 if after.waste != before.waste else turned_up


def _pick_up(position: Position, card: Card) -> tuple[Position, tuple[Card, ...]]:
    """The table without this card and those on top of it, and the cards in hand."""
    if position.waste and position.waste[-1] == card:
        return lift_from_waste(position), (card,)
    for column, pile in enumerate(position.piles):
        if card in pile:
            depth = pile.index(card)
            if depth >= position.face_down[column]:
                return lift(position, column, depth), pile[depth:]
    for slot, foundation in enumerate(position.foundations):
        if foundation and foundation[-1] == card:
            return with_foundation(position, slot, foundation[:-1]), (card,)
    raise out_of_reach(position, card)
