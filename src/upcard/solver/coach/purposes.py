"""What a plan is for. Each purpose comes true in the moves that it counts."""

from ...engine.game.reasons import reason
from ...engine.model.cards import KING, SUIT, Card
from ...engine.model.move import DRAW, MoveText
from ...engine.model.position import Position, cards_home
from ...engine.rules import Rules
from .contrasts import count_in_order, count_joins
from .steps import Step, count_empty, discards, foreseen, has_spaces, last_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # For the page: web/src/solver/coach.ts has the fields.
    Told = dict[str, Any]

_LONGEST_PLAN = 24  # a winning line is told a part at a time
_NEAR = 12
_READY = ("ready", "ready_shuffle")
_FOR_A_CARD_TO_COME = ("wait", "skip", "wait_any")


def _first(plan: list[MoveText], count: int) -> list[MoveText]:
    """So many moves of cards, and the taps on the stock among them."""
    own = [index for index, move in enumerate(plan) if move != DRAW]
    return plan[: own[count]] if len(own) > count else plan


def explained(rules: Rules, position: Position, plan: list[MoveText]) -> "Told":
    """The plan as far as its purpose. Where that is one move, the code is the move's reason."""
    steps = foreseen(rules, position, _first(plan, _LONGEST_PLAN))
    if not steps[-1].shows:
        steps = steps[: len(_first(plan, _NEAR))]
    told = _purpose(rules, steps)
    length = told.pop("length") if told else len(steps)
    moves = [step.text for step in steps[:length]]
    code, card = reason(rules, position, plan if told and told["code"] in _READY else moves)
    if not told or length == 1 or code in _FOR_A_CARD_TO_COME:
        told = {"code": code, "card": card, "spot": _spot_of(rules, steps[:length], card)}
    return dict(told, moves=moves, shows=steps[length - 1].shows)


def in_full(rules: Rules, position: Position, plan: list[MoveText]) -> "Told":
    """The same, with the `whole` plan too, as far as it can be foreseen."""
    steps = foreseen(rules, position, _first(plan, _LONGEST_PLAN))
    whole = {"moves": [step.text for step in steps], "shows": steps[-1].shows}
    return dict(explained(rules, position, plan), whole=whole)


def by_itself(rules: Rules, position: Position, plan: list[MoveText]) -> "Told":
    """The first move of the quick hints' plan. They may not keep to the rest."""
    code, card = reason(rules, position, plan)
    step = Step(rules, position, plan[0])
    told = {"code": code, "card": card, "spot": _spot_of(rules, [step], card)}
    return dict(told, moves=plan[:1], shows=step.shows)


def _purpose(rules: Rules, steps: list[Step]) -> "Told | None":
    if rules.is_won(steps[-1].after):
        return {"code": "win", "length": len(steps)}
    first = (_takes_cards, _turns_up) if discards(rules) else (_completes, _turns_up)
    for find in first + (_empties, _joins, _sends_up, _orders, _readies):
        told = find(rules, steps)
        if told:
            return told
    return None


def _traced(rules: Rules, steps: list[Step], pile: str, index: int) -> tuple[str, int]:
    """Where a card that is in a pile after these steps lay before them, counted from the top."""
    count = len(rules.pile_named[pile].cards(steps[-1].after)) - index
    for step in reversed(steps):
        for each in reversed(rules.transfers(step.before, step.text)):
            if pile == each.target.id and count <= each.count:
                lay_at = each.moved(tuple(range(each.count)))[-count]
                pile, count = each.source.id, each.count - lay_at
            elif pile == each.target.id:
                count -= each.count
            elif pile == each.source.id:
                count += each.count
    return pile, count


def _spot_of(rules: Rules, steps: list[Step], card: Card) -> tuple[str, int] | None:
    """Of the cards with this face, the one that a later move lifts, or else that is uncovered."""
    for index in range(len(steps) - 1, 0, -1):
        step = steps[index]
        cards = step.source.cards(step.before)
        if step.count and cards[-step.count] == card:
            return _traced(rules, steps[:index], step.source.id, len(cards) - step.count)
    first = steps[0]
    for pile in (first.source,) + rules.piles:
        left = pile.cards(first.after)
        hidden = max(pile.face_down(first.before), pile.face_down(first.after))
        if left[-1:] == (card,) and hidden < len(left):
            return _traced(rules, steps[:1], pile.id, len(left) - 1)
    return None


