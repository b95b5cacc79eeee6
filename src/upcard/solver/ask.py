"""Which compiled search answers about a position, and with what numbers.

The page runs this on MicroPython.
"""

from ..engine.model.cards import INDEX, Card
from ..engine.model.position import Position
from ..engine.rules import Rules
from ..engine.rules.talon import order_is_known
from .encoding import by_name, encode, solver_name
from .strengths import effort_of, model_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The search's name and its numbers; the player's `model`, or the prover's `nodes` and `short`.
    Question = dict[str, Any]

PROVERS_BYTES = 56_000_000  # as in the page, since a search that runs out of memory stops


def unseen_in_stock(rules: Rules, position: Position) -> int:
    return 0 if order_is_known(rules, position) else rules.piles[0].face_down(position)


def count_hidden(rules: Rules, position: Position) -> int:
    return sum(position.face_down) + unseen_in_stock(rules, position)


def count_unseen(rules: Rules, position: Position) -> int:
    """It falls whenever the player learns something, so a shuffle to come counts as ten cards."""
    shuffles = rules.redeals_left(position) or 0 if rules.shuffles_ahead(position) else 0
    return count_hidden(rules, position) + 10 * shuffles


def has_luck(rules: Rules) -> bool:
    """Whether a player has to choose without seeing a card or a shuffle."""
    is_shuffled = rules.stock.shuffles_table and bool(rules.stock.most_redeals)
    return rules.has_choices and (rules.hides_cards or is_shuffled)


def as_seen(rules: Rules, position: Position) -> Position:
    """The position with its unseen cards in the pack's order."""
    stock, waste, piles, face_down, foundations, redeals = position
    in_stock = unseen_in_stock(rules, position)
    shown = len(stock) - in_stock
    unseen: list[Card] = list(stock[shown:])
    for pile, hidden in zip(piles, face_down):
        unseen += pile[:hidden]
    unseen.sort(key=lambda card: INDEX[card])
    sorted_piles, start = [], in_stock
    for pile, hidden in zip(piles, face_down):
        sorted_piles.append(tuple(unseen[start : start + hidden]) + pile[hidden:])
        start += hidden
    stock = stock[:shown] + tuple(unseen[:in_stock])
    return Position(stock, waste, tuple(sorted_piles), face_down, foundations, redeals)


def player_numbers(rules: Rules, position: Position, changes: dict[str, int]) -> list[int]:
    """The question for the family's prover, with the player's effort after its options."""
    is_for_a_chance = changes.get("wanted_plans") == 0
    effort = effort_of(rules, count_unseen(rules, position), is_for_a_chance=is_for_a_chance)
    effort["unseen_stock"] = unseen_in_stock(rules, position)
    effort.update(changes)
    numbers = encode(rules, as_seen(rules, position), rules.family)
    if rules.shuffles_ahead(position):
        numbers[-1] = numbers[-2] = 0  # the seed
    end = 1 + numbers[0]
    return [numbers[0] + len(effort)] + numbers[1:end] + by_name(effort) + numbers[end:]


def for_the_player(rules: Rules, position: Position, **changes: int) -> "Question":
    numbers = player_numbers(rules, position, changes)
    return {"search": rules.family + "_player", "numbers": numbers, "model": model_of(rules)}


def for_the_prover(rules: Rules, position: Position, nodes: int, *, short: bool) -> "Question":
    numbers = encode(rules, position)
    return {
        "search": solver_name(rules, position),
        "numbers": numbers,
        "nodes": nodes,
        "short": short,
    }
