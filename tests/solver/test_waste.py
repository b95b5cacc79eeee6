"""Losses that the column prover sees in the waste. UPCARD_POSITIONS=3000 gives the full size."""

import random
from collections import Counter
from functools import cache, reduce

import pytest
from exhaustive import POSITIONS, can_win
from small_games import small_game

from upcard import Game
from upcard.engine.model.cards import RANKS, SUITS
from upcard.solver import solve
from upcard.solver.prove.columns import encode
from upcard.solver.prove.columns.waste import BURIED
from upcard.solver.runtime.compiler.cache import wasm_of
from upcard.solver.runtime.interface import LOST, PAUSED, WON
from upcard.solver.runtime.machine import Program, program


@cache
def _probe():
    return Program(wasm_of("tests.waste_probe"))


def is_buried(game, spare=0):
    with _probe().machine() as machine:
        machine.ask(encode(game.rules, game.position), 1, 1_000_000)
        return machine.call("probe", spare) == BURIED


def loses_the_easier_game(game):
    with _probe().machine() as machine:
        machine.ask(encode(game.rules, game.position), 1, 1_000_000)
        return machine.call("easier", 2000) == LOST


def search(game, nodes, early_nodes):
    """Whether it is won, or None if that is left open; and the line, which is replayed."""
    rules, position = game.rules, game.position
    with program("columns").machine() as machine:
        machine.ask(encode(rules, position, early_nodes=early_nodes), nodes, 30_000_000)
        while (outcome := machine.advance(100_000)) == PAUSED:
            pass
        line = machine.line() if outcome == WON else []
    assert rules.is_won(reduce(rules.play, line, position)) == (outcome == WON)
    return {WON: True, LOST: False}.get(outcome), line


def with_long_talon(seed):
    """A small game in its last pass, with many of its columns' cards moved to the talon."""
    rng = random.Random(seed)
    lift = rng.choice(["one", "one", "sequence", "suit", "any"])
    fields = {"build": "suit", "stock": "waste", "passes": 1, "reserve": 0, "lift": lift}
    record = small_game(seed, columns=[1] * rng.choice([2, 2, 3]), **fields).to_record()
    deal = record["deal"]
    talon = [*deal.get("waste", ()), *deal.get("stock", ())]
    deal["piles"] = [list(pile) for pile in deal["piles"]]
    deal.pop("face_down", None)
    for pile in deal["piles"]:
        talon += [pile.pop() for _ in range(rng.randint(len(pile) // 3, len(pile)))]
    rng.shuffle(talon)
    turned = max(rng.randint(0, len(talon)) for _ in range(2))
    deal["waste"], deal["stock"] = talon[:turned], talon[turned:]
    return Game.from_record(record)


def with_twins(seed):
    """Both copies of one suit's highest cards are out, since twins make the count hard."""
    rng = random.Random(seed)
    homes = [[rank + suit for rank in RANKS] for suit in sorted(SUITS * 2)]
    cards = [home.pop() for home in homes[:2] for _ in range(rng.randint(9, 13))]
    cards += [homes[2].pop() for _ in range(rng.randint(0, 9))]
    rng.shuffle(cards)
    piles = [[cards.pop() for _ in range(rng.randint(0, 4))] for _ in range(rng.randint(2, 3))]
    rules = {"packs": 2, "columns": [1] * len(piles), "build": "suit", "draw": 1, "passes": 1}
    rules |= {"lift": rng.choice(["one", "sequence"]), "back": rng.random() < 0.3}
    deal = {"piles": piles, "stock": cards[4:], "waste": cards[:4]}
    deal["foundations"] = [home for home in homes if home]
    return Game.from_record({"game": "house", "rules": rules, "deal": deal})


@pytest.mark.parametrize("small", [with_long_talon, with_twins])
def test_small_positions_get_the_verdict_of_a_plain_search(small):
    found = Counter()
    for seed in range(POSITIONS * 3):
        game = small(seed)
        is_won = search(game, 20_000, early_nodes=20_000)[0]
        truth = is_won or can_win(game.rules, game.position, most=150)
        assert truth in (is_won, None), game.to_record()
        if is_won is not None:
            assert search(game, 100_000, early_nodes=0)[0] == is_won, game.to_record()
            found[is_won, is_buried(game)] += 1
            found[is_won, "easier"] += loses_the_easier_game(game)
    assert found[True, True] == found[True, "easier"] == 0
    assert found[False, "easier"] > found[False, True]
    assert min(found[True, False], found[False, False], found[False, True]) > POSITIONS // 10


@pytest.mark.parametrize("name", ["forty-thieves", "josephine"])
def test_no_position_on_a_winning_line_is_proved_lost(name):
    close_calls = 0
    for deal in range(1, POSITIONS // 15):
        game = Game(name, deal=deal)
        for move in search(game, 20_000, early_nodes=20_000)[1]:
            assert not is_buried(game), game.to_record()
            assert not loses_the_easier_game(game), game.to_record()
            close_calls = close_calls or is_buried(game, spare=1)
            game.play(move)
    assert close_calls, "a count that is one too high must fail this test"


@pytest.mark.parametrize(
    ("name", "deal"),
    [("forty-thieves", 2_000_035), ("forty-thieves", 2_000_138), ("josephine", 2_000_120)],
)
def test_a_whole_deal_is_proved_lost(name, deal):
    assert solve(Game(name, deal=deal), nodes=300_000).verdict == "unwinnable"
