"""How often varied play that sees no hidden card wins a deal."""

from functools import cache

import numpy as np

from upcard import Game
from upcard.engine.cards import DECK
from upcard.engine.deals import SplitMix64
from upcard.solver.compiled import Words

from . import klondike, osmosis

RUNS = 100  # so that a count of wins is a percentage
_MOST_MOVES = 128  # a run has at most 52 that are not idle
_PLAYERS = {"klondike": klondike.play, "osmosis": osmosis.play}


def blind_wins(game: Game, seed: int = 0) -> int:
    """How many of the runs win a new game."""
    return int(np.count_nonzero(_PLAYERS[game.rules.family](game, luck(seed)) == len(DECK)))


@cache
def luck(seed: int) -> Words:
    """A random number for each move of each run, the same on any machine."""
    chance = SplitMix64(seed)
    return np.array(
        [[chance.next() for _ in range(_MOST_MOVES)] for _ in range(RUNS)], np.uint64
    ).view(np.int64)
