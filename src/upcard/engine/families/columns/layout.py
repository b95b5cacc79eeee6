"""Where a column game's piles go."""

from ...rules.grid import abreast_with_gaps, block_of, columns_from, grid, place, track, wrapped
from .rules import ColumnRules

_USUAL_WIDTH = 7  # a game with fewer columns widens to this, to spare a line above them
_MOST_STACKED = 4  # beside the columns
_MOST_IN_A_BAR = 13
_MOST_SHORT = 10
# Columns this short leave room for a third line on an upright screen, and so for larger cards.
_FAN, _FANS_ABREAST = 3, 6


def layout(rules: ColumnRules, shape: str, *, stock_right: bool) -> dict[str, object]:
    count = len(rules.columns)
    # Piles that take two lines leave a wide screen no height for a bar above the columns.
    if shape == "side" or (shape == "wide" and max(count, len(rules.reserves)) > _MOST_IN_A_BAR):
        return _on_its_side(rules, stock_right=stock_right)
    is_fanned = count > _MOST_IN_A_BAR and max(rules.declared.columns) <= _FAN
    lines, abreast = wrapped(count, shape, _FANS_ABREAST * is_fanned)
    # A stacked reserve lies beside the columns that it fills, if there is room.
    flank = 2 if rules.stack and abreast + 2 <= _USUAL_WIDTH else 0
    near = [pile.id for pile in rules.stock.piles] + [""] * (rules.draw > 1)
    near += [pile.id for pile in rules.cells + (() if flank else rules.reserves)]
    if rules.runs_leave and not near and lines * abreast > count:
        return _with_runs_in_a_corner(rules, lines, abreast)
    homes = [pile.id for pile in rules.foundations]
    gap = int(near[-1:] == ["waste"])  # or the waste would pass for a foundation
    together = len(near) + gap + len(homes)
    most = _USUAL_WIDTH * (len(rules.reserves) > _MOST_IN_A_BAR)
    width = max(abreast + flank, len(homes), wrapped(len(near) or 1, shape, most)[1])
    if together <= (13 if shape == "wide" else _USUAL_WIDTH):
        width = max(width, together)
    bars = [near[start : start + width] for start in range(0, len(near), width)]
    if not bars or len(bars[-1]) + gap + len(homes) > width:
        bars.append([])
    first_bar, first_line = (lines, 0) if shape == "thumb" else (0, len(bars))
    # The stock's line is the one by the thumb, or the one next to the columns.
    bars.reverse()
    places = []
    for y, bar in enumerate(bars, first_bar):
        places += _bar(rules, bar, y, width if stock_right else 0)
    x = (width - len(homes)) / 2 if not bars[0] else 0 if stock_right else width - len(homes)
    places += [place(name, x + n, first_bar) for n, name in enumerate(homes)]
    x = (width - abreast - flank) / 2
    if flank:
        places.append(place("R", x + abreast + 1 if stock_right else x, first_line))
    places += columns_from(x if stock_right else x + flank, first_line, count, abreast)
    fans, plain = [_depth(rules, lines)] * lines, [track()] * len(bars)
    return grid([track()] * width, fans + plain if shape == "thumb" else plain + fans, places)


def _with_runs_in_a_corner(rules: ColumnRules, lines: int, abreast: int) -> dict[str, object]:
    """Whole runs take no input, so they share the place that the last line of columns leaves."""
    places = [
        place(pile.id, abreast - 1, lines - 1, down=pile.index / 6) for pile in rules.foundations
    ]
    places += columns_from(0, 0, len(rules.columns), abreast)
    return grid([track()] * abreast, [_depth(rules, lines)] * lines, places)


def _bar(rules: ColumnRules, names: list[str], y: int, end: int) -> list[dict[str, object]]:
    """A line of piles from the left or, given its `end`, from the right."""
    if end and not rules.stock.piles:
        return [place(name, end - len(names) + x, y) for x, name in enumerate(names)]
    places = []
    for x, name in enumerate(names):
        at = end - 1 - x if end else x
        if name == "waste":
            align = "end" if end else "start"
            places.append(place(name, at, y, fan="right", shows=rules.draw, align=align))
        elif name:
            places.append(place(name, at, y))
    return places


def _depth(rules: ColumnRules, lines: int) -> dict[str, object]:
    """Room for a long column. Longer ones close up."""
    declared = rules.declared
    hidden = max(declared.face_down or (0,))
    if lines > 1:  # the more lines, the more room a long column can borrow
        return track(
            face_up=min(max(declared.columns) + (3 if lines == 2 else 1), 11),
            face_down=min(hidden, 6),
        )
    usual = 14 if rules.runs_leave else 12 if hidden else 13
    return track(face_up=16 if declared.lift == "any" else usual, face_down=min(hidden, 8))


def _on_its_side(rules: ColumnRules, *, stock_right: bool) -> dict[str, object]:
    """Height is scarce, so the columns get all of it, and other piles stand beside them."""
    count = len(rules.columns)
    # Many short columns would leave half the height bare in one line.
    are_short = max(rules.declared.columns) <= _FAN + 1
    lines, abreast = wrapped(count, "side", _MOST_SHORT * are_short)
    holders = [pile.id for pile in rules.cells + rules.reserves]
    homes = [] if rules.runs_leave else [pile.id for pile in rules.foundations]
    # Beside a few columns the cards are large, and only two fit one above the other.
    stacked = _MOST_STACKED if count > _USUAL_WIDTH or len(holders) > _MOST_IN_A_BAR else 2
    held, far = [-(-len(piles) // stacked) for piles in (holders, homes)]
    dealer = int(bool(rules.stock.piles or rules.runs_leave))
    near = dealer + held
    first_column = far if stock_right else near
    x = far + abreast + held if stock_right else 0
    places = []
    if rules.stock.piles:
        places.append(place("stock", x, 0))
    if rules.draw:
        places.append(place("waste", x, 0, down=1.1, fan="down", shows=rules.draw))
    if rules.runs_leave:
        first = 2.8 if rules.draw else 1.15 * bool(rules.stock.piles)
        step = 10 if rules.draw else 6
        places += [
            place(pile.id, x, 0, down=first + pile.index / step) for pile in rules.foundations
        ]
    places += block_of(holders, far + abreast if stock_right else dealer, held)
    places += block_of(homes, 0 if stock_right else near + abreast, far)
    places += columns_from(first_column, 0, count, abreast)
    sides = (far, abreast, near) if stock_right else (near, abreast, far)
    return grid(abreast_with_gaps(*sides), [_depth(rules, lines)] * lines, places)
