"""The positions that a search has seen: a flat, open-addressed table of (key, value) rows.

Keys are whole positions, never hashes, so no collision can hide a win. A key is never 0.
"""

import numpy as np

from .budget import BudgetSpentError
from .compiled import Words, compiled, inlined

KEY, VALUE = 0, 1
_ROW_BYTES = 16
_FIRST_ROWS = 2048  # most searches are tiny, and a table this small costs nothing to clear
_GROWTH = 8
_MIXER = -0x61C8864680B583EB  # 2**64 divided by the golden ratio, as an int64


@inlined
def row_of(rows: Words, key: int) -> int:
    """The row that holds this key, or the empty row where it belongs."""
    mixed = (key ^ (key >> 29)) * _MIXER
    row = (((mixed >> 32) & 0xFFFFFFFF) * len(rows)) >> 32
    while rows[row, KEY] != key and rows[row, KEY] != 0:
        row = row + 1 if row + 1 < len(rows) else 0
    return row


@compiled
def _copy(old: Words, new: Words) -> None:
    for row in range(len(old)):
        if old[row, KEY]:
            target = row_of(new, old[row, KEY])
            new[target, KEY] = old[row, KEY]
            new[target, VALUE] = old[row, VALUE]


class Seen:
    """Sets aside the rows for each slice of a search, so that the search itself never allocates."""

    def __init__(self, most_bytes: int) -> None:
        # The last table and the one before it are briefly in memory together.
        self._most_rows = max(8, most_bytes // _ROW_BYTES * _GROWTH // (_GROWTH + 1))
        self.rows: Words = np.zeros((min(_FIRST_ROWS, self._most_rows), 2), np.int64)

    def room(self, used: int) -> int:
        """How many more keys fit, growing the table if need be. Raises BudgetSpentError if none."""
        size = len(self.rows)
        if used >= size // 2 and size < self._most_rows:
            larger = self._most_rows
            while larger // _GROWTH >= 2 * size:
                larger //= _GROWTH
            rows = np.zeros((larger, 2), np.int64)
            _copy(self.rows, rows)
            self.rows, size = rows, larger
        free = (size * 7 // 8 if size == self._most_rows else size // 2) - used
        if free <= 0:
            raise BudgetSpentError
        return free


def compile_all() -> None:
    _copy(Seen(0).rows, Seen(0).rows)
