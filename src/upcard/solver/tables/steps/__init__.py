"""Calculation, Crescent and Clock, for the general prover and the player."""

from ....engine.model.cards import INDEX
from ....engine.model.position import Position
from ....engine.rules import Rules
from ...encoding import by_name, general_question, weights_in
from . import tuning

_MOST_FOUNDATIONS = 13


def encode(rules: Rules, position: Position, weights: dict[str, int] | None = None) -> list[int]:
    """table.py's Declared reads these, and then come each foundation's first card and step."""
    declared, homes = rules.declared, [0] * 2 * _MOST_FOUNDATIONS
    fields = {
        "piles": len(position.piles),
        "foundations": len(declared.firsts),
        "length": 52 * declared.packs // len(declared.firsts),
        "by_suit": len(declared.firsts[0]) > 1,
        "names_source": declared.packs > 1,
        "builds": declared.build == "neighbour",
        "turns_up": declared.turns,
        "redeals": rules.redeals_left(position) or 0,
    }
    for index, first in enumerate(declared.firsts):
        homes[2 * index] = INDEX[(first + "C")[:2]]
        homes[2 * index + 1] = declared.steps[index] % 13
    options = by_name(fields) + homes
    return general_question(rules, position, options, weights or weights_in(tuning, rules))
