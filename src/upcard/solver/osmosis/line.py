"""Writes a plan out as ordinary moves."""

from ...engine.cards import DRAW, SUIT, Card, Move, to_foundation
from ...engine.osmosis import refusal, row_for
from ...engine.position import Position, is_won, top_cards
from ...engine.rules import Rules
from .decide import Plan
from .shorten import shortest_win


def write_line(rules: Rules, position: Position, plan: Plan) -> list[Move]:
    if plan.places is None:
        return min((_play(rules, position, each.suits, []) for each in plan.layouts), key=len)
    win = shortest_win(plan.layouts, plan.places)
    stock = position.waste + position.stock
    queue = [stock[place.bit_length() - 1] for place in win.places]
    return _play(rules, position, win.suits, queue)


def _play(rules: Rules, position: Position, suits: str, queue: list[Card]) -> list[Move]:
    """Plays each card as soon as it can go, except that those in the queue wait their turn."""
    moves = []
    while not is_won(position):
        move = DRAW
        for card in top_cards(position):
            if _fits(position, card, suits) and card not in queue[1:]:
                move = to_foundation(card)
                queue = queue[1:] if card in queue else queue
                break
        moves.append(move)
        position = rules.play(position, move)
    return moves


def _fits(position: Position, card: Card, suits: str) -> bool:
    return not refusal(position, card) and suits[row_for(position, card)] == SUIT[card]
