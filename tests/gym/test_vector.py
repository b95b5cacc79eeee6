"""The vector environment, move for move against the engine."""

import random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from samples import HOUSE_KINDS, KINDS, kind_name, random_rules
from sweep import SWEEP, sample

import upcard.gym  # noqa: F401
from upcard import UpcardError
from upcard.solver import solve

ID = "upcard/Solitaire-v0"
TWINS = {"packs": 2, "columns": [3] * 6, "reserve": 13, "open_reserve": True, "cells": 3}
MORE_RULES = [
    {"game": "house", "rules": rules}
    for rules in [
        TWINS | {"back": True, "build": "any"},
        *(random_rules(random.Random(n)) for n in range(100, 300 if SWEEP else 100)),
    ]
]


class Twins:
    """Steps a batch, and beside it an engine for each of its games."""

    def __init__(self, size, **settings):
        self.envs = gymnasium.make_vec(ID, num_envs=size, **settings)
        self.singles = [gymnasium.make(ID, **settings) for _ in range(size)]

    def reset(self, **how):
        seen, info = self.envs.reset(**how)
        self.ended = [True] * len(self.singles)
        self.check(None, seen, *np.zeros((3, len(seen))), info)

    def step(self, actions):
        self.check(actions, *self.envs.step(actions))

    def check(self, actions, seen, rewards, terminated, truncated, infos):
        for n, single in enumerate(self.singles):
            if self.ended[n]:
                own, info = single.reset(options={"deal": self.envs.deals[n]})
                outcome = [0, False, False]
            else:
                own, *outcome, info = single.step(actions[n])
            assert seen[n].tobytes() == own.tobytes(), single.game.to_record()
            assert [rewards[n], terminated[n], truncated[n]] == outcome
            assert all(np.array_equal(infos[name][n], info[name]) for name in info)
            self.ended[n] = any(outcome[1:])


@pytest.mark.parametrize(
    "kind",
    sample(KINDS + HOUSE_KINDS, 24, seed=1) + MORE_RULES,
    ids=lambda kind: kind_name(kind)[:30],
)
def test_random_play_is_the_engines(kind):
    steps = 1000 if SWEEP else 120
    twins, chance = Twins(2, max_moves=steps - 20, **kind), np.random.default_rng(1)
    twins.reset(seed=1)
    for step in range(steps):
        masks = twins.envs.action_masks() | (step % 25 == 0)  # with an illegal move now and then
        twins.step((masks * chance.random(masks.shape)).argmax(axis=1))


@pytest.mark.parametrize(
    "kind",
    sample([kind for kind in KINDS if SWEEP or kind.get("suits", 1) == 1], 14, seed=2),
    ids=kind_name,
)
def test_a_won_game_is_the_engines(kind):
    twins = Twins(1, max_moves=20_000, **kind)
    [single] = twins.singles
    for deal in range(1, 1000):
        twins.reset(options={"deal": [deal]})
        if line := solve(single.game, nodes=20_000).moves:
            break
    for move in line:
        twins.step([single.action_of(move)])
    assert single.game.won
    assert twins.ended == [True]


def played(seed, steps=60, **settings):
    envs = gymnasium.make_vec(ID, num_envs=300, game="golf", **settings)
    envs.reset(seed=seed)
    found = [(*envs.step(envs.action_masks().argmax(axis=1)), envs.deals) for _ in range(steps)]
    envs.close()
    return found


def test_a_seed_gives_the_same_games_and_no_deal_comes_twice():
    first, again, other = (played(seed, steps=400) for seed in (1, 1, 2))
    assert np.array_equal(first[-1][0], again[-1][0])
    assert not np.array_equal(first[-1][0], other[-1][0])
    ends = sum(step[2].sum() for step in first[:-1])
    assert len({deal for step in first for deal in step[-1].tolist()}) == 300 + ends > 5000


def test_a_game_can_be_dealt_anew_in_the_step_that_ends_it():
    late, early = (played(1, autoreset_mode=mode) for mode in ("NextStep", "SameStep"))
    step = next(n for n, each in enumerate(late) if each[2].any())
    game = late[step][2].argmax()
    seen, _, terminated, _, info, _ = early[step]
    assert terminated[game] and info["_final_obs"][game]  # noqa: PT018
    assert np.array_equal(info["final_obs"][game], late[step][0][game])
    assert np.array_equal(seen[game], late[step + 1][0][game])
    assert info["action_mask"][game].any()
    assert not info["final_info"]["action_mask"][game].any()


def test_bad_input_is_named_and_changes_nothing():
    with pytest.raises(UpcardError, match="num_envs"):
        gymnasium.make_vec(ID, num_envs=10**6)
    envs = gymnasium.make_vec(ID, num_envs=2, game="golf")
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    seen, _ = envs.reset(options={"deal": 7})
    for actions in ([0], [0, 8], [-1, 0], [0.0, 1.0], "ab"):
        with pytest.raises(UpcardError, match="2 integers from 0 to 7"):
            envs.step(actions)
    assert np.count_nonzero(envs.step([0, 0])[0] == 53) == np.count_nonzero(seen == 53) - 2
    envs.close()
    with pytest.raises(ClosedEnvironmentError):
        envs.step([0, 0])