def _gain(step: Step) -> int:
    """Cards that the player's own move takes home."""
    return cards_home(step.after) - cards_home(step.before) if step.count else 0


def _completes(rules: Rules, steps: list[Step]) -> "Told | None":
    for length, step in enumerate(steps, 1):
        if step.target.kind == "column" and _gain(step) >= KING:
            home = rules.transfers(step.before, step.text)[1].target
            cards = home.cards(step.after)
            king = [card[0] for card in cards].index("K")
            spot = _traced(rules, steps[:length], home.id, king)
            return {"code": "complete", "length": length, "card": cards[king], "spot": spot}
    return None


def _turns_up(rules: Rules, steps: list[Step]) -> "Told | None":
    last = steps[-1]
    for pile in rules.piles if last.count else ():
        hidden = pile.face_down(last.before)
        if pile.kind != "stock" and pile.face_down(last.after) < hidden:
            spot = pile.id, len(pile.cards(steps[0].before)) - hidden + 1
            code = "dig" if pile.kind == "column" else "turn_up"
            return {"code": code, "length": len(steps), "pile": pile.id, "spot": spot}
    return None


def _empties(rules: Rules, steps: list[Step]) -> "Told | None":
    start, end = steps[0].before, last_table(steps)
    if not has_spaces(rules) or count_empty(rules, end, "column") <= count_empty(
        rules, start, "column"
    ):
        return None
    for length, step in enumerate(steps, 1):
        pile = step.source
        held = len(pile.cards(start))
        if pile.kind == "column" and held and not (pile.cards(step.after) or pile.cards(end)):
            return {"code": "empty", "length": length, "pile": pile.id, "spot": (pile.id, held)}
    return None


def _joins(rules: Rules, steps: list[Step]) -> "Told | None":
    if count_joins(rules, last_table(steps)) <= count_joins(rules, steps[0].before):
        return None
    found, longest = None, 0
    for length, step in enumerate(steps, 1):
        cards, count = step.target.cards(step.after), rules.movable(step.after, step.target)
        is_a_join = step.count and step.target.kind == "column" and count > step.count
        if is_a_join and count > longest and len({SUIT[card] for card in cards[-count:]}) == 1:
            spot, longest = (
                _traced(rules, steps[:length], step.target.id, len(cards) - count),
                count,
            )
            found = {"code": "join", "length": length, "count": count, "spot": spot}
    return found


def _sends_up(rules: Rules, steps: list[Step]) -> "Told | None":
    gains = [_gain(step) for step in steps]
    if sum(gains) < 1:
        return None
    length = max([index for index, gain in enumerate(gains, 1) if gain > 0])
    code, spot = "clear" if discards(rules) else "send_up", _last_lifted(rules, steps[:length])
    return {"code": code, "length": length, "count": sum(gains[:length]), "spot": spot}


def _orders(rules: Rules, steps: list[Step]) -> "Told | None":
    """As far as the most cards are in order, before any redeal."""
    start = count_in_order(rules, steps[0].before)
    gains = [count_in_order(rules, step.after) - start if step.count else 0 for step in steps]
    if max(gains) < 1:
        return None
    length = gains.index(max(gains)) + 1
    spot = _last_lifted(rules, steps[:length])
    return {"code": "order", "length": length, "count": max(gains), "spot": spot}


def _last_lifted(rules: Rules, steps: list[Step]) -> tuple[str, int]:
    """Where the card that the last step moves lies before the first."""
    last = steps[-1]
    if len(steps) == 1:
        return last.source.id, last.count
    index = len(last.source.cards(last.before)) - last.count
    return _traced(rules, steps[:-1], last.source.id, index)


def _takes_cards(rules: Rules, steps: list[Step]) -> "Told | None":
    return _sends_up(rules, steps) if len([step for step in steps if step.count]) > 1 else None


def _readies(rules: Rules, steps: list[Step]) -> "Told | None":
    last = steps[-1]
    is_for_the_stock = len(steps) > 1 and last.shows and not last.count
    code = "ready_shuffle" if rules.shuffles_ahead(last.before) else "ready"
    return {"code": code, "length": len(steps) - 1} if is_for_the_stock else None
