"""A sliding game's hint: the first move of the best line that a short search finds.

Hints cannot go round in circles. A pair leaves for good, and so does a pile. A card moves to a gap
again only after the one below it in its suit has, and no hint takes a two off a row's start.
"""

from ...model.cards import KING, RANKS
from ...model.move import DRAW, Move, MoveText
from ...model.position import Position
from ...rules.lookahead import best_line, nearest_gain, written
from .gaps import GapRules
from .pairs import TouchingRules
from .places import SlidingRules
from .stacks import StackRules

_MOST_POSITIONS = 200


def plan(rules: SlidingRules, position: Position) -> list[MoveText]:
    if isinstance(rules, GapRules):
        line = _into_gaps(rules, position)
    elif isinstance(rules, StackRules):
        line = _onto_piles(rules, position)
    else:
        assert isinstance(rules, TouchingRules)
        line = _in_pairs(rules, position)
    if not line and rules.stock.piles and rules.stock.refusal(position) is None:
        return [DRAW]
    return written(rules, position, line)


def _into_gaps(rules: GapRules, start: Position) -> list[Move]:
    def moves(position: Position) -> list[Move]:
        return [
            move for move in rules.tries(position) if move[0].index % KING or move[2].index % KING
        ]

    def worth(position: Position) -> int:
        return 3 * rules.cards_done(position) + len(moves(position))

    line, end = best_line(rules, start, moves, worth, _MOST_POSITIONS)
    if rules.cards_done(end) > rules.cards_done(start):
        return line
    # Moves that put no more cards in order are not worth making.
    return nearest_gain(rules, start, moves, _MOST_POSITIONS)


def _onto_piles(rules: StackRules, start: Position) -> list[Move]:
    """The four cards of one rank are kept uncovered and near the end, to sweep up the rest."""
    tops = [cards[-1][0] for cards in start.piles if cards]
    places = [[at for at, top in enumerate(tops) if top == rank] for rank in RANKS]
    sweeper = max([(len(each), sum(each), rank) for each, rank in zip(places, RANKS)])[2]

    def worth(position: Position) -> int:
        count = len(position.piles) - rules.cards_done(position)
        own = [at for at, cards in enumerate(position.piles[:count]) if cards[-1][0] == sweeper]
        behind = count * len(own) - sum(own)
        return 40 * len(own) * (count > 8) - behind + len(rules.tries(position)) - 3 * count

    return best_line(rules, start, rules.tries, worth, _MOST_POSITIONS)[0]


def _in_pairs(rules: TouchingRules, start: Position) -> list[Move]:
    """While the stock lasts, the lines end where it would deal."""
    moves = rules.tries if start.stock else rules.moves

    def worth(position: Position) -> int:
        return 4 * rules.cards_done(position) + len(rules.tries(rules.closed(position)))

    return best_line(rules, start, moves, worth, _MOST_POSITIONS // (4 if start.stock else 1))[0]
