"""Writes a plan out as ordinary moves."""

from ...engine.cards import DRAW, Card, Move, to_foundation
from ...engine.osmosis import refusal, row_for
from ...engine.position import Position, is_won, top_cards
from ...engine.rules import Rules
from .decide import Plan


def write_line(rules: Rules, position: Position, plan: Plan) -> list[Move]:
    if plan.places is None:
        return min((_play(rules, position, each.suits, None) for each in plan.layouts), key=len)
    stock = position.waste + position.stock
    cards = [stock[place.bit_length() - 1] for place in plan.places]
    return _play(rules, position, plan.layouts[0].suits, cards)


def _play(rules: Rules, position: Position, suits: str, queue: list[Card] | None) -> list[Move]:
    """Plays every card as soon as it can go, but for stock cards that must wait in the queue."""
    waiting = queue or []
    moves = []
    while not is_won(position):
        move = DRAW
        for card in top_cards(position):
            if card not in waiting[1:] and _fits(position, card, suits):
                move = to_foundation(card)
                waiting = [other for other in waiting if other != card]
                break
        moves.append(move)
        position = rules.play(position, move)
    return moves


def _fits(position: Position, card: Card, suits: str) -> bool:
    return not refusal(position, card) and suits[row_for(position, card)] == card[1]
