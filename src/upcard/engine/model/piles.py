"""The piles on a table, and where a position keeps the cards of each."""

from .cards import Card
from .position import Position, replaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .position import T


class Pile:
    """A column, a reserve, a cell, or the place of one card in a pyramid."""

    is_foundation = False

    def __init__(self, name: str, kind: str, index: int = 0, mark: str | None = None) -> None:
        self.id = name  # as the page's data-pile has it
        self.kind = kind
        self.index = index  # in the position's piles or foundations
        self.mark = mark  # the rank that its empty spot shows
        # In a move's text, where any foundation is F and any of the reserve R.
        self.written = "W" if kind == "waste" else name[0] if name[0] in "FR" else name

    def cards(self, position: Position) -> tuple[Card, ...]:
        """Bottom card first, in the stock too."""
        return position.piles[self.index]

    def face_down(self, position: Position) -> int:
        return position.face_down[self.index]

    def holding(self, position: Position, cards: tuple[Card, ...]) -> Position:
        """The position with these cards here. One that is left on top turns up."""
        stock, waste, piles, face_down, foundations, redeals = position
        if face_down[self.index] and face_down[self.index] >= len(cards):
            face_down = replaced(face_down, self.index, max(0, len(cards) - 1))
        piles = replaced(piles, self.index, cards)
        return Position(stock, waste, piles, face_down, foundations, redeals)


class Foundation(Pile):
    """Its kind is "foundation", or in Osmosis "row"."""

    is_foundation = True

    def cards(self, position: Position) -> tuple[Card, ...]:
        return position.foundations[self.index]

    def face_down(self, position: Position) -> int:
        return 0

    def holding(self, position: Position, cards: tuple[Card, ...]) -> Position:
        stock, waste, piles, face_down, foundations, redeals = position
        foundations = replaced(foundations, self.index, cards)
        return Position(stock, waste, piles, face_down, foundations, redeals)


class _Waste(Pile):
    def cards(self, position: Position) -> tuple[Card, ...]:
        return position.waste

    def face_down(self, position: Position) -> int:
        return 0

    def holding(self, position: Position, cards: tuple[Card, ...]) -> Position:
        stock, _, piles, face_down, foundations, redeals = position
        return Position(stock, cards, piles, face_down, foundations, redeals)


class _Stock(Pile):
    def __init__(self, shown: int) -> None:
        super().__init__("stock", "stock")
        self.shown = shown  # how many of its cards lie face up

    def cards(self, position: Position) -> tuple[Card, ...]:
        return tuple(reversed(position.stock))

    def face_down(self, position: Position) -> int:
        return max(0, len(position.stock) - self.shown)

    def holding(self, position: Position, cards: tuple[Card, ...]) -> Position:
        _, waste, piles, face_down, foundations, redeals = position
        return Position(tuple(reversed(cards)), waste, piles, face_down, foundations, redeals)


STOCK, OPEN_STOCK, WASTE = _Stock(0), _Stock(1), _Waste("waste", "waste")


def numbered(
    kind: str, count: int, *, prefix: str = "", first: int = 0, mark: str | None = None
) -> tuple[Pile, ...]:
    """Piles named from 1, which a position keeps from index `first` on."""
    pile = Foundation if prefix == "F" else Pile
    return tuple([pile(f"{prefix}{n + 1}", kind, first + n, mark) for n in range(count)])


class Transfer:
    """Cards that go from the top of one pile to the top of another."""

    def __init__(self, source: Pile, count: int, target: Pile, *, one_by_one: bool = False) -> None:
        self.source = source
        self.count = count
        self.target = target
        self.one_by_one = one_by_one  # which reverses their order

    def moved(self, items: "tuple[T, ...]") -> "tuple[T, ...]":
        """Those of the source's cards, or of anything kept for each, that go, as they land."""
        return tuple(reversed(items[-self.count :])) if self.one_by_one else items[-self.count :]

    def made(self, position: Position) -> Position:
        cards, target = self.source.cards(position), self.target
        position = self.source.holding(position, cards[: -self.count])
        return target.holding(position, target.cards(position) + self.moved(cards))


def dealt_in_rows(cards: tuple[Card, ...], sizes: tuple[int, ...]) -> tuple[tuple[Card, ...], ...]:
    """One card to each pile in turn, passing over those that are full."""
    piles: list[list[Card]] = [[] for _ in sizes]
    deck = iter(cards)
    for row in range(max(sizes) if sizes else 0):
        for pile, size in zip(piles, sizes):
            if row < size:
                pile.append(next(deck))
    return tuple([tuple(pile) for pile in piles])
