"""Where Spider's piles go."""

from ...layout import columns_from, grid, place, track
from .rules import COLUMNS, SEQUENCES, Spider

# Longer columns close up.
_DEPTH = track(face_up=14, face_down=5)


def layout(_rules: Spider, shape: str, *, stock_right: bool) -> dict[str, object]:
    if shape == "side":
        x, first_column = (COLUMNS, 0) if stock_right else (0, 1)
        places = [place("stock", x, 0)]
        places += [place(f"F{n + 1}", x, 0, down=1.15 + n / 6) for n in range(SEQUENCES)]
        places += columns_from(first_column, 0, COLUMNS)
        return grid([track()] * (COLUMNS + 1), [_DEPTH], places)
    y = 1 if shape == "thumb" else 0
    x, first_foundation = (COLUMNS - 1, 0) if stock_right else (0, 2)
    places = [place("stock", x, y)]
    places += [place(f"F{n + 1}", first_foundation + n, y) for n in range(SEQUENCES)]
    rows = [_DEPTH, track()] if y else [track(), _DEPTH]
    return grid([track()] * COLUMNS, rows, places + columns_from(0, 1 - y, COLUMNS))
