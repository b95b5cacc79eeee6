"""FreeCell is stuck when the few moves that are left send no card up."""

from ...position import Position
from ...rules import Rules
from ...stuck import try_every_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...search import Steps

_MOST_POSITIONS = 60


def search(rules: Rules, position: Position) -> "Steps | None":
    # With more room there are too many positions for a short search.
    has_room = position.piles.count(()) > 1
    return None if has_room else try_every_move(rules, position, _MOST_POSITIONS)
