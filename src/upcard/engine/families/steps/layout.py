"""Where the piles of a game with steps go."""

from ...rules.grid import abreast_with_gaps, columns_from, grid, place, track, wrapped
from .rules import StepRules

# Twelve to three o'clock from the middle of a dial, in card widths. The other hours mirror them.
_TALL_DIAL = ((0, 3.3), (1.1, 2.95), (2.15, 1.95), (2.5, 0))
_WIDE_DIAL = ((0, 2.25), (1.2, 1.98), (2.35, 1.15), (3.45, 0))
_TALL = 1.4  # a card, in card widths
_PEEK = 0.34  # card heights: how much of an hour's foundation shows above its face-down cards
_LIST = 3  # as many fanned cards take the room of a foundation's list of ranks
_LONGEST_WASTE = 11  # longer ones close up


def layout(rules: StepRules, shape: str, *, stock_right: bool) -> dict[str, object]:
    is_upright = shape in ("upright", "thumb")
    if rules.declared.turns:
        return _dial(rules, _TALL_DIAL if is_upright else _WIDE_DIAL)
    if rules.declared.in_stock():
        return _with_a_stock(rules, shape, stock_right=stock_right)
    return _in_lines(rules, shape, stock_right=stock_right)


def _dial(rules: StepRules, quarter: tuple[tuple[float, float], ...]) -> dict[str, object]:
    """An hour for each rank, and the last rank in the middle beside the card that has turned up."""
    right = [(x, -y) for x, y in quarter[1:]] + [quarter[at] for at in (2, 1, 0)]
    hours = right + [(-x, -y) for x, y in right] + [(-0.6, 0)]
    middle, top = quarter[-1][0], quarter[0][1]
    across = int(2 * middle + 0.99)

    def at(name: str, x: float, y: float, lower: float) -> dict[str, object]:
        down = round((top + y) / _TALL + lower, 2)
        return place(name, round(across / 2 * (1 + x / middle), 2), 0, down=down)

    places = [at(pile.id, x, y, 0) for pile, (x, y) in zip(rules.foundations, hours)]
    places += [at(pile.id, x, y, _PEEK) for pile, (x, y) in zip(rules.columns, hours)]
    places.append(at("waste", 0.6, 0, _PEEK / 2))
    return grid([track()] * (across + 1), [track()], places, empties="gone")


def _with_a_stock(rules: StepRules, shape: str, *, stock_right: bool) -> dict[str, object]:
    """Each foundation lists the ranks that it still needs, which is what the player plans by."""
    count, long = len(rules.columns), track(face_up=_LONGEST_WASTE)
    if shape in ("upright", "thumb"):
        left, bar = int(not stock_right), int(shape == "thumb")
        places = [place(pile.id, left + pile.index, bar, lists=True) for pile in rules.foundations]
        places.append(place("stock", count * stock_right, bar))
        places += columns_from(left, 1 - bar, count, count)
        rows = [long, track(face_up=_LIST)] if bar else [track(face_up=_LIST), long]
        return grid(abreast_with_gaps(left, count, 1 - left), rows, places)
    left = count * stock_right
    places = [place(pile.id, left + pile.index, 0, lists=True) for pile in rules.foundations]
    places.append(place("stock", left + (count - 1) / 2, 0, down=2.2))
    places += columns_from(count - left, 0, count, count)
    return grid(abreast_with_gaps(count, count), [long], places)


def _in_lines(rules: StepRules, shape: str, *, stock_right: bool) -> dict[str, object]:
    """A suit's two foundations lie side by side, since cards pass between them."""
    count, suits = len(rules.columns), len(rules.foundations) // 2
    lines, abreast = wrapped(count, shape)
    homes = [rules.foundations[n // 2 + n % 2 * suits].id for n in range(2 * suits)]
    rows = [track(face_up=max(rules.declared.columns))] * lines
    if shape in ("upright", "thumb"):
        first, bar, edge = (0, lines, lines + 1) if shape == "thumb" else (2, 1, 0)
        places = [place(name, x, bar) for x, name in enumerate(homes)]
        places.append(place("stock", (abreast - 1) * stock_right, edge))
        rows = [track()] * first + rows + [track()] * (2 - first)
        return grid([track()] * abreast, rows, places + columns_from(0, first, count, abreast))
    left = 2 if stock_right else 1
    x = 0 if stock_right else left + abreast
    places = [
        place(name, x + n % 2, 0, down=round(n // 2 * 1.1, 2)) for n, name in enumerate(homes)
    ]
    places.append(place("stock", (left + abreast) * stock_right, 0, down=1.65))
    places += columns_from(left, 0, count, abreast)
    return grid(abreast_with_gaps(left, abreast, 3 - left), rows, places)
