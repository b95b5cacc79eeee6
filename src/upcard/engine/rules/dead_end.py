"""The proof that a game is stuck: every table that the moves lead to is tried."""

from ..model.move import Move
from ..model.position import Position
from .base import Rules
from .talon import order_is_known

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .search import Steps

TOO_MANY = ["?"]  # in place of the proof, if there are more tables than may be tried
_IN_SIGHT = 200  # tables. A card that can go up in one of the nearest is a move still to make


def try_every_move(
    rules: Rules,
    start: Position,
    most: int,
    moves: "Callable[[Position], list[Move] | None]",
    key: "Callable[[Position], object]",
) -> "Steps":
    """Finds the empty line if at most `most` tables can be reached, and none is a gain.

    `moves` gives those to try from a position, or None if it offers a gain of another kind.
    Positions with the same `key` must have the same prospects.
    """
    if start.stock and not order_is_known(rules, start):
        return
    home, queue, tried = rules.cards_done(start), [start], {key(start)}
    for position in queue:
        yield from [None] * len(start.piles)  # listing the moves takes as long as making this many
        choices = moves(position)
        if choices is None:
            return
        for move in choices:
            after = rules.after(position, move)
            gains = rules.cards_done(after) > home
            goes_on = gains and (len(queue) < _IN_SIGHT or rules.is_won(after))
            if goes_on or after.face_down != start.face_down:
                return
            if (known := key(after)) not in tried:
                if len(tried) == most:
                    yield TOO_MANY
                    return
                tried.add(known)
                queue.append(after)
            yield None
    yield []
