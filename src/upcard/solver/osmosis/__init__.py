"""The solver for Osmosis, Peek and Bridesmaids. See docs/solver-osmosis.md."""

from ...engine.game import Game
from .. import seen
from ..budget import Budget
from .decide import search
from .line import write_line

__all__ = ["compile_all", "search", "write_line"]


def compile_all() -> None:
    """Solves an easy deal, which runs every compiled function."""
    seen.compile_all()
    game = Game("osmosis", deal=2)
    plan = search(game.rules, game.position, Budget(None, None, 1, None))
    if plan:
        write_line(game.rules, game.position, plan)
