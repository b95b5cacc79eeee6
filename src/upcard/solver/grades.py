"""How hard a deal is for the player, which sees no unseen card. The page runs this on MicroPython.

The player tries a deal at four weak strengths, and then as the light bulb. Like bulb.py's, each
function is a generator that yields its questions.
"""

from ..engine.model.deals import SplitMix64
from ..engine.model.move import MoveText
from ..engine.model.position import Position
from ..engine.rules import Rules
from .ask import count_unseen, for_the_player, for_the_prover, has_luck
from .bulb import fresh_plan, needs_no_thought, proved, quick_plan
from .strengths import model_of, plays_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .bulb import Asking

STRENGTHS = (8, 4, 2, 1)
_GRADES = ("hard", "medium", "medium", "easy", "easy")  # by how many of those win
_MOST_PLANS = 2000

# For each list of deals: the least and the most effort, and how often in 100 a move is made at
# random. Effort is the tables that a network weighs, or else the prover's nodes. They are set so
# that each grade gets its share of the deals that the bulb wins.
_USUAL = (16, 64, 10)
# fmt: off
_WEAK = {
    "klondike-1": (4, 32, 60),            "klondike-3": (8, 64, 12),
    "klondike-1-passes-1": (16, 100, 4),  "klondike-1-passes-3": (16, 64, 4),
    "klondike-3-passes-1": (16, 100, 3),  "klondike-3-passes-3": (16, 100, 1),
    "osmosis-1": (1, 1, 55),              "osmosis-3": (40, 200, 2),
    "bridesmaids-3": (40, 200, 4),        "spider-1": (20, 80, 14),
    "spider-2": (60, 600, 1),             "spider-4": (600, 2500, 0),
    "spiderette": (100, 800, 1),          "will-o-the-wisp": (60, 500, 1),
    "pyramid": (25, 100, 4),              "pyramid-passes-1": (60, 200, 1),
    "tripeaks": (16, 64, 6),              "golf": (20, 100, 5),
    "golf-wrap-1": (16, 64, 6),           "aces-up": (20, 100, 5),
    "forty-thieves": (60, 400, 1),        "canfield-1": (4, 32, 80),
    "canfield-3": (16, 64, 15),           "double-klondike-3": (4, 16, 80),
    "double-klondike-1": (4, 16, 85),     "yukon": (16, 64, 15),
    "russian": (16, 64, 20),              "scorpion": (16, 64, 10),
    "easthaven": (16, 64, 8),             "freecell-4": (48, 110, 0),
    "freecell-3": (50, 150, 0),           "freecell-2": (50, 660, 0),
    "freecell-1": (100, 1700, 0),         "black-hole": (20, 2000, 0),
    "simple-simon": (210, 550, 0),        "mrs-mop": (1000, 4500, 0),
    "bakers-game": (100, 600, 0),         "eight-off": (80, 250, 0),
    "seahaven": (70, 400, 0),             "beleaguered-castle": (190, 550, 0),
    "streets-and-alleys": (330, 2000, 0), "bakers-dozen": (110, 600, 0),
    "king-albert": (170, 650, 0),         "somerset": (140, 700, 0),
    "fan": (33, 110, 0),                  "gypsy": (100, 400, 0),
    "forty-and-eight": (24, 80, 1),       "josephine": (30, 200, 2),
    "wasp": (16, 64, 15),                 "whitehead": (16, 64, 8),
    "flower-garden": (500, 4000, 0),      "la-belle-lucie": (60, 600, 3),
    "cruel": (250, 700, 0),               "calculation": (100, 300, 0),
    "crescent": (3000, 10000, 0),         "accordion": (100, 700, 0),
    "gaps": (1000, 4000, 0),              "gaps-redeals-3": (400, 1500, 0),
    "gaps-redeals-0": (4000, 11000, 0),   "monte-carlo": (20, 80, 35),
}
# fmt: on


def _weak(rules: Rules, strength: int) -> tuple[int, int]:
    """The effort and the slips."""
    least, most, slips = _WEAK.get(rules.offers.deals.key if rules.offers.deals else "", _USUAL)
    return least + (most - least) * (strength - 1) // (STRENGTHS[0] - 1), slips


def _weak_plan(rules: Rules, position: Position, strength: int) -> "Asking[list[MoveText]]":
    effort = _weak(rules, strength)[0]
    if needs_no_thought(rules):
        return quick_plan(rules, position)  # as the bulb does
    if model_of(rules):
        return (yield for_the_player(rules, position, tables=effort, plans=1))[1]
    if plays_out(rules) and count_unseen(rules, position) > 1:
        weak = {"tables": effort, "samples": 2 + strength // 4, "rounds": 1}
        return (yield for_the_player(rules, position, **weak))[1]
    if count_unseen(rules, position) and not plays_out(rules):
        samples = 1 + strength // 2
        return (yield for_the_player(rules, position, samples=samples, rounds=1, nodes=effort))[1]
    return (yield for_the_prover(rules, position, effort, short=False))[1]


def wins_weakly(rules: Rules, strength: int) -> "Asking[bool]":
    position, slips, luck = rules.deal(), _weak(rules, strength)[1], SplitMix64(strength)
    for _ in range(_MOST_PLANS):
        if luck.next() % 100 < slips:
            legal = sorted(rules.legal_moves(position))
            plan = [legal[luck.next() % len(legal)]] if legal else []
        else:
            plan = yield from _weak_plan(rules, position, strength)
        for move in plan:
            position = rules.play(position, move)
        if not plan or rules.is_won(position):
            break
    return rules.is_won(position)


def bulb_wins(rules: Rules) -> "Asking[bool]":
    """It stops at the prover's verdict, as the bulb follows a winning line from there."""
    position = rules.deal()
    for _ in range(_MOST_PLANS):
        if rules.is_won(position):
            return True
        verdict = (yield from proved(rules, position, short=False))[0]
        if verdict != "unknown" or not has_luck(rules):
            return verdict == "winnable"
        plan = yield from fresh_plan(rules, position)
        plan = quick_plan(rules, position) if plan is None else plan
        if not plan:
            break
        for move in plan:
            position = rules.play(position, move)
    return False


def weak_grade(rules: Rules, wins: list[bool]) -> "Asking[str]":
    """`wins` has the results of any of the first strengths that have been tried."""
    for strength in STRENGTHS[len(wins) :]:
        if _GRADES[sum(wins)] == _GRADES[sum(wins) + len(STRENGTHS) - len(wins)]:
            break
        has_won = yield from wins_weakly(rules, strength)
        wins.append(has_won)
    return _GRADES[sum(wins)]


def grade(rules: Rules) -> "Asking[str]":
    """Of the rules' deal. One that the bulb loses is hard, whatever weaker play makes of it."""
    found = yield from weak_grade(rules, [])
    return found if found == "hard" or (yield from bulb_wins(rules)) else "hard"
