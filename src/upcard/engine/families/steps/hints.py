"""The hint in a game with steps. It reads the stock's top card, and no other that is hidden.

Hints cannot go round in circles: each takes from the stock, redeals, or is on the shortest way to
a card that goes up.
"""

from ...model.cards import KING, Card
from ...model.move import Move, MoveText
from ...model.position import Position
from ...rules.lookahead import card_moves, nearest_gain, written
from .rules import StepRules

_MOST_POSITIONS = 150
# For a waste pile. Fitted by play on deals from 10,000 on.
_BURIES, _COVERS, _FOLLOWS, _EMPTY, _EARLY = 125, 22, -283, 42, 7


def plan(rules: StepRules, position: Position) -> list[MoveText]:
    moves = card_moves(rules, position)
    ups = [move for move in moves if move[2].is_foundation and not move[0].is_foundation]
    if ups:
        line = [_cheapest(ups, [_cost_up(position, move) for move in ups])]
    elif position.stock:
        line = [_cheapest(moves, _costs_of_piles(rules, position))]
    else:
        line = nearest_gain(rules, position, lambda at: card_moves(rules, at), _MOST_POSITIONS)
    if not line and rules.stock.refusal(position) is None:
        line = [rules.stock_tap]
    return written(rules, position, line)


def chance(rules: StepRules, position: Position) -> float:
    """Without choices, a game is won if the last card to turn is of the last foundation's rank."""
    hidden = [card[0] for cards in position.piles for card in cards]
    return hidden.count(rules.ranks[-1][0]) / len(hidden) if hidden else 1.0


def _cheapest(moves: list[Move], costs: list[int]) -> Move:
    return moves[costs.index(min(costs))]


def _cost_up(position: Position, move: Move) -> int:
    """From the tallest column, to the foundation that is furthest behind."""
    source, _, target = move
    height = len(source.cards(position)) if source.kind == "column" else 0
    return len(target.cards(position)) - 16 * height


def _costs_of_piles(rules: StepRules, position: Position) -> list[int]:
    """A card should lie on cards that are needed after it, and best on the very next one."""
    coming = [rules.to_come(position, pile) for pile in rules.foundations]

    def waits(card: Card) -> list[int]:
        """For each foundation that still needs its rank, how many cards go up before it."""
        return [ranks.index(card[0]) for ranks in coming if card[0] in ranks]

    card, costs = position.stock[0], []
    own = waits(card)

    def blocks(under: Card) -> int:
        """In hundredths, the chance that this card is needed first."""
        later = waits(under)
        count = len([1 for mine in own for its in later if mine > its])
        return 100 * count // (len(own) * len(later))

    for cards in position.piles:
        if cards:
            shares = [blocks(under) for under in cards]
            follows = any(card[0] + cards[-1][0] in ranks for ranks in coming)
            costs.append((_BURIES * max(shares) + _COVERS * shares[-1]) // 100 + _FOLLOWS * follows)
        else:
            costs.append(_EMPTY + _EARLY * (KING - sum(own) // len(own)))
    return costs
