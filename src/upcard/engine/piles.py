"""The piles on a table, and where a position keeps the cards of each."""

from .cards import Card
from .position import Position

STOCK, WASTE, FOUNDATION_KINDS = "stock", "waste", ("foundation", "row")


class Pile:
    """A place for cards. Its kind is stock, waste, foundation, row, column, reserve or cell."""

    def __init__(self, name: str, kind: str, index: int = 0, mark: str | None = None) -> None:
        self.id = name  # as the page's data-pile has it
        self.kind = kind
        self.index = index  # in the position's foundations or piles
        self.mark = mark  # the rank that its empty spot shows
        self.is_foundation = kind in FOUNDATION_KINDS

    def cards(self, position: Position) -> tuple[Card, ...]:
        """Bottom card first, in the stock too."""
        if self.is_foundation:
            return position.foundations[self.index]
        if self.kind == STOCK:
            return tuple(reversed(position.stock))
        return position.waste if self.kind == WASTE else position.piles[self.index]

    def face_down(self, position: Position) -> int:
        if self.kind == STOCK:
            return len(position.stock)
        return 0 if self.is_foundation or self.kind == WASTE else position.face_down[self.index]


def numbered(
    kind: str, count: int, *, prefix: str = "", first: int = 0, mark: str | None = None
) -> tuple[Pile, ...]:
    """Piles named from 1, which a position keeps from index `first` on."""
    return tuple([Pile(f"{prefix}{n + 1}", kind, first + n, mark) for n in range(count)])


class Transfer:
    """Cards that go from the top of one pile to the top of another."""

    def __init__(self, source: Pile, count: int, target: Pile, *, one_by_one: bool = False) -> None:
        self.source = source
        self.count = count
        self.target = target
        self.one_by_one = one_by_one  # which reverses their order


def dealt_in_rows(cards: tuple[Card, ...], piles: int) -> tuple[tuple[Card, ...], ...]:
    """One card to each pile in turn, until there are none."""
    size = len(cards)
    return tuple([tuple([cards[i] for i in range(pile, size, piles)]) for pile in range(piles)])
