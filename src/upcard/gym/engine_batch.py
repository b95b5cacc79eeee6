"""A batch on the engine's own rules, for games that have no compiled one."""

import numpy as np
from numpy.typing import NDArray

from ..engine.model.move import Move
from ..engine.model.position import Position
from ..engine.rules import Rules
from .batch import RESULT, Outputs
from .task import Task


class EngineBatch:
    """As `Batch`."""

    ahead = 0

    def __init__(self, task: Task, size: int) -> None:
        self._task = task
        self._games: dict[int, tuple[Rules, Position, dict[int, Move]]] = {}
        self._now = Outputs(
            np.zeros(size, RESULT),
            np.zeros((size, task.observations.size), np.uint8),
            np.zeros((size, len(task.actions.listed)), np.int8),
        )
        self._waiting: list[int] = []
        self.dealt = 0

    def close(self) -> None:
        self._games.clear()

    def supply(self, deals: NDArray[np.int64]) -> None:
        self._waiting, self.dealt = deals.tolist(), 0

    def end_all(self) -> None:
        self._now.results["terminated"] = 1

    def step(self, picks: NDArray[np.int64] | None) -> Outputs:
        results, observations, masks = self._now
        for index, result in enumerate(results):
            if result["terminated"] or result["truncated"]:
                game = self._task.dealt(self._waiting[self.dealt])
                results[index] = np.zeros((), RESULT)
                result["deal"], self.dealt = self.dealt, self.dealt + 1
                self._show(index, game.rules, game.position)
            elif picks is not None:
                self._play(index, int(picks[index]))
        return Outputs(results.copy(), observations.copy(), masks.copy())

    def _play(self, index: int, action: int) -> None:
        (rules, before, legal), result = self._games[index], self._now.results[index]
        after = rules.after(before, legal[action]) if action in legal else before
        result["illegal"] = action not in legal
        result["made"] += 1
        result["reward"] = rules.cards_cleared(after) - rules.cards_cleared(before)
        goes_on = self._show(index, rules, after)
        result["won"], result["terminated"] = rules.is_won(after), not goes_on
        result["truncated"] = goes_on and result["made"] >= self._task.max_moves

    def _show(self, index: int, rules: Rules, position: Position) -> bool:
        """True if a move is legal."""
        legal = self._task.actions.legal(rules, position)
        self._games[index] = rules, position, legal
        self._now.observations[index] = self._task.observations.of(rules, position)
        self._now.masks[index] = 0
        self._now.masks[index, list(legal)] = 1
        return bool(legal)
