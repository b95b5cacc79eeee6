"""The environment of one game."""

import random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from samples import HOUSE_KINDS, KINDS, kind_name, with_unseen_cards_swapped
from sweep import sample

import upcard.gym  # noqa: F401
from upcard import Game, IllegalMoveError, RecordError, UpcardError
from upcard.engine.model.cards import DECK
from upcard.gym.observations import Observations
from upcard.solver import solve

every_kind = pytest.mark.parametrize(
    "kind", sample(KINDS + HOUSE_KINDS[:4], 24, seed=7), ids=kind_name
)


def make(**settings):
    return gymnasium.make("upcard/Solitaire-v0", **settings)


def cards_in(observation, part):
    return [None if n == 53 else DECK[n - 1] for n in observation[part] if n]


@every_kind
@pytest.mark.filterwarnings("error")
def test_gymnasium_finds_nothing_wrong(kind):
    check_env(make(**kind))


@every_kind
def test_the_mask_is_the_legal_moves_and_the_observation_the_view(kind):
    env, chance = make(**kind), random.Random(1)
    seen, info = env.reset(seed=1)
    env.action_space.seed(1)
    observations = Observations(env.game.rules)
    for _ in range(40):
        game, legal = env.game, np.flatnonzero(env.action_masks())
        assert sorted(map(env.move_of, legal)) == sorted(game.legal_moves())
        view = game.view()
        shown = [cards_in(seen, env.layout[pile.id]) for pile in observations.piles]
        talon = {"stock": view.stock, "waste": view.waste[::-1]}
        for pile, cards in zip(observations.piles, shown, strict=True):
            wanted = talon.get(pile.id, view.piles[pile.index][::-1] if view.piles else ())
            assert cards == list(wanted[:1] if pile.kind == "place" else wanted)
        swapped = with_unseen_cards_swapped(game.rules, game.position, chance)
        assert observations.of(game.rules, swapped).tolist() == seen.tolist()
        seen, *_, info = env.step(env.action_space.sample(info["action_mask"]))


@pytest.mark.parametrize(("reward", "total"), [("cards", 35), ("win", 1)])
def test_a_win_ends_the_episode_with_its_reward(reward, total):
    env = make(game="golf", reward=reward)
    env.reset(options={"deal": np.int64(9200020)})
    steps = [env.step(env.action_of(move)) for move in solve(env.game).moves]
    assert sum(step[1] for step in steps) == total
    assert [step[2] for step in steps] == [False] * (len(steps) - 1) + [True]
    assert steps[-1][4]["won"]
    assert Game.from_record(env.game.to_record()).won


def test_the_numbering_of_moves_is_fixed():
    assert make(game="golf").action_names == ["stock", *(f"{n} to F" for n in range(1, 8))]
    names = make(draw=3).action_names
    assert len(names) == 590
    assert [names[n] for n in (1, 2, 9, 11, 589)] == [
        "waste to F",
        "waste to 1",
        "1 to F",
        "2 cards of 1 to 2",
        "FS to 7",
    ]


def test_an_illegal_action_changes_nothing_but_counts_towards_truncation():
    env = make(max_moves=2)
    seen, _ = env.reset(seed=3)
    first, second = env.step(1), env.step(1)
    assert first[0].tolist() == seen.tolist()
    assert (first[1:4], first[4]["illegal"]) == ((0, False, False), True)
    assert second[3]
    with pytest.raises(IllegalMoveError, match=r"action 1 \(waste to F\) is not legal"):
        env.move_of(1)


def test_deals_come_from_the_range():
    env = make(game="golf", deals=range(10, 20, 5))
    deals = set()
    for seed in range(12):
        env.reset(seed=seed)
        deals.add(env.game.to_record()["deal"])
    assert deals == {10, 15}


def test_text_and_frames_show_the_table():
    text, frames = make(render_mode="ansi"), make(render_mode="rgb_array")
    for env in (text, frames):
        env.reset(options={"deal": 138})
    assert text.render() == str(Game(deal=138))
    before = frames.render()
    frames.step(0)
    assert before.shape == frames.render().shape == (540, 720, 3)
    assert (before != frames.render()).any()


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: make(game="gold"), RecordError, "golf"),
        (lambda: make(draw=2), RecordError, "draw"),
        (lambda: make(deal=7), TypeError, "reset"),
        (lambda: make(deals=range(5)), UpcardError, "from 1 to"),
        (lambda: make(reward="score"), UpcardError, "reward"),
        (lambda: make(max_moves=0), UpcardError, "max_moves"),
        (lambda: make().step(0), ResetNeeded, "reset"),
        (lambda: make().reset(options={"deal": 0}), UpcardError, "deal must"),
        (lambda: make().reset(options={"seed": 1}), UpcardError, "'seed'"),
    ],
)
def test_bad_input_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
