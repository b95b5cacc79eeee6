"""Dead games: the cards seen prove that no moves can turn up a card or win.

A game's search finds the empty line as its proof. It stays silent while a card can still go up, as
the player then has a move to make, and it never reads an unseen card.
"""

from .cards import DRAW
from .game_type import family_module
from .position import Position, cards_home
from .rules import Rules
from .search import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .search import Steps

_PLAYED_FROM = ("column", "reserve", "cell")


def stuck_search(rules: Rules, position: Position) -> Search:
    if not rules.offers.stuck or rules.is_won(position):
        return Search(None)
    return Search(family_module(rules.family, "stuck").search(rules, position))


def is_stuck(rules: Rules, position: Position) -> bool:
    return stuck_search(rules, position).complete() is not None


def try_every_move(rules: Rules, start: Position, most: int) -> "Steps":
    """The proof for a game without a waste, if the moves lead to at most so many positions."""

    def key(position: Position) -> tuple[object, ...]:
        # Piles of a kind can change places.
        piles = zip(kinds, position.face_down, position.piles)
        return tuple(sorted([(kind, hidden, cards[hidden:]) for kind, hidden, cards in piles]))

    kind_at = {pile.index: pile.kind for pile in rules.piles if pile.kind in _PLAYED_FROM}
    kinds = [kind_at[index] for index in range(len(start.piles))]
    home, queue, seen = cards_home(start), [start], {key(start)}
    for position in queue:
        yield from [None] * len(kinds)  # listing the moves takes as long as making this many
        for move in rules.legal_moves(position):
            after = rules.play(position, move)
            if move == DRAW or after.face_down != start.face_down or cards_home(after) > home:
                return
            if (known := key(after)) not in seen:
                if len(seen) == most:
                    return
                seen.add(known)
                queue.append(after)
            yield None
    yield []
