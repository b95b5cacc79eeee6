"""Why a hint is good: a code, and the card that it names or "". The page has the words."""

from .cards import DRAW, RANK, SUIT, Card, Move
from .foundations import is_needless
from .piles import Transfer
from .position import Position
from .rules import Rules


def reason(rules: Rules, position: Position, plan: list[Move]) -> tuple[str, Card]:
    """`plan` is the hint and then the later moves that it is for, of which only the cards count."""
    if plan[0] == DRAW:
        return _for_the_stock(rules, position, plan)
    move, *set_off = rules.transfers(position, plan[0])
    card = _card_in(plan[0])
    hidden, left = move.source.face_down(position), move.source.cards(position)[: -move.count]
    if set_off:
        return "completes", ""
    if move.target.kind == "foundation" and is_needless(position, card, cards_come_back=True):
        return "safe", ""
    if hidden and len(left) == hidden:
        is_tallest = move.source.kind == "column" and position.face_down.count(hidden) == 1
        return "tallest" if is_tallest and hidden == max(position.face_down) else "turns_up", ""
    goal = _card_in(plan[-1])
    if goal != card:
        return "towards" if _lies_on_a_hidden_card(position, plan[-1]) else "prepares", goal
    return _for_itself(rules, position, move, card)


def _card_in(move: Move) -> Card:
    return move.split(":")[-1][:2]


def _lies_on_a_hidden_card(position: Position, move: Move) -> bool:
    columns = [int(move.split(":")[0]) - 1] if ":" in move else range(len(position.piles))
    for column in columns:
        hidden = position.face_down[column]
        if hidden and position.piles[column][hidden] == _card_in(move):
            return True
    return False


def _for_the_stock(rules: Rules, position: Position, plan: list[Move]) -> tuple[str, Card]:
    if not rules.draw:
        return "deal", ""
    if len(plan) == 1:
        return "look", ""
    tempts = [move for move in rules.card_moves(position) if move[:2] in position.waste[-1:]]
    return "wait_any" if rules.redeal == "shuffle" else "skip" if tempts else "wait", plan[1][:2]


def _for_itself(rules: Rules, position: Position, move: Transfer, card: Card) -> tuple[str, Card]:
    source, target = move.source, move.target
    left, onto = source.cards(position)[: -move.count], target.cards(position)
    if target.kind == "row" and not onto:
        return "starts_row", ""
    if source.kind == "cell":
        return "frees_cell", ""
    if source.kind == "column" and not left:
        return "empties", ""
    if rules.family == "spider":
        if onto and SUIT[onto[-1]] == SUIT[card]:
            return "joins", ""
        if not onto and position.stock and RANK[left[-1]] == RANK[card] + 1:
            return "fills", ""
    if left and source.kind in ("column", "reserve"):
        return "frees", left[-1]
    if target.kind == "row":
        return "opens_rank" if target.index + 1 < len(position.foundations) else "up", ""
    return "up" if target.is_foundation else "builds", ""
