"""Prunes a draw-3 search with the draw-1 game, which is hundreds of times smaller.

Draw 1 can take stock cards in any order that draw 3 can, so a table lost there is lost here.
Asking costs a search, so only tables that stay on the path are asked about, nearest the root first.
"""

from ..compiled import compiled, inlined
from .walk import (
    CHECKED,
    DEPTH,
    KEYS,
    KNOWN_LOST,
    KNOWN_WON,
    LOST,
    NODES,
    PAUSED,
    SALT,
    WON,
    Walk,
    advance,
    begin,
    leave,
    table_on_path,
)

_NODES_BETWEEN_QUESTIONS = 25
_NODES_FOR_A_QUESTION = 5000  # what a question proves is kept, so the next run gets further


@inlined
def _ask(real: Walk, easy: Walk, nodes: int) -> None:
    """Asks about tables on the path, up to the first whose answer is not yet known."""
    spent = easy.tally[NODES]
    while nodes and real.tally[CHECKED] < real.tally[DEPTH] and easy.tally[NODES] == spent:
        depth = real.tally[CHECKED]
        begin(easy, table_on_path(real, depth), 0, real.tally[SALT])
        outcome = advance(easy, nodes)
        if outcome == WON:
            leave(easy, 1, KNOWN_WON)
        if outcome == LOST:
            leave(real, depth, KNOWN_LOST)
        else:
            real.tally[CHECKED] += 1


@compiled
def advance_asking(real: Walk, easy: Walk, nodes: int, room: int) -> int:
    """Like `advance`, with the nodes shared. The easier search may add `room` keys."""
    most_keys = easy.tally[KEYS] + room
    end = real.tally[NODES] + easy.tally[NODES] + nodes
    while nodes > 0:
        outcome = advance(real, min(nodes, _NODES_BETWEEN_QUESTIONS))
        if outcome != PAUSED:
            return outcome
        nodes = end - real.tally[NODES] - easy.tally[NODES]
        _ask(real, easy, min(nodes, _NODES_FOR_A_QUESTION, most_keys - easy.tally[KEYS]))
        nodes = end - real.tally[NODES] - easy.tally[NODES]
    return PAUSED
