"""A column game's finish: every card can go straight up, or every column is in order of rank."""

from heapq import heappop, heappush

from ...model.move import MoveText
from ...model.position import Position
from ...rules.talon import order_is_known
from .rules import ColumnRules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.search import Steps

_MOST_TABLES = 3000


def search(rules: ColumnRules, position: Position) -> "Steps | None":
    if not order_is_known(rules, position):
        return None
    return _sorted_by_suit(rules, position) if rules.runs_leave else _straight_up(rules, position)


def _straight_up(rules: ColumnRules, position: Position) -> "Steps":
    """The lowest card first. The stock is turned only while nothing can go up."""
    moves: list[MoveText] = []
    height, idle_since = rules.order.height, position.redeals
    while not rules.is_won(position):
        due = rules.due(position)
        tops = [pile.cards(position)[-1:] for pile in rules.playable]
        ready = [(height[top[0]], n) for n, top in enumerate(tops) if top and top[0] in due]
        if ready:
            index, idle_since = min(ready)[1], position.redeals
            move = (rules.playable[index], 1, due[tops[index][0]])
        elif rules.draw and position.redeals < idle_since + 2 and not rules.stock.refusal(position):
            move = rules.stock_tap
        else:
            return
        moves.append(rules.written(position, move))
        position = rules.after(position, move)
        yield None
    yield moves


def _sorted_by_suit(rules: ColumnRules, start: Position) -> "Steps":
    """Best first, by how many runs in one suit are still to be joined."""
    height = rules.order.height
    for pile in start.piles:
        if any(height[under] != height[card] + 1 for under, card in zip(pile, pile[1:])):
            return
    waiting: list[tuple[int, int, Position, list[MoveText]]] = [(0, 0, start, [])]
    tried = {tuple(sorted(start.piles))}
    while waiting and len(tried) < _MOST_TABLES:
        _, _, position, moves = heappop(waiting)
        if rules.is_won(position):
            yield moves
            return
        for move in rules.moves(position):
            after = rules.after(position, move)
            table = tuple(sorted(after.piles))
            if table not in tried:
                tried.add(table)
                line = moves + [rules.written(position, move)]
                heappush(waiting, (_work_left(rules, after) + len(line), len(tried), after, line))
            yield None


def _work_left(rules: ColumnRules, position: Position) -> int:
    next_up, work = rules.order.next_up, 0
    for pile in position.piles:
        runs = sum([under != next_up[card] for under, card in zip(pile, pile[1:])]) + bool(pile)
        work += 8 * runs + 2 * bool(pile) + len(pile)
    return work
