"""The hint for Osmosis, Peek and Bridesmaids."""

from ..cards import DRAW, Move, to_foundation
from ..position import Position, top_cards
from ..rules import Rules
from .rows import rows_of
from .talon import order_is_known, places_in_reach


def osmosis_hint(rules: Rules, position: Position) -> Move | None:
    rows = rows_of(position)
    for card in reversed(top_cards(position)):
        if rows.accepts(card):
            return to_foundation(card)
    if position.stock and not position.redeals:
        return DRAW
    talon = position.waste + position.stock
    if order_is_known(rules, position):
        places = places_in_reach(len(talon), len(position.waste), rules.draw)
        talon = tuple(talon[place - 1] for place in places)
    return DRAW if any(rows.accepts(card) for card in talon) else None
