"""What is left to do on a table."""

from ..model.cards import Card
from ..model.position import Position
from ..rules import Rules


class Work:
    """The cards that a deal has to clear, and those that it has to turn up."""

    def __init__(self, rules: Rules, start: Position) -> None:
        self.rules, self.start = rules, start
        # Golf and its kin are won with cards still in the stock.
        bare = Position(start.stock, start.waste, ((),) * len(start.piles), *start[3:])
        self._table_only = rules.is_won(bare)
        self._at_start = self.left(start)

    def to_clear(self, position: Position) -> list[Card]:
        cards = [card for pile in position.piles for card in pile]
        return cards if self._table_only else cards + list(position.stock + position.waste)

    def left(self, position: Position) -> int:
        undone = self.rules.cards_to_do() - self.rules.cards_done(position)
        return min(undone, len(self.to_clear(position))) + sum(position.face_down)

    def percent_done(self, position: Position) -> int:
        """100 only for a win."""
        if self.rules.is_won(position):
            return 100
        return max(0, 100 * (self._at_start - self.left(position)) // self._at_start)
