"""The Osmosis foundations as sets of ranks, light enough to look ahead on."""

from ..cards import DECK, DRAW, RANK, SUIT, SUITS, Card, Move, to_foundation
from ..position import Position
from ..rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

BIT = {card: 1 << RANK[card] for card in DECK}
_ANY_RANK = -1
# A shuffled stock shows a given card about one pass in three, so this is never reached by chance.
_MOST_IDLE_PASSES = 100


class Rows:
    """Which suits have a row, in order, and which ranks each suit may play now."""

    def __init__(self, suits: str, takes: dict[str, int], last: int) -> None:
        self.suits = suits
        self.takes = takes  # for each suit, a bit for each rank
        self._last = last  # the ranks in the lowest row that is started

    def accepts(self, card: Card) -> bool:
        return self.takes[SUIT[card]] & BIT[card] != 0

    def starts_row(self, card: Card) -> bool:
        """Whether playing this card is a choice between suits. The last suit is none."""
        return SUIT[card] not in self.suits and len(self.suits) < 3

    def add(self, card: Card) -> None:
        suit = SUIT[card]
        row = self.suits.find(suit)
        if row < 0:
            self.suits += suit
            self.takes[suit], self._last = self._last, BIT[card]
        elif row + 1 == len(self.suits):
            self._last |= BIT[card]
        else:
            self.takes[self.suits[row + 1]] |= BIT[card]

    def copy(self) -> "Rows":
        return Rows(self.suits, self.takes.copy(), self._last)


def rows_of(position: Position) -> Rows:
    base = BIT[position.foundations[0][0]]
    takes = {suit: base for suit in SUITS}
    suits, above = "", _ANY_RANK
    for row in position.foundations:
        if row:
            suits += SUIT[row[0]]
            takes[SUIT[row[0]]] = above
            above = sum([BIT[card] for card in row])
    return Rows(suits, takes, above)


def play_on(rules: Rules, position: Position) -> "Iterator[list[Move] | None]":
    """Plays the waste's card if it can and taps the stock if not, once the reserves are empty.

    Yields None now and then, and last of all the moves if they win.
    """
    rows = rows_of(position)
    takes, draw = rows.takes, rules.draw
    stock, waste, redeals = position.stock, list(position.waste), position.redeals
    moves: list[Move] = []
    idle_passes = 0
    while idle_passes < (2 if rules.redeal == "keep" else _MOST_IDLE_PASSES):
        while waste and takes[SUIT[waste[-1]]] & BIT[waste[-1]]:
            rows.add(waste[-1])
            moves.append(to_foundation(waste.pop()))
            idle_passes = 0
        if stock:
            waste.extend(stock[:draw])
            stock = stock[draw:]
        elif waste:
            stock = rules.turn_stock(Position((), tuple(waste), (), (), (), redeals)).stock
            waste, redeals, idle_passes = [], redeals + 1, idle_passes + 1
        else:
            yield moves
            return
        moves.append(DRAW)
        yield None
