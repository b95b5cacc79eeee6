"""A redeal of the table. Its cards pass through the stock's spot, which is otherwise empty."""

from ..model.cards import Card
from ..model.deals import shuffle
from ..model.errors import IllegalMoveError
from ..model.piles import STOCK, Pile, Transfer
from ..model.position import Position
from .stock import Stock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..model.position import T


class Reorder(Transfer):
    """A pile's cards change places. `order` has, bottom first, where each lay before."""

    def __init__(self, pile: Pile, order: tuple[int, ...]) -> None:
        super().__init__(pile, len(order), pile)
        self._order = order

    def moved(self, items: "tuple[T, ...]") -> "tuple[T, ...]":
        return tuple([items[index] for index in self._order])


class Redeal(Stock):
    """A family says what it shifts, in `transfers`. `most` is None if there is no limit."""

    piles = (STOCK,)

    def __init__(self, table: tuple[Pile, ...], most: int | None, seed: int | None = None) -> None:
        self.table, self.most_redeals, self.seed = table, most, seed
        self.shuffles_table = seed is not None

    def deed(self, position: Position) -> str:
        return "shuffle" if self.shuffles_table else "order"

    def changes(self, position: Position) -> bool:
        return True

    def refusal(self, position: Position) -> IllegalMoveError | None:
        if position.redeals == self.most_redeals:
            return IllegalMoveError("no redeal is left", "no_redeals_left")
        return None if self.changes(position) else no_change()

    def foreseen(self, position: Position) -> list[Transfer]:
        return []

    def turned(self, position: Position) -> Position:
        stock, waste, piles, face_down, foundations, redeals = super().turned(position)
        redeals += self.most_redeals is not None
        return Position(stock, waste, piles, face_down, foundations, redeals)

    def facts(self, position: Position) -> dict[str, object]:
        facts: dict[str, object] = {"turnsBack": self.refusal(position) is None}
        if self.most_redeals is not None:
            facts["redealsLeft"] = self.most_redeals - position.redeals
        return dict(facts, gathers=self.deed(position))

    def shuffled(self, position: Position, count: int) -> tuple[int, ...]:
        """The order in which this redeal leaves so many cards."""
        order = tuple(range(count))
        return order if self.seed is None else shuffle(order, self.seed + position.redeals + 1)


def no_change() -> IllegalMoveError:
    return IllegalMoveError("that would leave every card where it is", "no_change")


def dealt_again(
    gathered: list[tuple[Pile, tuple[Card, ...]]],
    order: tuple[int, ...],
    shares: list[tuple[Pile, int]],
) -> list[Transfer]:
    """Whole piles are gathered, put in that order, and cut: so many cards for each pile in turn."""
    found = [Transfer(pile, len(cards), STOCK) for pile, cards in gathered if cards]
    if order:
        found.append(Reorder(STOCK, order))
    return found + [Transfer(STOCK, count, pile) for pile, count in reversed(shares) if count]
