"""Hints: a good next move, judged only by the cards that the player has seen."""

from .cards import Move
from .finish import finish
from .game_type import family_module
from .position import Position
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Hinter = Callable[[Rules, Position], Move | None]


def hint(rules: Rules, position: Position) -> Move | None:
    """A legal move that helps, or None. Following hints ends, from any start."""
    moves = plan(rules, position)
    return moves[0] if moves else None


def plan(rules: Rules, position: Position) -> list[Move]:
    """The hint, and then any later moves that it is for."""
    if not rules.offers.hints or rules.is_won(position):
        return []
    moves: list[Move] = family_module(rules.family, "hints").plan(rules, position)
    return moves


def autoplay(rules: Rules, position: Position, hinter: "Hinter" = hint) -> list[Move]:
    """The moves of a player who follows every hint and takes the finish when it comes."""
    moves: list[Move] = []
    while True:
        ending = finish(rules, position)
        if ending is not None:
            return moves + ending
        move = hinter(rules, position)
        if move is None:
            return moves
        moves.append(move)
        position = rules.play(position, move)
