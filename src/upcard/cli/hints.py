"""`--hints`."""

from enum import StrEnum
from typing import Annotated

import typer

from ..engine.cards import Move
from ..engine.position import Position
from ..engine.rules import Rules


class Hints(StrEnum):
    QUICK = "quick"
    BEST = "best"

    def hint(self, rules: Rules, position: Position) -> Move | None:
        if self is Hints.BEST:
            from ..solver.hints import best_hint

            return best_hint(rules, position)
        from ..engine.hints import hint

        return hint(rules, position)


HintsOption = Annotated[
    Hints, typer.Option(help="The quick habits, or the search behind the page's light bulb.")
]
