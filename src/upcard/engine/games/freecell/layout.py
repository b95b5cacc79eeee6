"""Where FreeCell's piles go. The cells are on the side where other games have the stock."""

from ...layout import columns_from, grid, place, square_of, track
from .rules import COLUMNS, FreeCell

# Columns are seldom longer, and then they close up.
_DEPTH = track(face_up=13)


def layout(rules: FreeCell, shape: str, *, stock_right: bool) -> dict[str, object]:
    count = len(rules.cells)
    if shape == "side":
        cells, foundations = (COLUMNS + 2, 0) if stock_right else (0, COLUMNS + 2)
        places = square_of("C", count, cells) + square_of("F", 4, foundations)
        return grid([track()] * (COLUMNS + 4), [_DEPTH], places + columns_from(2, 0, COLUMNS))
    y = 1 if shape == "thumb" else 0
    cells, foundations = (COLUMNS - count, 0) if stock_right else (0, 4)
    places = [place(f"C{n + 1}", cells + n, y) for n in range(count)]
    places += [place(f"F{n + 1}", foundations + n, y) for n in range(4)]
    rows = [_DEPTH, track()] if y else [track(), _DEPTH]
    return grid([track()] * COLUMNS, rows, places + columns_from(0, 1 - y, COLUMNS))
