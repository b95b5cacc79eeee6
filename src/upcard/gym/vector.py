"""Many games at once, on the compiled tables where there is a batch for them."""

from typing import Any

import numpy as np
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ..api import UpcardError
from .batch import Batch, Outputs, is_compiled
from .engine_batch import EngineBatch
from .env import Info
from .observations import Bytes
from .task import Task

MOST_ENVS = 32_768  # which fit in WebAssembly's memory under any rules

Flags = NDArray[np.bool_]


class SolitaireVectorEnv(VectorEnv[Bytes, NDArray[np.int64], NDArray[Any]]):
    """It takes the settings of SolitaireEnv, and gives what so many of those would."""

    metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str = "klondike",
        *,
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Any,  # noqa: ANN401
    ) -> None:
        if not (isinstance(num_envs, int | np.integer) and 1 <= num_envs <= MOST_ENVS):
            raise UpcardError(f"num_envs must be from 1 to {MOST_ENVS}, not {num_envs!r:.40}")
        mode = AutoresetMode(autoreset_mode)
        if mode == AutoresetMode.DISABLED or settings.pop("render_mode", None):
            advice = 'give make_vec vectorization_mode="sync"'
            raise UpcardError(f"to render, or to disable the autoreset, {advice}")
        if steps := settings.pop("max_episode_steps", None):  # Gymnasium's name for it
            settings["max_moves"] = steps
        task = self._task = Task(game, **settings)
        self.num_envs, self.metadata = int(num_envs), self.metadata | {"autoreset_mode": mode}
        self.single_observation_space = task.observations.space
        self.single_action_space = task.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.layout, self.action_names = task.observations.layout, task.actions.names()
        self.deals = np.zeros(self.num_envs, np.int64)  # the numbers of the games in play
        self._batch = (Batch if is_compiled(task.rules) else EngineBatch)(task, self.num_envs)
        self._waiting = self.deals[:0]  # the numbers of the batch's questions
        self._ended = np.ones(self.num_envs, np.bool_)
        self._masks: NDArray[np.int8] | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Bytes, Info]:
        asked = self._task.asked_deals(options, self.num_envs)
        self._check_open()
        super().reset(seed=seed)
        self._batch.end_all()
        self._ended = np.ones(self.num_envs, np.bool_)
        self._supply(
            self._task.pick_deals(self.np_random, self.num_envs) if asked is None else asked
        )
        outputs = self._advance(None)
        return outputs.observations, self._info(outputs)

    def step(self, actions: NDArray[np.int64]) -> tuple[Bytes, NDArray[Any], Flags, Flags, Info]:
        self._check_reset()
        outputs = self._advance(self._task.checked(actions, (self.num_envs,)))
        results, info = outputs.results, self._info(outputs)
        rewards = results["won" if self._task.rewards_wins else "reward"].astype(np.float64)
        if self.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP and self._ended.any():
            ended, final = self._ended, np.full(self.num_envs, None)
            for index in np.flatnonzero(ended):
                final[index] = outputs.observations[index]
            outputs = self._advance(None)
            last = {name: ended if name[0] == "_" else each for name, each in info.items()}
            info = self._info(outputs)
            info |= {
                "final_obs": final,
                "_final_obs": ended,
                "final_info": last,
                "_final_info": ended,
            }
        terminated, truncated = results["terminated"] > 0, results["truncated"] > 0
        return outputs.observations, rewards, terminated, truncated, info

    def action_masks(self) -> Flags:
        return self._check_reset() > 0

    def close_extras(self, **_kwargs: Any) -> None:  # noqa: ANN401
        self._batch.close()

    def _check_open(self) -> None:
        if self.closed:
            raise ClosedEnvironmentError("the environment is closed")

    def _check_reset(self) -> NDArray[np.int8]:
        self._check_open()
        if self._masks is None:
            raise ResetNeeded("call reset() first")
        return self._masks

    def _supply(self, deals: NDArray[np.int64]) -> None:
        self._waiting = deals
        self._batch.supply(deals)

    def _advance(self, picks: NDArray[np.int64] | None) -> Outputs:
        unused, wanted = self._waiting[self._batch.dealt :], int(self._ended.sum())
        if len(unused) < wanted:
            more = self._task.pick_deals(self.np_random, wanted + self._batch.ahead - len(unused))
            self._supply(np.concatenate([unused, more]))
        outputs = self._batch.step(picks)
        results = outputs.results
        if wanted:
            self.deals = self.deals.copy()
            self.deals[self._ended] = self._waiting[results["deal"][self._ended]]
        self._ended = (results["terminated"] | results["truncated"]) > 0
        self._masks = outputs.masks
        return outputs

    def _info(self, outputs: Outputs) -> Info:
        results, everywhere = outputs.results, np.ones(self.num_envs, np.bool_)
        info = {"action_mask": outputs.masks, "won": results["won"] > 0}
        info["illegal"] = results["illegal"] > 0
        return info | {f"_{name}": everywhere for name in info}
