"""Dead games: the cards seen prove that no moves can turn up a card or win.

A family's search finds the empty line as its proof. It stays silent while a card can still go up,
as the player then has a move to make, and it never reads an unseen card.
"""

from ..model.position import Position
from ..rules import Rules
from ..rules.dead_end import TOO_MANY
from ..rules.search import Search


def stuck_search(rules: Rules, position: Position) -> Search:
    if rules.is_won(position) or rules.shuffles_ahead(position):
        return Search(None)
    return Search(rules.part("stuck").search(rules, position))


def outcome(position: Position, search: Search) -> str:
    """Of a search that is over: "stuck", "none", or "if_unwinnable".

    The last is for a table that hides nothing and has no gain in sight, but whose moves are too
    many to try here. The solver then sees no more than the player does.
    """
    if search.line is TOO_MANY and not any(position.face_down):
        return "if_unwinnable"
    return "stuck" if search.line == [] else "none"


def dead_end(rules: Rules, position: Position) -> str:
    search = stuck_search(rules, position)
    search.complete()
    return outcome(position, search)


def is_stuck(rules: Rules, position: Position) -> bool:
    """Without the solver's help."""
    return dead_end(rules, position) == "stuck"
