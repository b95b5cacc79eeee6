"""The PySol board that Freecell Solver's tools print: the talon, then a line for each column."""

from ...engine.cards import Card
from ...engine.errors import RecordError
from ...engine.notation import read_card, read_list
from ..parts import Line, Part
from .boards import record_of_board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_TALON = "talon"
_PACK = 52
_LONGEST_CARD = 4  # 10, a suit's symbol, and the mark that makes that an emoji


class _Board(Part):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.talon: list[object] | None = None
        self.columns: list[list[object]] = []
        self.cards = 0

    def add(self, label: str, words: list[object]) -> None:
        self.cards += len(words)
        if label:
            self.talon = words
        else:
            self.columns.append(words)

    def foreign_record(self) -> "dict[str, Any]":
        if self.talon is None:
            raise RecordError("a PySol board needs its line 'Talon:', with the stock's cards")
        columns = [_cards(column) for column in self.columns]
        return record_of_board(columns, _cards(self.talon), "a PySol board's columns")


def gather(parts: "Iterator[Part]") -> "Iterator[Part]":
    """Makes a board of each run of lines that hold cards."""
    board: _Board | None = None
    for part in parts:
        label, words = _row(part)
        if board and (not words or (label and board.talon is not None)):
            yield board
            board = None
        if not words or not (board or label or all(_is_card(word) for word in words)):
            yield part
            continue
        board = board or _Board(part.line)
        board.add(label, words)
        if board.cards >= _PACK:
            yield board
            board = None
    if board:
        yield board


def _row(part: Part) -> tuple[str, list[object]]:
    """A line's label and its cards as written. No cards, if it can be no part of a board."""
    label, _, written = (part.text if isinstance(part, Line) else "").rpartition(":")
    label = label.strip().lower()
    # The brackets mark face-down cards, and in a fresh deal the rules say which those are.
    words = read_list(written.replace("<", " ").replace(">", " "), "a column")
    if label == _TALON or (not label and all(len(str(word)) <= _LONGEST_CARD for word in words)):
        return label, words
    return "", []


def _is_card(word: object) -> bool:
    try:
        read_card(word)
    except RecordError:
        return False
    return True


def _cards(words: list[object]) -> list[Card]:
    return [read_card(word) for word in words]
