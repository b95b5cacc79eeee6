"""What each list holds. A game's list is named like its statistics, unless it says otherwise."""

from functools import cache
from itertools import count
from typing import Any, NamedTuple

from upcard import Game
from upcard.engine.catalogue import GAMES

NUMBERS_FOR_A_LIST = 200_000


class Plan(NamedTuple):
    key: str
    share: int  # of the time that making the lists takes
    days: int
    # Each list has its own numbers: two draws of one deal would give away each other's cards.
    first_graded: int
    first_daily: int

    def dealt(self, deal: int) -> Game:
        name, options = games_of(self.key)[0]
        return Game(name, deal=deal, **options)


@cache
def games_of(key: str) -> list[tuple[str, dict[str, Any]]]:
    """The games and options that deal from a list. The first is the one that is graded."""
    return [
        (game.name, options)
        for game in GAMES
        for options in game.variants()
        if (deals := game.offers(options).deals) and deals.key == key
    ]


_FIRST_PLANS = (
    Plan("klondike-1", 110, 7305, 1_000_001, 2_000_001),
    Plan("klondike-3", 80, 7305, 1_200_001, 2_200_001),
    Plan("osmosis-1", 8, 7305, 1_400_001, 2_400_001),
    Plan("osmosis-3", 16, 7305, 1_600_001, 2_600_001),
    Plan("bridesmaids-3", 6, 7305, 1_800_001, 2_800_001),
    Plan("klondike-1-passes-1", 14, 730, 3_000_001, 3_200_001),
    Plan("klondike-1-passes-3", 18, 1461, 3_400_001, 3_600_001),
    Plan("klondike-3-passes-1", 18, 730, 3_800_001, 4_000_001),
    Plan("klondike-3-passes-3", 18, 1461, 4_200_001, 4_400_001),
    Plan("freecell-4", 8, 3653, 4_600_001, 4_800_001),
    Plan("freecell-3", 3, 1461, 5_000_001, 5_200_001),
    Plan("freecell-2", 5, 730, 5_400_001, 5_600_001),
    Plan("freecell-1", 5, 730, 5_800_001, 6_000_001),
    Plan("spider-1", 60, 1461, 6_200_001, 6_400_001),
    Plan("spider-2", 70, 1461, 6_600_001, 6_800_001),
    Plan("spider-4", 80, 730, 7_000_001, 7_200_001),
)

# Each list's share. It has the next 400,000 numbers, so a new one goes at the end.
_LATER_PLANS = {
    "pyramid": 40,
    "pyramid-passes-1": 24,
    "tripeaks": 36,
    "golf": 14,
    "golf-wrap-1": 10,
    "black-hole": 3,
    "aces-up": 14,
    "yukon": 16,
    "russian": 10,
    "scorpion": 10,
    "canfield-3": 10,
    "canfield-1": 8,
    "double-klondike-3": 12,
    "double-klondike-1": 10,
    "easthaven": 10,
    "forty-thieves": 20,
    "spiderette": 14,
    "simple-simon": 2,
    "mrs-mop": 5,
    "bakers-game": 2,
    "eight-off": 2,
    "seahaven": 2,
    "beleaguered-castle": 2,
    "streets-and-alleys": 2,
    "bakers-dozen": 2,
    "king-albert": 2,
    "somerset": 2,
    "fan": 2,
    "will-o-the-wisp": 12,
    "gypsy": 14,
    "forty-and-eight": 14,
    "josephine": 14,
    "wasp": 6,
    "whitehead": 8,
    "flower-garden": 4,
    "la-belle-lucie": 8,
    "cruel": 2,
    "calculation": 24,
    "crescent": 8,
    "clock": 0,  # which has daily deals, but no grades
    "gaps": 16,
    "gaps-redeals-3": 10,
    "gaps-redeals-0": 8,
    "accordion": 2,
    "monte-carlo": 8,
}

PLANS = _FIRST_PLANS + tuple(
    Plan(key, share, 731, first, first + NUMBERS_FOR_A_LIST)
    for first, (key, share) in zip(count(8_000_001, 400_000), _LATER_PLANS.items())
)
