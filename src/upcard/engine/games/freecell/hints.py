"""FreeCell's hint: the first move of the best plan that digs into a column, then empties cells.

Hints cannot go round in circles. What is left of a plan is a plan too, so the next hint follows it
or a better one. Where no plan gains, the hint is a move that can never be taken back.
"""

from ...cards import Move, to_column, to_foundation
from ...foundations import FIT_ON
from ...position import Position
from .board import CELL, UP, Board, board_of
from .rules import COLUMNS, FreeCell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Step

    Plan = tuple[int, int, Step | None]  # the cost where it ends, its length, and its first step

_DEEPEST_DIG = 6


def hint(rules: FreeCell, position: Position) -> Move | None:
    board = board_of(position)
    step = board.needless() or _best_plan(board)[2] or _best_gamble(board)
    if step is None:
        return None
    card, _, target = step
    if target == CELL:
        return rules.spelt_out(position, card + "-C")
    return to_foundation(card) if target == UP else to_column(card, target)


def _best_plan(start: Board) -> "Plan":
    """Its first step is None if no plan gains."""
    first_spots = start.spots()
    best = _best_ending(start, first_spots, (start.cost(), start.made, None))
    for column in range(COLUMNS):
        board, spots = start.copy(), first_spots
        for _ in range(_DEEPEST_DIG):
            step = board.digging(spots, column)
            if step is None:
                break
            board.make(step)
            spots = board.spots()
            best = _best_ending(board, spots, _better(board, best))
    return best


def _better(board: Board, best: "Plan") -> "Plan":
    cost = board.cost()
    is_better = cost < best[0] or (cost == best[0] and board.made < best[1])
    return (cost, board.made, board.first) if is_better else best


def _best_ending(board: Board, spots: dict[str, int], best: "Plan") -> "Plan":
    """Empties every cell that it can."""
    step = board.unloading(spots)
    if step is None:
        return best
    board = board.copy()
    while step:
        board.make(step)
        step = board.unloading(board.spots()) if board.held else None
    return _better(board, best)


def _best_gamble(start: Board) -> "Step | None":
    """Of the moves that send a card up or part two that do not fit, the one with the best plan."""
    spots, ranked = start.spots(), []
    for index, column in enumerate(start.columns):
        step = start.digging(spots, index)
        if step and step[1] == index:
            depth = column.index(step[0])
            if step[2] == UP or (depth and step[0] not in FIT_ON[column[depth - 1]]):
                board = start.copy()
                board.make(step)
                board.made = 0
                ranked.append((_best_plan(board)[0], step))
    return min(ranked)[1] if ranked else start.unloading({})
