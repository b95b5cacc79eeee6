"""The stock and waste of Klondike and Osmosis."""

from .cards import DRAW, Card, Move
from .deals import redeal_seed, shuffle
from .errors import IllegalMoveError
from .piles import STOCK, WASTE, Pile, Transfer
from .position import Position
from .rules import CARD_PATTERN, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game_type import Options

_STOCK, _WASTE = Pile(STOCK, STOCK), Pile(WASTE, WASTE)


class StockRules(Rules):
    """A game whose stock is turned onto a waste, and the waste back into the stock."""

    move_pattern = f"D|{CARD_PATTERN}-[F1-7]"
    move_examples = "D, AS-F or 7H-3"

    def __init__(self, deck: tuple[Card, ...], options: "Options", piles: tuple[Pile, ...]) -> None:
        super().__init__(deck, options, (_STOCK, _WASTE) + piles)
        self.draw: int = options["draw"]
        self.redeal: str = options["redeal"]
        self.passes: int | None = options.get("passes")
        self._seed = redeal_seed(deck) if self.redeal == "shuffle" else 0

    def redeals_left(self, position: Position) -> int | None:
        """None if they are unlimited."""
        return None if self.passes is None else self.passes - 1 - position.redeals

    def stock_refusal(self, position: Position) -> IllegalMoveError | None:
        if position.stock:
            return None
        if not position.waste:
            return IllegalMoveError("the stock and the waste are both empty", "stock_empty")
        if self.redeals_left(position) == 0:
            message = "the last pass through the stock is over"
            return IllegalMoveError(message, "no_passes_left", passes=self.passes)
        return None

    def turn_stock(self, position: Position) -> Position:
        stock, waste, piles, face_down, foundations, redeals = position
        if stock:
            stock, waste = stock[self.draw :], waste + stock[: self.draw]
        else:
            redeals += 1
            stock = shuffle(waste, self._seed + redeals) if self.redeal == "shuffle" else waste
            waste = ()
        return Position(stock, waste, piles, face_down, foundations, redeals)

    def transfers(self, position: Position, move: Move) -> list[Transfer]:
        if move != DRAW:
            return [self.locate(position, move)]
        if position.stock:
            return [Transfer(_STOCK, min(self.draw, len(position.stock)), _WASTE, one_by_one=True)]
        return [Transfer(_WASTE, len(position.waste), _STOCK, one_by_one=True)]

    def pile_facts(self, position: Position, pile: Pile) -> dict[str, object]:
        if pile is not _STOCK:
            return {}
        turns_back = not position.stock and self.stock_refusal(position) is None
        facts: dict[str, object] = {"turnsBack": turns_back}
        if self.passes:
            facts["redealsLeft"] = self.redeals_left(position)
        return facts
