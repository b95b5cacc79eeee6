"""Spider is stuck when the stock is out, and the few moves that are left turn up no card."""

from ...position import Position
from ...rules import Rules
from ...stuck import try_every_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...search import Steps

_MOST_POSITIONS = 150


def search(rules: Rules, position: Position) -> "Steps | None":
    return None if position.stock else try_every_move(rules, position, _MOST_POSITIONS)
