"""Gaps, Accordion and Monte Carlo, for the general prover and the player."""

from ....engine.model.position import Position
from ....engine.rules import Rules
from ...encoding import by_name, general_question, weights_in
from . import tuning


def encode(rules: Rules, position: Position, weights: dict[str, int] | None = None) -> list[int]:
    """table.py's Declared reads these."""
    declared = {
        "kind": ("gaps", "stacks", "pairs").index(rules.declared.moves),
        "places": len(position.piles),
        "abreast": rules.declared.width,
        "reach": sum([1 << places for places in rules.declared.reach]),
        "foundations": len(position.foundations),
        "redeals": rules.redeals_left(position) or 0,
    }
    return general_question(
        rules, position, by_name(declared), weights or weights_in(tuning, rules)
    )
