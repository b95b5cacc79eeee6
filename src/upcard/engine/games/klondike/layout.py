"""Where Klondike's piles go."""

from ...layout import columns_from, grid, place, square_of, track
from . import COLUMNS
from .rules import Klondike

# The longest column there can be: six face-down cards under a king-to-ace run.
_DEPTH = track(face_up=12, face_down=6)


def layout(rules: Klondike, shape: str, *, stock_right: bool) -> dict[str, object]:
    if shape == "side":
        return _on_its_side(rules.draw, stock_right=stock_right)
    y = 1 if shape == "thumb" else 0
    stock, waste, first_foundation = (6, 5, 0) if stock_right else (0, 1, 3)
    align = "end" if stock_right else "start"
    places = [
        place("stock", stock, y),
        place("waste", waste, y, fan="right", shows=rules.draw, align=align),
    ]
    places += [place(f"F{n + 1}", first_foundation + n, y) for n in range(4)]
    rows = [_DEPTH, track()] if y else [track(), _DEPTH]
    return grid([track()] * COLUMNS, rows, places + columns_from(0, 1 - y, COLUMNS))


def _on_its_side(draw: int, *, stock_right: bool) -> dict[str, object]:
    """Height is scarce, so the columns get all of it."""
    stock, first_column, foundations = (9, 2, 0) if stock_right else (0, 1, 8)
    places = [place("stock", stock, 0), place("waste", stock, 0, down=1.1, fan="down", shows=draw)]
    places += square_of("F", 4, foundations) + columns_from(first_column, 0, COLUMNS)
    return grid([track()] * (COLUMNS + 3), [_DEPTH], places)
