"""Hints: a good next move, judged only by the cards that the player has seen."""

from ..cards import Move
from ..position import Position, is_won
from ..rules import Rules


def hint(rules: Rules, position: Position) -> Move | None:
    """A legal move that helps, or None. Following hints ends, from any start."""
    if is_won(position):
        return None
    # Imported late, so that the page compiles only the family being played.
    if rules.family == "klondike":
        from .klondike import klondike_hint

        return klondike_hint(rules, position)
    from .osmosis import osmosis_hint

    return osmosis_hint(rules, position)


def autoplay(rules: Rules, position: Position) -> list[Move]:
    """The moves of a player who follows every hint and takes the finish when it comes."""
    from ..finish import finish

    moves: list[Move] = []
    while True:
        ending = finish(rules, position)
        if ending is not None:
            return moves + ending
        move = hint(rules, position)
        if move is None:
            return moves
        moves.append(move)
        position = rules.play(position, move)
