"""Runs a family's search within a budget, and checks its line against the engine."""

import time
from dataclasses import dataclass
from functools import reduce
from importlib import import_module
from threading import Event, Lock
from typing import Any, Literal, Protocol

from ..engine.cards import Move
from ..engine.errors import IllegalMoveError, UpcardError
from ..engine.game import Game
from ..engine.position import Position, is_won
from ..engine.rules import Rules
from .budget import Budget, BudgetSpentError

Verdict = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: list[Move]  # from the position to the win; empty unless it is winnable
    nodes: int
    ms: float  # the search alone, without compiling or writing out the line


class Family(Protocol):
    """What each subpackage offers."""

    def compile_all(self) -> None:
        """Compiles, or loads from the cache, all that the two functions below run."""

    def search(self, rules: Rules, position: Position, budget: Budget) -> object | None:
        """A plan that wins, or None after a complete search. May raise BudgetSpentError."""

    def write_line(self, rules: Rules, position: Position, plan: Any) -> list[Move]:  # noqa: ANN401
        """The plan as ordinary moves."""


_families: dict[str, Family] = {}
_compiling = Lock()


def prepare(family: str) -> Family:
    """A family's solver, compiled. The first call on a machine takes several seconds."""
    if family not in _families:
        with _compiling:
            module: Family = import_module(f".{family}", __package__)
            module.compile_all()
            _families[family] = module
    return _families[family]


def solve(
    game: Game,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    megabytes: float = 256,
    stop: Event | None = None,
) -> Solution:
    """Decides the position that a game has reached, which it leaves unchanged.

    "winnable" comes with moves that the engine has replayed to a win, and "unwinnable" only from a
    complete search. The verdict is "unknown" if the time, nodes or memory run out first, or if
    another thread sets `stop`. Without `seconds` or `stop`, the answer is the same on any machine.
    """
    for name, limit in (("seconds", seconds), ("nodes", nodes), ("megabytes", megabytes)):
        if limit is not None and not limit > 0:
            raise UpcardError(f"{name} must be above 0, not {limit}")
    rules, position = game.rules, game.position
    if is_won(position):
        return Solution("winnable", [], 0, 0.0)
    family = prepare(rules.family)
    began = time.perf_counter()
    budget = Budget(seconds, nodes, megabytes, stop)
    verdict: Verdict
    try:
        plan = family.search(rules, position, budget)
        verdict = "unwinnable" if plan is None else "winnable"
    except BudgetSpentError:
        plan, verdict = None, "unknown"
    ms = (time.perf_counter() - began) * 1000
    moves = [] if plan is None else family.write_line(rules, position, plan)
    if plan is not None and not _wins(rules, position, moves):
        raise RuntimeError(f"the solver's line does not win: please report {game.to_record()}")
    return Solution(verdict, moves, budget.nodes, ms)


def _wins(rules: Rules, position: Position, moves: list[Move]) -> bool:
    try:
        return is_won(reduce(rules.play, moves, position))
    except IllegalMoveError:
        return False
