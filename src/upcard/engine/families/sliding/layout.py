"""Where a sliding game's piles go."""

from ...rules.grid import abreast_with_gaps, grid, place, track
from .places import SlidingRules

_MOST_WHOLE = 8  # more cards abreast on an upright screen are drawn slim


def layout(rules: SlidingRules, shape: str, *, stock_right: bool) -> dict[str, object]:
    width, rows = rules.width, [track()] * rules.declared.rows
    others = [pile.id for pile in rules.piles if pile.kind != "place"]  # the stock first
    beside = int(bool(others) and shape in ("wide", "side"))
    left, top = int(beside and not stock_right), int(bool(others) and shape == "upright")
    places = [
        place(pile.id, left + pile.index % width, top + pile.index // width) for pile in rules.table
    ]
    if len(rows) == 1:  # the page wraps it to fit
        return grid([track()] * width, rows, places, empties="line")
    if beside:
        # Between the rows, so that they pass for no part of one.
        x, low = width * stock_right, len(rows) - 1.5
        places += [
            place(name, x, low) if name == "stock" else place(name, x, 0.5, spent=True)
            for name in others
        ]
        return grid(abreast_with_gaps(left, width, 1 - left), rows, places, empties="gaps")
    for name in others:
        is_right = stock_right == (name == "stock")
        x, y, align = (width - 1) * is_right, 0 if top else len(rows), ("start", "end")[is_right]
        places.append(place(name, x, y, align=align, spent=name != "stock"))
    column = dict(track(), slim=True) if width > _MOST_WHOLE else track()
    return grid([column] * width, rows + [track()], places, empties="gaps")
