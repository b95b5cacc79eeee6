"""Looks for a win with fewer stock turns than the one that the search happened to find.

A beam search: after each card, only the positions that took the fewest turns are kept.
"""

from typing import NamedTuple

import numpy as np

from ..compiled import Words, compiled, first, inlined
from .layout import Layout
from .rows import settle, wanted
from .stock import playable, turns_to

_WIDTH = 32  # twice as wide saves about two turns in seventy
_GUIDED_FRONTS = (0, 3, 6, 9, 12, 18, 24, 36)
_NO_WIN = -1

# The columns of a beam, which has a row for each position, fewest turns first.
_COLUMNS = 6
_TURNS, _LEFT, _WASTE, _HOME, _PLAYED, _PARENT = range(_COLUMNS)


class Win(NamedTuple):
    turns: int
    suits: str
    places: list[int]


def shortest_win(layouts: list[Layout], places: list[int]) -> Win:
    """The best win found under any of the layouts, given that `places` wins the first."""
    known, *others = layouts
    # Hasty play tends to strand the first cards of the stock. So more and more of them are held
    # to the known win's order, until the beam gets through. Held to all of it, it always does.
    guided = (_beam_win(known, places, front) for front in _GUIDED_FRONTS)
    wins = [
        _beam_win(known, places, len(places)),
        next(filter(None, guided), None),
        *(_beam_win(other, [], 0) for other in others),
    ]
    return min(filter(None, wins))


def _beam_win(layout: Layout, guide: list[int], front: int) -> Win | None:
    size = len(layout.stock)
    waits = np.zeros(size, np.int64)  # for each place, those that must be played before it
    earlier = 0
    for place in guide:
        if place < 1 << front:
            waits[place.bit_length() - 1] = earlier
            earlier |= place
    beams = np.empty((size + 1, _WIDTH, _COLUMNS), np.int64)
    beams[0, 0] = (0, *layout.start, 0, 0)
    places = np.empty(size, np.int64)
    turns = _beam_search(layout.stock, layout.reserves, waits, beams, places)
    return None if turns == _NO_WIN else Win(turns, layout.suits, places.tolist())


@compiled
def _beam_search(stock: Words, reserves: Words, waits: Words, beams: Words, places: Words) -> int:
    """The turns that its best win takes, with the moves in `places`; or _NO_WIN."""
    size = len(stock)
    kept = 1
    for depth in range(size):
        kept = _extend(stock, reserves, waits, beams[depth, :kept], beams[depth + 1])
        if not kept:
            return _NO_WIN
    row = 0
    for depth in range(size, 0, -1):
        places[depth - 1], row = beams[depth, row, _PLAYED], beams[depth, row, _PARENT]
    return int(beams[size, 0, _TURNS])


@inlined
def _extend(stock: Words, reserves: Words, waits: Words, beam: Words, after: Words) -> int:
    """Fills `after` with the best positions one stock card on, and says how many there are."""
    kept = 0
    for parent in range(len(beam)):
        left, waste = beam[parent, _LEFT], beam[parent, _WASTE]
        home = settle(beam[parent, _HOME], reserves, 0)
        places = playable(stock, left, waste, wanted(home))
        while places:
            place = places & -places
            places ^= place
            if not waits[first(place)] & left:
                turns = beam[parent, _TURNS] + turns_to(left, waste, place)
                card = stock[first(place)]
                entry = (turns, left ^ place, left & (place - 1), home | card, place, parent)
                kept = _keep(after, kept, entry)
    return kept


@inlined
def _keep(beam: Words, kept: int, entry: tuple[int, int, int, int, int, int]) -> int:
    """Inserts an entry in order, over the same position or else the worst. Returns the count."""
    if kept == len(beam) and beam[kept - 1, _TURNS] <= entry[_TURNS]:
        return kept
    row = 0
    while row < kept and (beam[row, _LEFT] != entry[_LEFT] or beam[row, _WASTE] != entry[_WASTE]):
        row += 1
    if row < kept and beam[row, _TURNS] <= entry[_TURNS]:
        return kept
    row = min(row, len(beam) - 1)
    kept = max(kept, row + 1)
    while row and beam[row - 1, _TURNS] > entry[_TURNS]:
        for column in range(_COLUMNS):
            beam[row, column] = beam[row - 1, column]
        row -= 1
    for column in range(_COLUMNS):
        beam[row, column] = entry[column]
    return kept
