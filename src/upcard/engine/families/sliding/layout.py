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
        # The stock lies lowest, by the thumb.
        x = width * stock_right
        places += [place(name, x, (len(rows) - 1) * (name == "stock")) for name in others]
        return grid(abreast_with_gaps(left, width, 1 - left), rows, places, empties="gaps")
    for name in others:
        is_right = stock_right == (name == "stock")
        align = "end" if is_right else "start"
        places.append(place(name, (width - 1) * is_right, 0 if top else len(rows), align=align))
    column = dict(track(), slim=True) if width > _MOST_WHOLE else track()
    return grid([column] * width, rows + [track()], places, empties="gaps")
