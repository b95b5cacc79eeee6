"""Where the piles go."""

from ...rules import Rules
from ...rules.grid import grid, place, track


def layout(rules: Rules, shape: str, *, stock_right: bool) -> dict[str, object]:  # noqa: ARG001
    table = [pile.id for pile in rules.piles if pile.id.isdigit()]
    others = [pile.id for pile in rules.piles if pile.id not in table]
    width = 5 if len(table) in (4, 25) else 13
    places = [place(name, n, 0) for n, name in enumerate(others)]
    places += [place(name, n % width, 1 + n // width) for n, name in enumerate(table)]
    return grid([track()] * max(width, len(others)), [track()] * (1 - -len(table) // width), places)
