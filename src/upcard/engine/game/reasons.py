"""Why a hint is good: a code, and the card that it names or "". The page has the words.

Each code is a claim about the position, which tests/engine/test_reasons.py checks in every game.
"""

from ..model.cards import SUIT, Card
from ..model.errors import IllegalMoveError
from ..model.move import DRAW, Move, MoveText, parts_of
from ..model.piles import WASTE
from ..model.position import Position, cards_home
from ..rules import Rules
from ..rules.talon import order_is_known

_MOST_AHEAD = 6


def reason(rules: Rules, position: Position, plan: list[MoveText]) -> tuple[str, Card]:
    """`plan` is the hint and any later moves. One of those is named only if the hint enables it."""
    if plan[0] == DRAW:
        return _for_the_stock(rules, position, plan)
    move = rules.locate(position, plan[0])
    source, count, target = move
    after = rules.after(position, move)
    if target.kind == "column" and cards_home(after) > cards_home(position):
        return "completes", ""
    if target.kind == "foundation" and target.mark and not source.is_foundation:
        if not target.cards(position):
            return "starts_foundation", ""
        if rules.is_needless(position, source.cards(position)[-count]):
            return "safe", ""
    if after.face_down != position.face_down:
        hidden = source.face_down(position) if source.kind == "column" else 0
        others = [pile.face_down(position) for pile in rules.piles if pile.kind == "column"]
        is_tallest = hidden and hidden == max(others) and others.count(hidden) == 1
        return "tallest" if is_tallest else "turns_up", ""
    if plan[1:2] == [DRAW] and not target.cards(position) and rules.stock.refusal(position):
        return "fills", ""
    found = _for_a_later_move(rules, position, plan) or rules.own_reason(position, move)
    return found or _for_itself(rules, position, move, after)


def _for_the_stock(rules: Rules, position: Position, plan: list[MoveText]) -> tuple[str, Card]:
    if rules.stock.deed(position) not in ("draw", "redeal"):
        return "gather", ""
    moves = rules.moves(position)
    awaited = [text for text in plan if text != DRAW]
    is_to_come = awaited and parts_of(awaited[0]).card in position.stock + position.waste
    if rules.draw and is_to_come and (position.redeals or not position.stock):
        tempts = any(move[0] is WASTE for move in moves)
        code = "wait_any" if rules.redeal == "shuffle" else "skip" if tempts else "wait"
        return code, parts_of(awaited[0]).card
    if not position.stock:
        return "redeal", ""
    if len(moves) == 1:
        return "only_stock", ""
    sees_it_again = rules.draw and rules.passes != 1 and not order_is_known(rules, position)
    return "look" if sees_it_again else "deal", ""


def _for_a_later_move(
    rules: Rules, start: Position, plan: list[MoveText]
) -> tuple[str, Card] | None:
    """The last move that can be foreseen, that needs the hint, and whose card has no home now."""
    placed = [_card(start, move) for move in rules.moves(start) if _is_a_home(start, move)]
    placed.append(parts_of(plan[0]).card)
    position, found = rules.play(start, plan[0]), None
    without: Position | None = start
    for text in plan[1 : _MOST_AHEAD + 1]:
        after = _played(rules, position, text)
        if text == DRAW or after is None:
            break
        move, turns_up = rules.locate(position, text), after.face_down != position.face_down
        without = without and _played(rules, without, text)
        is_a_goal = turns_up or _is_a_home(position, move)
        if without is None and is_a_goal and _card(position, move) not in placed:
            found = "towards" if turns_up else "prepares", _card(position, move)
        if turns_up or after.stock != start.stock:
            break
        position = after
    return found


def _played(rules: Rules, position: Position, text: MoveText) -> Position | None:
    try:
        return rules.play(position, text)
    except IllegalMoveError:
        return None


def _card(position: Position, move: Move) -> Card:
    return move[0].cards(position)[-move[1]]


def _is_a_home(position: Position, move: Move) -> bool:
    """Whether a move goes up or onto another card, and not just to an empty place."""
    return move[1] > 0 and (move[2].is_foundation or bool(move[2].cards(position)))


def _for_itself(rules: Rules, before: Position, move: Move, after: Position) -> tuple[str, Card]:
    source, count, target = move
    left, onto = source.cards(before)[:-count], target.cards(before)
    if target.kind == "row" and not onto:
        return "starts_row", ""
    if source.kind == "cell":
        return "frees_cell", ""
    if source.kind == "column" and not source.cards(after) and (onto or target.kind != "column"):
        return "empties", ""
    in_suit = rules.shades and onto and SUIT[onto[-1]] == SUIT[_card(before, move)]
    if in_suit and rules.movable(after, target) > rules.movable(before, source):
        return "joins", ""
    if left and source.kind in ("column", "reserve"):
        return "frees", left[-1]
    for pile in rules.piles:
        if pile.kind == "place" and rules.movable(after, pile) > rules.movable(before, pile):
            return "frees", pile.cards(after)[-1]
    if target.kind == "row":
        return "opens_rank" if any(before.foundations[target.index + 1 :]) else "up", ""
    if cards_home(after) > cards_home(before):
        return "pair" if rules.is_pair(move) else "up", ""
    if source.kind == "column" and target.kind == "column":
        return "refills" if source.cards(after) else "shifts", ""
    return "holds" if target.kind == "cell" else "builds", ""
