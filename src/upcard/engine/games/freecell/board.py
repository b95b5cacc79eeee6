"""A FreeCell position that is light enough to try plans on, and how bad it looks."""

from ...cards import RANK, RED, Card
from ...foundations import FIT_ON, NEXT_UP, due_cards
from ...position import Position
from .rules import COLUMNS, sequence_length

TYPE_CHECKING = False
if TYPE_CHECKING:
    Step = tuple[Card, int, int]  # a card, the column that it leaves and the one that it goes to

UP, CELL = -1, -2  # in place of a column

# Costs, found by hill climbing on deals from 1001 on. docs/hints.md has the win rates.
_CARD = 10  # that is not yet home
_HELD = 29  # in a cell
_BURYING = 14  # it lies above a lower card, on one that it does not fit
_BURYING_IN_SEQUENCE = 10
_MISFIT = 5
_CRAMPED = (90, 46, 29, 12, 5)  # by the free cells, with an empty column as two
_HEADS_A_COLUMN = 9  # the lowest rank that is better off in an empty column than in a cell

_MOST_REMEMBERED = 2000
_costs: dict[tuple[Card, ...], int] = {}


class Board:
    def __init__(
        self, columns: list[tuple[Card, ...]], held: list[Card], due: list[Card], cells: int
    ) -> None:
        self.columns = columns
        self.held = held  # sorted, so that no plan depends on which cell holds a card
        self.due = due
        self.cells = cells
        self.made = 0
        self.first: Step | None = None

    def copy(self) -> "Board":
        board = Board(self.columns[:], self.held[:], self.due[:], self.cells)
        board.made, board.first = self.made, self.first
        return board

    def cost(self) -> int:
        total = _HELD * len(self.held)
        for column in self.columns:
            total += _costs.get(column) or _column_cost(column)
        room = self.cells - len(self.held) + 2 * self.columns.count(())
        return total + (_CRAMPED[room] if room < len(_CRAMPED) else 0)

    def make(self, first: "Step") -> None:
        """Makes a step, and sends up the cards that nothing can need."""
        self.first = self.first or first
        columns = self.columns
        step: Step | None = first
        while step:
            card, source, target = step
            cards: tuple[Card, ...] = (card,)
            if source == CELL:
                self.held.remove(card)
            else:
                column = columns[source]
                depth = column.index(card)
                columns[source], cards = column[:depth], column[depth:]
            if target == UP:
                self.due[self.due.index(card)] = NEXT_UP[card]
            elif target == CELL:
                self.held = sorted(self.held + [card])
            else:
                columns[target] += cards
            self.made += 1
            # Only these can have brought a card in reach of its foundation.
            uncovered = source != CELL and columns[source] and columns[source][-1] in self.due
            step = self.needless() if uncovered or target == UP else None

    def needless(self) -> "Step | None":
        due = self.due
        ready = [(top[-1], n) for n, top in enumerate(self.columns) if top and top[-1] in due]
        for card, source in ready + [(card, CELL) for card in self.held if card in due]:
            rank = RANK[card]
            one, other = (due[0], due[3]) if RED[card] else (due[1], due[2])
            if rank <= 2 or (RANK.get(one, rank) >= rank and RANK.get(other, rank) >= rank):
                return card, source, UP
        return None

    def spots(self) -> dict[Card, int]:
        """The rightmost column that each card fits on."""
        return {card: n for n, top in enumerate(self.columns) if top for card in FIT_ON[top[-1]]}

    def unloading(self, spots: dict[Card, int], avoid: int = UP) -> "Step | None":
        """A step that frees a cell."""
        for card in self.held:
            if card in self.due:
                return card, CELL, UP
            if spots.get(card, avoid) != avoid:
                return card, CELL, spots[card]
        return None

    def digging(self, spots: dict[Card, int], index: int) -> "Step | None":
        """The cheapest way to get cards off a column. An empty one is filled instead."""
        column, held = self.columns[index], self.held
        if not column:
            highest = max([(RANK[card], card) for card in held])[1] if held else ""
            return (highest, CELL, index) if highest and not self.made else None
        top = column[-1]
        if top in self.due:
            return top, index, UP
        free, empty = self.cells - len(held), self.columns.count(())
        length, most = sequence_length(column), (free + 1) << empty
        for card in column[-min(length, most) :]:
            if card in spots:
                return card, index, spots[card]
        wants_column = length > 1 or not free or RANK[top] >= _HEADS_A_COLUMN
        if empty and wants_column and length < len(column) and 2 * length <= most:
            return column[-length], index, self.columns.index(())
        return (top, index, CELL) if free else self.unloading(spots, avoid=index)


def board_of(position: Position) -> Board:
    cells = position.piles[COLUMNS:]
    held = sorted([cell[0] for cell in cells if cell])
    return Board(list(position.piles[:COLUMNS]), held, list(due_cards(position)), len(cells))


def _column_cost(column: tuple[Card, ...]) -> int:
    if not column:
        return 0
    under, lowest = column[0], RANK[column[0]]
    total = _CARD * len(column) + (13 - lowest) // 2  # the higher its head, the more it can hold
    for card in column[1:]:
        fits = card in FIT_ON[under]
        if RANK[card] > lowest:
            total += _BURYING_IN_SEQUENCE + (13 - lowest) // 2 if fits else _BURYING
        else:
            total, lowest = total + (0 if fits else _MISFIT), RANK[card]
        under = card
    if len(_costs) == _MOST_REMEMBERED:
        _costs.clear()
    _costs[column] = total
    return total
