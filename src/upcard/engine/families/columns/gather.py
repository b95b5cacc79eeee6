"""A redeal of the columns, as in La Belle Lucie and Cruel."""

from ...model.cards import Card
from ...model.deals import redeal_seed
from ...model.piles import Pile, Transfer
from ...model.position import Position
from ...rules.redeal import Redeal, dealt_again
from . import Columns


class Gather(Redeal):
    """Gathers the columns from the left, and cuts them into columns as long as those dealt."""

    def __init__(
        self, declared: Columns, columns: tuple[Pile, ...], deck: tuple[Card, ...]
    ) -> None:
        seed = redeal_seed(deck) if declared.gather == "shuffle" else None
        super().__init__(columns, declared.redeals, seed)
        self._dealt = declared.columns

    def cut(self, count: int) -> list[int]:
        """How many of so many cards each column gets."""
        sizes = []
        for size in self._dealt[:-1]:
            sizes.append(min(size, count))
            count -= sizes[-1]
        return sizes + [count]

    def changes(self, position: Position) -> bool:
        sizes = [len(cards) for cards in position.piles[: len(self.table)]]
        return self.shuffles_table or sizes != self.cut(sum(sizes))

    def transfers(self, position: Position) -> list[Transfer]:
        gathered = list(zip(self.table, position.piles))
        count = sum([len(cards) for _, cards in gathered])
        shares = list(zip(self.table, self.cut(count)))
        return dealt_again(gathered, self.shuffled(position, count), shares)
