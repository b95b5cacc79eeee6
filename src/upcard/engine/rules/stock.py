"""What a tap on the stock does: turn cards to a waste or a foundation, or deal a row."""

from ..model.cards import Card
from ..model.deals import redeal_seed, shuffle
from ..model.errors import IllegalMoveError
from ..model.piles import STOCK, WASTE, Pile, Transfer
from ..model.position import Position


class Stock:
    """The stock of a game that has none."""

    piles: tuple[Pile, ...] = ()
    most_redeals: int | None = 0  # None if they are unlimited
    seed: int | None = None  # of the shuffles, if there are any
    shuffles_table = False

    def deed(self, position: Position) -> str:
        """What a tap does now. web/src/engine/view.ts lists the kinds."""
        return "draw" if position.stock else "redeal"

    def refusal(self, position: Position) -> IllegalMoveError | None:
        """Why it cannot be tapped; None if it can."""
        return None if position.stock else IllegalMoveError("the stock is empty", "stock_empty")

    def transfers(self, position: Position) -> list[Transfer]:
        return []

    def foreseen(self, position: Position) -> list[Transfer]:
        """What the page may shift before the engine answers. It must give nothing away."""
        return self.transfers(position)

    def turned(self, position: Position) -> Position:
        for transfer in self.transfers(position):
            position = transfer.made(position)
        return position

    def facts(self, position: Position) -> dict[str, object]:
        """What the page shows on it."""
        return {}


class FoundationStock(Stock):
    """Puts its next card on the foundation, whatever lies there."""

    piles = (STOCK,)

    def __init__(self, foundation: Pile) -> None:
        self._transfers = [Transfer(STOCK, 1, foundation)]

    def transfers(self, position: Position) -> list[Transfer]:
        return self._transfers[:]


class RowStock(Stock):
    """Deals a card to each column from the left, while they last."""

    piles = (STOCK,)

    def __init__(self, columns: tuple[Pile, ...], *, full_rows: bool = False) -> None:
        self._columns = columns
        self._full_rows = full_rows

    def refusal(self, position: Position) -> IllegalMoveError | None:
        if self._full_rows and position.stock:
            columns = position.piles[: len(self._columns)]
            if not all(columns) and sum(map(len, columns)) >= len(columns):
                message = "the stock deals only if no column is empty"
                return IllegalMoveError(message, "column_empty")
        return super().refusal(position)

    def transfers(self, position: Position) -> list[Transfer]:
        return [Transfer(STOCK, 1, column) for column in self._columns[: len(position.stock)]]

    def turned(self, position: Position) -> Position:
        stock, waste, piles, face_down, foundations, redeals = position
        row = stock[: len(self._columns)]
        piles = tuple([pile + (card,) for pile, card in zip(piles, row)]) + piles[len(row) :]
        return Position(stock[len(row) :], waste, piles, face_down, foundations, redeals)

    def facts(self, position: Position) -> dict[str, object]:
        return {"dealsLeft": -(-len(position.stock) // len(self._columns))}


class WasteStock(Stock):
    """Is turned onto a waste, and the waste back into the stock."""

    def __init__(
        self, draw: int, passes: int | None, *, pile: Pile = STOCK, shuffles: tuple[Card, ...] = ()
    ) -> None:
        """`shuffles` is the deck, if it seeds a shuffle at each redeal."""
        self.piles = (pile, WASTE)
        self._draw = draw
        self._passes = passes
        self.most_redeals = passes and passes - 1
        self.seed = redeal_seed(shuffles) if shuffles else None

    def refusal(self, position: Position) -> IllegalMoveError | None:
        if position.stock:
            return None
        if not position.waste:
            return IllegalMoveError("the stock and the waste are both empty", "stock_empty")
        if position.redeals + 1 == self._passes:
            message = "the last pass through the stock is over"
            return IllegalMoveError(message, "no_passes_left", passes=self._passes)
        return None

    def transfers(self, position: Position) -> list[Transfer]:
        stock = self.piles[0]
        if position.stock:
            return [Transfer(stock, min(self._draw, len(position.stock)), WASTE, one_by_one=True)]
        return [Transfer(WASTE, len(position.waste), stock, one_by_one=True)]

    def turned(self, position: Position) -> Position:
        stock, waste, piles, face_down, foundations, redeals = position
        if stock:
            stock, waste = stock[self._draw :], waste + stock[: self._draw]
        else:
            redeals += 1
            stock = waste if self.seed is None else shuffle(waste, self.seed + redeals)
            waste = ()
        return Position(stock, waste, piles, face_down, foundations, redeals)

    def facts(self, position: Position) -> dict[str, object]:
        turns_back = not position.stock and self.refusal(position) is None
        facts: dict[str, object] = {"turnsBack": turns_back}
        if self._passes:
            facts["redealsLeft"] = self._passes - 1 - position.redeals
        return facts
