"""Any column game's hint: the first move of the best short plan that gains something for good.

Hints cannot go round in circles. A plan holds a step that can never be taken back, and what is left
of a plan is found again, so the next hint follows it or a better one until that step is made. Any
other hint deals for good, or tidies the table before a row is dealt.
"""

from ...model.move import DRAW, Move, MoveText
from ...model.piles import WASTE, Pile
from ...model.position import Position
from .board import CELL, RESERVE, TALON, UP, Board, board_of, plans_the_stock
from .rules import ColumnRules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .board import Step

_NEAREST = 120  # tables, of those that the fewest moves lead to
_NEAREST_AT_THE_END = 1000  # before saying that nothing helps
_DEEPEST_DIG = 6


def plan(rules: ColumnRules, position: Position) -> list[MoveText]:
    if rules.declared.gather == "none":
        return _plan(rules, position)
    found: list[MoveText] = rules.part("gather_hints").plan(rules, position, _plan)
    return found


def _plan(rules: ColumnRules, position: Position) -> list[MoveText]:
    start = board_of(rules, position)
    needless = start.needless()
    if needless:
        return _written(rules, position, (needless,))
    plans = list(_nearest(start, _NEAREST)) + list(_digs(start))
    best = _best([board for board in plans if board.for_good])
    may_deal = bool(position.stock or rules.draw) and rules.stock.refusal(position) is None
    if may_deal and not plans_the_stock(rules, position):
        if best is None or best.cost() >= start.cost():
            best = _best([board for board in plans if len(board.steps) == 1 and not rules.draw])
        if best is None or best.cost() >= start.cost():
            return [DRAW]
    elif best is None:
        every = _nearest(start, _NEAREST_AT_THE_END, splits=True)
        best = next((each for each in every if each.for_good), None)
    return _written(rules, position, best.steps) if best else []


def _best(boards: list[Board]) -> Board | None:
    ranked = [(board.cost(), len(board.steps), n) for n, board in enumerate(boards)]
    return boards[min(ranked)[2]] if ranked else None


def _nearest(start: Board, most: int, *, splits: bool = False) -> "Iterator[Board]":
    queue, tried = [start], {start.key()}
    for board in queue:
        for step in board.all_steps(splits=splits):
            after = board.after(step)
            key = after.key()
            if key not in tried:
                yield after
                if len(queue) == most:
                    return
                tried.add(key)
                queue.append(after)


def _digs(start: Board) -> "Iterator[Board]":
    """Cards go off one column the cheapest way, and then the cells are emptied."""
    for column in range(len(start.columns)):
        board = start
        for _ in range(_DEEPEST_DIG):
            steps = board.steps_from(column)
            if not steps:
                break
            board = board.after(steps[0])
            yield board
            yield from _unloaded(board)
    yield from _unloaded(start)


def _unloaded(board: Board) -> "Iterator[Board]":
    while board.held:
        steps = board.loose_steps(board.held, CELL)
        if not steps:
            break
        board = board.after(steps[0])
        yield board


def _written(rules: ColumnRules, position: Position, steps: "tuple[Step, ...]") -> list[MoveText]:
    """As far as the player can foresee them."""
    moves: list[MoveText] = []
    for step in steps:
        if step[1] == TALON and position.waste[-1:] != step[:1]:
            while position.waste[-1:] != step[:1]:
                position = rules.stock.turned(position)
            return moves or [DRAW, rules.written(position, _move(rules, position, step))]
        move = _move(rules, position, step)
        moves.append(rules.written(position, move))
        before, position = position, rules.after(position, move)
        if position.face_down != before.face_down:
            break
    return moves


def _move(rules: ColumnRules, position: Position, step: "Step") -> Move:
    card, source, count, target = step

    def holder(piles: tuple[Pile, ...], top: tuple[str, ...]) -> Pile:
        return next(pile for pile in piles if pile.cards(position)[-1:] == top)

    loose = {CELL: rules.cells, RESERVE: rules.reserves, TALON: (WASTE,)}
    lifted = rules.columns[source] if source >= 0 else holder(loose[source], (card,))
    if target == UP:
        return lifted, count, rules.home(position, card)
    return lifted, count, holder(rules.cells, ()) if target == CELL else rules.columns[target]
