"""Searches on the rules alone, for a family's hints, finish and dead ends.

The caller says which moves are tried, and leaves out any that would show an unseen card.
"""

from heapq import heappop, heappush

from ..model.move import Move, MoveText
from ..model.position import Position
from .base import Rules
from .dead_end import try_every_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .search import Steps

    Moves = Callable[[Position], list[Move]]

_MOST_IN_A_DEAD_END = 200  # positions. The solver takes over from there


def nearest_gain(rules: Rules, start: Position, moves: "Moves", most: int) -> list[Move]:
    """The fewest moves that get one more card done, or none if they are out of sight.

    It looks a whole move deeper while at most `most` positions have been met. So the rest of a
    line is always in sight from its first move, and following these lines ends.
    """
    done, met = rules.cards_done(start), {start}
    layer: list[tuple[Position, list[Move]]] = [(start, [])]
    while layer and len(met) <= most:
        next_layer = []
        for position, line in layer:
            for move in moves(position):
                after = rules.after(position, move)
                if rules.cards_done(after) > done:
                    return line + [move]
                if after not in met:
                    met.add(after)
                    next_layer.append((after, line + [move]))
        layer = next_layer
    return []


def best_line(
    rules: Rules, start: Position, moves: "Moves", worth: "Callable[[Position], int]", most: int
) -> tuple[list[Move], Position]:
    """The moves to the best of about `most` positions, which are tried best first, and that one."""
    waiting: list[tuple[int, int, Position, list[Move]]] = [(0, 0, start, [])]
    best, met = None, {start}
    while waiting and len(met) < most:
        _, _, position, line = heappop(waiting)
        for move in moves(position):
            after = rules.after(position, move)
            if rules.is_won(after):
                return line + [move], after
            if after not in met:
                met.add(after)
                entry = (-worth(after), len(met), after, line + [move])
                heappush(waiting, entry)
                best = entry if best is None or entry[0] < best[0] else best
    return ([], start) if best is None else (best[3], best[2])


def written(rules: Rules, position: Position, line: list[Move]) -> list[MoveText]:
    texts = []
    for move in line:
        texts.append(rules.written(position, move))
        position = rules.after(position, move)
    return texts


def straight_on(rules: Rules, position: Position) -> "Steps":
    """A finish in which every move gets a card done."""
    line: list[MoveText] = []
    while not rules.is_won(position):
        gain = nearest_gain(rules, position, lambda at: card_moves(rules, at), 1)
        if not gain:
            return
        line.append(rules.written(position, gain[0]))
        position = rules.after(position, gain[0])
        yield None
    yield line


def card_moves(rules: Rules, position: Position) -> list[Move]:
    return [move for move in rules.moves(position) if move[1]]


def dead_end(rules: Rules, position: Position) -> "Steps":
    if not rules.moves(position):
        return iter([[]])
    return try_every_move(rules, position, _MOST_IN_A_DEAD_END, rules.moves, lambda each: each)
