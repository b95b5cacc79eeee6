"""A game as the page plays it: an automatic finish is undone and redone as one step."""

from .cards import Move
from .game import Game
from .view import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .finish import FinishSearch

_POSITIONS_IN_A_SLICE = 25


class Table:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._finish_from: int | None = None  # where one undo goes from the end of a finish
        self._search: FinishSearch | None = None
        self._totals = [0]  # the score after each move, as far as it has been asked for

    def state(self) -> dict[str, object]:
        """The view, and the place in the history."""
        game = self.game
        return {
            "view": view(game.rules, game.position),
            "made": game.made,
            "finishFrom": self._finish_from,
        }

    def play(self, moves: list[Move]) -> dict[str, object]:
        del self._totals[self.game.made + 1 :]
        for move in moves:
            self.game.play(move)
        self._finish_from = None
        return self.seek(self.game.made)

    def resume(self, made: int, finish_from: int | None) -> dict[str, object]:
        """Goes back to a saved place, once the whole saved line has been played."""
        self._finish_from = finish_from if self.game.won else None
        return self.seek(made)

    def seek(self, made: int) -> dict[str, object]:
        self.game.seek(made)
        self._search = None
        return self.state()

    def undo(self) -> dict[str, object]:
        if self._finish_from is not None and self.game.won:
            return self.seek(self._finish_from)
        return self.seek(self.game.made - 1)

    def redo(self) -> dict[str, object]:
        made = self.game.made
        return self.seek(self.game.length if made == self._finish_from else made + 1)

    def view_at(self, made: int) -> dict[str, object]:
        """The view after an earlier or later move of the line."""
        game = self.game
        now = game.made
        game.seek(made)
        seen = view(game.rules, game.position)
        game.seek(now)
        return seen

    def score(self) -> int:
        """Shown as 0 while the true total is below it."""
        game, totals = self.game, self._totals
        positions, moves = game.positions, game.moves
        for made in range(len(totals), game.made + 1):
            points = game.rules.points(positions[made - 1], moves[made - 1], positions[made])
            totals.append(totals[-1] + points)
        return max(0, totals[game.made])

    def hint(self) -> Move | None:
        return self.game.hint()

    def look_for_finish(self) -> str:
        """Searches a little: "searching" (ask again), "none", "offered" or "automatic"."""
        from .finish import FinishSearch

        if self._search is None:
            self._search = FinishSearch(self.game.rules, self.game.position)
        if not self._search.advance(_POSITIONS_IN_A_SLICE):
            return "searching"
        if not self._search.line:
            return "none"
        return "automatic" if self.game.rules.finishes_itself else "offered"

    def finish(self) -> dict[str, object]:
        """Plays the finish that look_for_finish found, and adds its moves to the state."""
        line = (self._search and self._search.line) or []
        made = self.game.made
        self.play(line)
        # Undo must also take back the move that set it off, or it would start again.
        self._finish_from = made - 1 if self.game.rules.finishes_itself else made
        state = self.state()
        state["moves"] = line
        return state
