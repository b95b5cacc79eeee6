"""The piles and stocks that only games with steps have."""

from ...model.cards import Card
from ...model.errors import IllegalMoveError
from ...model.piles import OPEN_STOCK, Pile, Transfer
from ...model.position import Position, replaced
from ...rules.redeal import Redeal, Reorder
from ...rules.stock import Stock


class HiddenColumn(Pile):
    """Its top card stays face down too."""

    def holding(self, position: Position, cards: tuple[Card, ...]) -> Position:
        stock, waste, piles, face_down, foundations, redeals = position
        piles = replaced(piles, self.index, cards)
        face_down = replaced(face_down, self.index, len(cards))
        return Position(stock, waste, piles, face_down, foundations, redeals)


class OpenStock(Stock):
    """Its top card is played from where it lies, and a tap on the rest does nothing."""

    piles = (OPEN_STOCK,)

    def refusal(self, position: Position) -> IllegalMoveError | None:
        if not position.stock:
            return super().refusal(position)
        card = position.stock[0]
        return IllegalMoveError(f"{card} must be played first", "play_first", card=card)


class Rotation(Redeal):
    """Brings each column's bottom card to its top."""

    def deed(self, position: Position) -> str:
        return "turn"

    def transfers(self, position: Position) -> list[Transfer]:
        return [
            Reorder(pile, tuple(range(1, len(cards))) + (0,))
            for pile, cards in zip(self.table, position.piles)
            if cards[1:]
        ]
