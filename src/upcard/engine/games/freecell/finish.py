"""FreeCell's finish: every card can go straight up, the lowest first."""

from ...cards import RANK, Move, to_foundation
from ...foundations import NEXT_UP, due_cards
from ...position import Position
from ...rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...search import Steps


def search(_rules: Rules, position: Position) -> "Steps":
    piles, due = [list(pile) for pile in position.piles], list(due_cards(position))
    moves: list[Move] = []
    while any(piles):
        ready = [(RANK[pile[-1]], n) for n, pile in enumerate(piles) if pile and pile[-1] in due]
        if not ready:
            return
        card = piles[min(ready)[1]].pop()
        due[due.index(card)] = NEXT_UP[card]
        moves.append(to_foundation(card))
    yield moves
