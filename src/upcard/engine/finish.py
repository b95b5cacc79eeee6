"""The automatic finish: the moves that win a game in which nothing is left to decide."""

from .cards import Move
from .position import Position, is_won
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class FinishSearch:
    """A search that runs in slices, so that the page stays responsive.

    Once `advance` returns True, `line` is the finish, or None if there is none in reach.
    """

    def __init__(self, rules: Rules, position: Position) -> None:
        self.line: list[Move] | None = None
        self._search = _search(rules, position)

    def advance(self, positions: int) -> bool:
        """Tries up to this many more positions. True when the search is over."""
        if self._search is None:
            return True
        for line in self._search:
            if line is not None:
                self.line = line
                break
            positions -= 1
            if positions <= 0:
                return False
        self._search = None
        return True


def finish(rules: Rules, position: Position) -> list[Move] | None:
    """The moves of the automatic finish, or None. Unlike a hint, it may read the stock."""
    search = FinishSearch(rules, position)
    while not search.advance(1000):
        pass
    return search.line


def _search(rules: Rules, position: Position) -> "Iterator[list[Move] | None] | None":
    # This runs after every move, so the searches are imported only when one applies.
    if is_won(position):
        return None
    if rules.family == "klondike":
        if any(position.face_down):
            return None
        from .hints.ending import search_ending
        from .hints.table import table_of

        return search_ending(table_of(position, rules.draw, with_stock=True))
    from .hints.settled import search

    return search(rules, position)
