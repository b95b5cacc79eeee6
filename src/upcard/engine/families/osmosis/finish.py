"""The Osmosis finish: offered once the cards seen show that no move can lose the game.

Each ground for it outlasts every legal move, so an offer is never withdrawn.
"""

from ...model.cards import SUITS, Card
from ...model.move import MoveText, to_foundation
from ...model.position import Position
from ...rules import Rules
from ...rules.talon import order_is_known
from .rows import Rows, play_on, rows_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def search(rules: Rules, position: Position) -> "Iterator[list[MoveText] | None] | None":
    return _play_out(rules, position) if _is_settled(rules, position) else None


def _is_settled(rules: Rules, position: Position) -> bool:
    rows = position.foundations
    if len(rows[0]) + len(rows[1]) + len(rows[2]) == 39 and rows[3]:
        return True  # the last row takes whatever is left, wherever it lies
    if any(position.piles):
        return False
    if rules.reaches_every_card:
        return True
    talon = position.waste + position.stock
    takes = rows_of(position)
    if all(map(takes.extends, talon)):
        return True
    return order_is_known(rules, position) and _plays_from_its_end(talon, takes)


def _plays_from_its_end(talon: tuple[Card, ...], rows: Rows) -> bool:
    """The talon's last card is always in reach, whichever others are played first."""
    if len(rows.suits) < len(SUITS) - 1:
        return False
    for card in reversed(talon):
        if not rows.accepts(card):
            return False
        rows = rows.after(card)
    return True


def _play_out(rules: Rules, position: Position) -> "Iterator[list[MoveText] | None]":
    moves = [to_foundation(card) for pile in position.piles for card in reversed(pile)]
    for move in moves:
        position = rules.play(position, move)
    for line in play_on(rules, position):
        yield None if line is None else moves + line
