"""Cards as text, a line for each pile: the boards of PySol, KPat, Freecell Solver and Upcard."""

from ...engine.families.clearing import PEAKS, PYRAMID
from ...engine.game.record import read_game
from ...engine.model.cards import DECK, Card
from ...engine.model.errors import RecordError
from ...engine.model.notation import UNSEEN
from ..parts import Line, Part
from .boards import Board, Deck, declaration_of
from .lines import CELLS, FOUNDATIONS, GAME, RESERVE, STOCK, WASTE, Row, card_of_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_FREECELL_ROWS, _FREECELL_COLUMNS = [8] * 6 + [4], [7] * 4 + [6] * 4
_SHAPES = (("tripeaks", [len(row) for row in PEAKS]), ("pyramid", [len(row) for row in PYRAMID]))
_TRIANGLE = _SHAPES[1][1]
_LONGEST_CARD = 4  # 10, a suit's symbol, and the mark that makes that an emoji
_MOST_ROWS = 120  # more than a pack has cards


class _Lines(Part):
    """The lines of one board."""

    def __init__(self, line: int, declared: "Any") -> None:  # noqa: ANN401
        super().__init__(line)
        self._declared = declared  # of the game that the reader was told, or None
        self._labelled: list[Row] = []
        self._rows: list[Row] = []
        self._words: list[str] = []
        self._size = self._repeats = 0

    def add(self, row: Row) -> None:
        (self._labelled if row.label else self._rows).append(row)
        self._size += row.size(self._declared)
        for word in _known(row):
            self._repeats += word in self._words
            self._words.append(word)

    def _pack(self) -> int:
        if self._declared:
            return len(self._declared.pack())
        return len(DECK) * (2 if self._repeats > 2 else 1)

    def _with(self, label: str) -> list[Row]:
        return [row for row in self._labelled if row.label == label]

    def ends_before(self, row: Row) -> bool:
        """So that a board which lacks cards does not borrow them from the next."""
        same = self._with(row.label) if row.label else self._rows if row.number else []
        if row.label == GAME or row.number in [other.number for other in same]:
            return True
        if len(self._rows) + len(self._labelled) >= _MOST_ROWS:
            return True
        if self._with(GAME) or row.number:
            return False
        # Cells and foundations may follow the columns, if no label came first.
        if row.label in (CELLS, FOUNDATIONS) and self._rows and self._rows[0].line > self.line:
            return True
        known = _known(row) if self._pack() == len(DECK) else []
        repeats = len([word for word in known if word in self._words])
        is_full = not row.label and bool(row.words) and self._size >= self._pack()
        return is_full or (repeats > 1 and 3 * repeats > 2 * len(known))

    def is_whole(self) -> bool:
        """Whether no later line can belong to it. Empty piles may follow the last card."""
        if self._size < self._pack() or not self._rows or self._with(GAME):
            return False
        if not any(row.is_marked for row in self._rows):
            return True
        if self._declared:
            return len(self._rows) >= len(self._declared.columns)
        return [len(row.words) for row in self._rows] in (_TRIANGLE, _FREECELL_COLUMNS)

    def board(self) -> Board:
        fields = self._with(GAME)[0].fields() if self._with(GAME) else {}
        start = _of_the_position(fields)
        if fields.get("game") == "house":
            fields = {"game": fields.pop("game"), "rules": fields}
        if fields:
            self._declared = declaration_of(fields["game"], fields)
        board = self._as_places() or self._as_deck() or self._as_columns()
        board.fields, board.start = fields, start
        board.named = fields.get("game") or board.named
        for row in self._labelled:
            _lay(board, row)
        return board

    def _has_labelled_cards(self) -> bool:
        return any(row.words or row.label in (STOCK, GAME) for row in self._labelled)

    def _as_places(self) -> Board | None:
        """Rows of places in play, with a dash for each card that has gone."""
        sizes, shapes = [len(row.written) for row in self._rows], list(_SHAPES)
        if self._declared:
            own = [len(row) for row in self._declared.spots()]
            shapes = [each for each in shapes if each[1] == own] or [("", own)] * bool(own)
        for name, shape in shapes:
            rows, rest = self._rows[: len(shape)], self._rows[len(shape) :]
            has_gaps = any(row.words != row.written for row in rows)
            is_plain = has_gaps or name == "tripeaks"  # a whole triangle may be Klondike's
            is_meant = self._declared or is_plain
            if (
                is_meant
                and sizes[: len(shape)] == shape
                and (has_gaps or self._has_labelled_cards())
            ):
                board = Board([[card] if card else [] for row in rows for card in row.places()])
                board.named = name or None
                if name == "tripeaks" and rest and not self._with(FOUNDATIONS):
                    board.foundations, board.shows_tops = [rest[0].cards()], True
                    rest = rest[1:]
                board.stock = [card for row in rest for card in row.cards()]
                return board
        return None

    def _as_deck(self) -> Board | None:
        """Lines that run across the table, or are one wrapped list, and are not columns."""
        rows, declared = [row.cards() for row in self._rows if row.words], self._declared
        sizes = [len(row) for row in rows]
        if self._has_labelled_cards() or not rows or any(row.number for row in self._rows):
            return None
        deck = Deck([card for row in rows for card in row])
        is_wrapped = len(set(sizes[:-1])) < 2 and sizes[-1] <= sizes[0]
        if any(row.hidden for row in self._rows):
            is_a_deck = False
        elif declared:
            columns = len(declared.columns)
            is_a_deck = bool(declared.spots()) or (is_wrapped and len(rows) != columns)
        else:
            is_peaks = sizes[:4] == _SHAPES[0][1]
            deck.usual = "freecell" if sizes == _FREECELL_ROWS else "tripeaks" if is_peaks else None
            is_a_pyramid = sizes[:7] == _TRIANGLE and bool(sizes[7:])
            is_a_deck = is_peaks or is_a_pyramid or (is_wrapped and len(rows) < 8 <= sizes[0])
        if not is_a_deck and sizes == _TRIANGLE and getattr(declared, "in_stock", list)() != 0:
            raise RecordError("a PySol board needs its line 'Talon:', with the stock's cards")
        return deck if is_a_deck else None

    def _as_columns(self) -> Board:
        rows = [row for row in self._rows if row.words or row.is_marked]
        is_numbered = bool(rows) and all(0 < row.number <= _MOST_ROWS for row in rows)
        if is_numbered:
            rows.sort(key=lambda row: row.number)
        board = Board([row.cards() for row in rows])
        board.face_down = [row.hidden for row in rows]
        if is_numbered:
            numbers = [row.number for row in rows]
            board.blanks = [after - before - 1 for before, after in zip([0] + numbers, numbers)]
        elif rows:
            above = [row.line for row in self._labelled if row.line < rows[0].line]
            lines = above + [row.line for row in rows]
            gaps = [after - before for before, after in zip(lines, lines[1:])] or [1]
            # Mail and chats may put a blank line after every line.
            step = 2 if min(gaps) == 2 and len(gaps) > 3 else 1
            leading = gaps[len(above) - 1] if above else 0
            between = gaps[len(above) :] if rows[1:] else []
            board.blanks = [max(0, gap // step - 1) for gap in [leading] + between]
        else:
            board.blanks = []
        return board


def _of_the_position(fields: "dict[str, Any]") -> dict[str, object]:
    """Takes them out of a game's line. `redeals` stays if it is one of the game's rules."""
    options = [option.name for option in read_game(fields["game"]).options] if fields else []
    names = [("base", "base"), ("redealt", "redeals")]
    names += [] if "gather" in fields or "redeals" in options else [("redeals", "redeals")]
    return {name: fields.pop(word) for word, name in names if word in fields}


def _known(row: Row) -> list[str]:
    return [word for word in row.words if word not in (UNSEEN, "##")]


def _lay(board: Board, row: Row) -> None:
    cards: list[Card] = row.cards()
    if row.label == FOUNDATIONS and row.number:
        board.foundations += [cards] if cards else []
        board.shows_tops = board.named is None and all(not pile[1:] for pile in board.foundations)
    elif row.label == FOUNDATIONS:
        board.foundations, board.shows_tops = [[card] for card in cards], True
    elif row.label == CELLS:
        board.cells += row.places() or ([None] if row.number else [])
        board.names_cells = True
    elif row.label == STOCK:
        board.stock = cards
        board.waste += [card_of_word(word) for word in reversed(row.turned)]
    elif row.label == WASTE:
        board.waste += cards
    elif row.label == RESERVE:
        board.reserves.append(cards)


def gather(parts: "Iterator[Part]", declared: "Any") -> "Iterator[Part]":  # noqa: ANN401
    """Makes a board of each run of lines that hold cards. `declared` is their game's, or None."""
    lines: _Lines | None = None
    for part in parts:
        row = Row(part.line, part.text if isinstance(part, Line) else "")
        begins = row.is_of_cards()
        is_short = bool(row.written) and all(len(word) <= _LONGEST_CARD for word in row.written)
        if lines and (not (begins or is_short) or lines.ends_before(row)):
            yield lines
            lines = None
        if not (begins or lines):
            yield part
            continue
        lines = lines or _Lines(part.line, declared)
        lines.add(row)
        if lines.is_whole():
            yield lines
            lines = None
    if lines:
        yield lines
