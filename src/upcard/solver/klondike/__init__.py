"""The Klondike solver. docs/solver-klondike.md explains the reduced game that it searches."""

from ...engine.position import Position
from ...engine.rules import Rules
from ..question import numbers


def question(rules: Rules, position: Position) -> list[int]:
    return numbers([rules.draw], position)
