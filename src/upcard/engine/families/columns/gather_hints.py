"""The hint while the columns can be redealt: the nearest card to send up, or else the redeal.

Hints cannot go round in circles: a redeal without a limit is made only on the way to such a card.
"""

from ...model.move import DRAW, Move, MoveText
from ...model.position import Position
from ...rules.lookahead import nearest_gain, written
from .rules import ColumnRules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Planner = Callable[[ColumnRules, Position], list[MoveText]]

_MOST_POSITIONS = 300


def plan(rules: ColumnRules, position: Position, usual: "Planner") -> list[MoveText]:
    """`usual` gives the hint of the same game with no redeal."""
    is_endless = rules.stock.most_redeals is None

    def moves(at: Position) -> list[Move]:
        legal = rules.moves(at)
        return [move for move in legal if (not move[0].is_foundation if move[1] else is_endless)]

    line = nearest_gain(rules, position, moves, _MOST_POSITIONS)
    if line:
        return written(rules, position, line)
    if is_endless or rules.stock.refusal(position):
        return usual(rules, position)
    # Building is of use before a redeal only if it can make room.
    return (usual(rules, position) if rules.cells or rules.heads else []) or [DRAW]
