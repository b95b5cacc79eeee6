"""Spider's finish: every card is face up, every column goes down in rank, and the hints win."""

from ...cards import RANK, Move
from ...position import Position
from ...rules import Rules
from .hints import hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...search import Steps

_POSITIONS_IN_A_HINT = 25  # so that the page's slices stay short


def search(rules: Rules, position: Position) -> "Steps":
    for pile in position.piles:
        if any(RANK[under] != RANK[card] + 1 for under, card in zip(pile, pile[1:])):
            return
    moves: list[Move] = []
    while not rules.is_won(position):
        move = hint(rules, position)
        if move is None:
            return
        moves.append(move)
        position = rules.play(position, move)
        yield from [None] * _POSITIONS_IN_A_HINT
    yield moves
