"""What every sliding game has: numbered places, whose top cards can be picked up."""

from ...model.cards import Card
from ...model.move import DRAW, PAIR
from ...model.piles import Pile, numbered
from ...model.position import Position
from ...rules.game_type import GameType
from ...rules.pairs import PairRules
from ...rules.stock import Stock
from . import Sliding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.game_type import Options


class SlidingRules(PairRules):
    declared: Sliding
    homes = 1  # foundations

    def __init__(self, kind: GameType, options: "Options", deck: tuple[Card, ...]) -> None:
        super().__init__(kind, options, deck)
        self.width = self.declared.width
        self.abreast = self.width if self.declared.rows > 1 else 0
        self.table = numbered("place", self.declared.rows * self.width)
        [self.foundation] = numbered("foundation", 1, prefix="F")
        self.lay_table(self.own_stock(), (self.foundation,) * self.homes + self.table)
        self.playable = self.table
        in_pairs, draws = self.declared.moves == "pairs", bool(self.stock.piles)
        places = (PAIR,) if in_pairs else tuple([pile.id for pile in self.table])
        self.places = places + (DRAW,) * draws
        self.move_examples = "D or " * draws + ("7H+7S" if in_pairs else "7H-23")

    def own_stock(self) -> Stock:
        return Stock()

    def deal(self) -> Position:
        count = len(self.table)
        piles = tuple([(card,) for card in self.deck[:count]])
        return Position(self.deck[count:], (), piles, (0,) * count, ((),) * self.homes, 0)

    def movable(self, position: Position, pile: Pile) -> int:
        return 1 if pile.kind == "place" and position.piles[pile.index] else 0
