"""The best hints, and the player's chance. Neither depends on an unseen card."""

from ..engine.cards import Move
from ..engine.hints import hint
from ..engine.position import Position
from ..engine.rules import Rules
from .interface import GAVE_UP, WON
from .machine import program
from .seen_cards import CHANCE, HINT, question


def _ask(rules: Rules, position: Position, task: int) -> list[str] | None:
    """The search's line, which is empty if nothing helps. None if it has no opinion."""
    asked = question(rules, position, task)
    if asked is None:
        return None
    with program(asked[0]).machine() as machine:
        machine.ask(asked[1])
        outcome = machine.advance(1)
        return None if outcome == GAVE_UP else machine.line() if outcome == WON else []


def best_hint(rules: Rules, position: Position) -> Move | None:
    """A legal move that helps, or None. Following these ends, from any start."""
    plan = _ask(rules, position, HINT)
    if plan is None:
        return hint(rules, position)
    return plan[0] if plan else None


def ease(rules: Rules, position: Position) -> int | None:
    line = _ask(rules, position, CHANCE)
    return int(line[0]) if line else None
