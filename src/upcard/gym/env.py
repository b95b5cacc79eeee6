"""One game at a time, on the engine."""

from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ..api import Game, IllegalMoveError, UpcardError
from ..engine.model.move import Move, MoveText
from .observations import Bytes
from .task import Task

Info = dict[str, Any]
RENDER_MODES = ["ansi", "rgb_array"]


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *RENDER_MODES):
        raise UpcardError(f'render_mode must be "ansi" or "rgb_array", not {render_mode!r:.40}')
    return render_mode


class SolitaireEnv(Env[Bytes, np.int64]):
    """`settings` are a record's options, and `deals`, `reward` and `max_moves`."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: str = "klondike",
        *,
        render_mode: str | None = None,
        **settings: Any,  # noqa: ANN401
    ) -> None:
        task = self._task = Task(game, **settings)
        self.render_mode = checked_mode(render_mode)
        self.observation_space, self.action_space = task.observations.space, task.action_space
        self.layout, self.action_names = task.observations.layout, task.actions.names()
        self._game: Game | None = None
        self._legal: dict[int, Move] = {}
        self._steps = 0

    @property
    def game(self) -> Game:
        """A copy of the game in play, which holds the unseen cards too."""
        return self._in_play().copy()

    def _in_play(self) -> Game:
        if self._game is None:
            raise ResetNeeded("call reset() first")
        return self._game

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Bytes, Info]:
        deals = self._task.asked_deals(options, 1)
        super().reset(seed=seed)
        [deal] = self._task.pick_deals(self.np_random, 1) if deals is None else deals
        self._game, self._steps = self._task.dealt(deal), 0
        return self._look(illegal=False)

    def step(self, action: int | np.int64) -> tuple[Bytes, float, bool, bool, Info]:
        game, move = self._in_play(), self._legal.get(int(self._task.checked(action, ())))
        before = game.rules.cards_cleared(game.position)
        if move:
            game.play(game.rules.written(game.position, move))
        self._steps += 1
        observation, info = self._look(illegal=not move)
        cleared = game.rules.cards_cleared(game.position) - before
        reward = bool(move and game.won) if self._task.rewards_wins else cleared
        is_cut = self._steps >= self._task.max_moves and bool(self._legal)
        return observation, float(reward), not self._legal, is_cut, info

    def _look(self, *, illegal: bool) -> tuple[Bytes, Info]:
        game, task = self._in_play(), self._task
        self._legal = task.actions.legal(game.rules, game.position)
        mask = self.action_masks().view(np.int8)  # which Discrete.sample wants
        info = {"action_mask": mask, "won": game.won, "illegal": illegal}
        return task.observations.of(game.rules, game.position), info

    def action_masks(self) -> NDArray[np.bool_]:
        self._in_play()
        mask = np.zeros(len(self.action_names), np.bool_)
        mask[list(self._legal)] = True
        return mask

    def move_of(self, action: int) -> MoveText:
        """A legal action, as a record writes it."""
        game, number = self._in_play(), int(self._task.checked(action, ()))
        if number not in self._legal:
            raise IllegalMoveError(
                f"action {number} ({self.action_names[number]}) is not legal now"
            )
        return game.rules.written(game.position, self._legal[number])

    def action_of(self, move: MoveText) -> int:
        """The inverse of `move_of`. Raises IllegalMoveError with the cause."""
        game = self.game
        game.play(move)
        return {self.move_of(number): number for number in self._legal}[game.moves[-1]]

    def render(self) -> Any:  # noqa: ANN401
        if self.render_mode == "rgb_array":
            from .frames import frame_of

            return frame_of(self._in_play())
        return str(self._in_play()) if self.render_mode else None
