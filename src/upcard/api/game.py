"""The public `Game`."""

import os
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ..engine import game as engine
from ..engine.game.score import score_of
from ..engine.model.errors import UpcardError
from ..engine.model.move import MoveText
from ..engine.model.position import Position
from .links import LOCAL_SITE, link

if TYPE_CHECKING:
    from ..solver.bulb import Bulb
    from .view import View


class Game(engine.Game):
    """One game of solitaire. A call that raises leaves it unchanged."""

    _scored: tuple[int, Position, int] | None = None  # the last score, and where it was
    _bulb: "Bulb | None" = None

    def view(self) -> "View":
        """What the player has seen. It leads to no hidden card and no deal number."""
        from .view import View

        return View(self.rules, self.position, score=self.score)

    def hint(self, *, best: bool = False) -> MoveText | None:
        """A good move, judged only by cards that the player has seen. None if nothing helps.

        With `best` it is the light bulb's, which takes a search.
        """
        if not best:
            return super().hint()
        from ..solver.bulb import Bulb
        from ..solver.hints import plan_in

        self._bulb = self._bulb or Bulb()
        return next(iter(plan_in(self, self._bulb)), None)

    def stuck(self) -> bool:
        """True only if the cards seen prove that no moves can turn up a card or win."""
        from ..solver.dead_ends import is_stuck

        return is_stuck(self)

    @property
    def score(self) -> int | None:
        """As the page shows it, or None if the game keeps none."""
        if self.rules.declared.score in (None, "cards_done"):
            return score_of(self, [])
        scores, at = self.rules.part("scores"), self.position_after
        made, position, total = self._scored or (0, None, 0)
        # A player asks after every move, so only the moves since then are added up.
        if made > self.length or at(made) is not position:
            made, total = 0, scores.first_score(self.rules, at(0))
        sign = 1 if made < self.made else -1
        for index in range(*sorted((made, self.made))):
            total += sign * scores.points(self.rules, at(0), at(index), at(index + 1))
        self._scored = self.made, self.position, total
        return total

    def url(self, base: str = LOCAL_SITE) -> str:
        """A link that opens the game and its moves on the site at `base`."""
        return link(self.to_record(), base)

    def __str__(self) -> str:
        return str(self.view())

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()


def read_games(
    path: str | os.PathLike[str], on_error: Callable[[UpcardError], object] | None = None
) -> Iterator[Game]:
    """The games of a record file, each read when it is asked for.

    A faulty record raises its error, unless `on_error` is given: that is then called with the
    error, and reading goes on. A file that cannot be read raises OSError.
    """
    from ..records import files

    with open(path, "rb") as file:  # noqa: PTH123
        for found in files.games_in_stream(file):
            if isinstance(found, engine.Game):
                yield Game.copy_of(found)
            elif on_error is None:
                raise found
            else:
                on_error(found)
