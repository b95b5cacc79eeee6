"""How often the light bulb wins from a position, or after a plan.

The page runs this on MicroPython. The functions are generators, as in bulb.py.
"""

import math

from ..engine.game.stuck import stuck_search
from ..engine.model.move import DRAW, MoveText
from ..engine.model.position import Position
from ..engine.rules import Rules
from .ask import as_seen, count_hidden, count_unseen, for_the_player, has_luck, unseen_in_stock
from .bulb import fresh_plan, proved
from .strengths import calibration_of, plays_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .bulb import Asking

LEAST_CHANCE = 0.01
_POSITIONS_TO_SEE_A_DEAD_END = 100
_OTHER_PLANS = {"wanted_plans": 24, "plans": 24, "alike": 8, "margin": 2500, "rounds": 0}


class Estimate:
    """A plan's chance, judged before the card that it turns up is seen."""

    def __init__(self, moves: list[MoveText], chance: float, batches: list[float]) -> None:
        self.moves, self.chance = moves, chance
        self.batches = batches  # the chance by each part of the samples; none if it is proved

    def noise(self, other: "Estimate") -> float:
        """The standard error of the difference. Plans from one position share their samples.

        It leaves out the network's own error.
        """
        size = max(len(self.batches), len(other.batches), 2)
        mine, theirs = self.batches or [0] * size, other.batches or [0] * size
        gaps = [one - two for one, two in zip(mine, theirs)]
        mean = sum(gaps) / size
        return math.sqrt(sum([(gap - mean) ** 2 for gap in gaps]) / (size - 1) / size)


def _before_the_card_shows(
    rules: Rules, position: Position, moves: list[MoveText]
) -> tuple[Position, bool]:
    """Where the moves lead, up to the first that shows a card; and whether that taps the stock."""
    position, unseen = as_seen(rules, position), count_unseen(rules, position)
    for move in moves:
        after = rules.play(position, move)
        if count_unseen(rules, after) < unseen:
            if move == DRAW:
                return position, True
            hidden = [min(count, len(pile)) for count, pile in zip(position.face_down, after.piles)]
            return Position(after[0], after[1], after[2], tuple(hidden), after[4], after[5]), False
        position = after
    return position, False


def evidence(
    rules: Rules, position: Position, moves: list[MoveText], **effort: int
) -> "Asking[list[list[float]]]":
    """What calibrations.py weighs: from all the samples, and then from each batch of them."""
    end, draws = _before_the_card_shows(rules, position, moves)
    # Where it is free, the bulb looks through the stock next. The network knows little else.
    is_free = rules.family == "columns" and rules.draw and not rules.passes
    draws = draws or bool(is_free and unseen_in_stock(rules, end))
    if plays_out(rules) and not draws:  # an open stock's next card is not seen yet either
        effort["unseen_stock"] = min(unseen_in_stock(rules, position), len(end.stock))
    line = (yield for_the_player(rules, end, wanted_plans=0, then_draws=draws, **effort))[1]
    played, solved = ([int(n) for n in line[first::2]] for first in (0, 1)) if line else ([], [])
    shares = list(zip(played, solved))
    means = [(sum(played) // len(played), sum(solved) // len(solved))] if line else []
    tens = [count_unseen(rules, position) / 10]
    return [
        [1.0] + [math.log((n + 20) / (10_020 - n)) for n in both] + tens for both in means + shares
    ]


def _verdict(rules: Rules, position: Position) -> "Asking[str]":
    if rules.is_won(position):
        return "winnable"
    return (yield from proved(rules, position, short=False))[0]


def estimate(
    rules: Rules, position: Position, moves: list[MoveText], **effort: int
) -> "Asking[Estimate | None]":
    """None in a game that hides nothing, if the prover cannot tell."""
    end = position
    for move in moves if count_hidden(rules, position) < 2 else []:
        end = rules.play(end, move)
    is_shuffled = rules.shuffles_ahead(position) and end.redeals > position.redeals
    verdict = "unknown" if is_shuffled else (yield from _verdict(rules, end))
    if verdict != "unknown":
        return Estimate(moves, float(verdict == "winnable"), [])
    found = (yield from evidence(rules, position, moves, **effort)) if has_luck(rules) else []
    weights = calibration_of(rules)
    odds = [sum([weight * each for weight, each in zip(weights, known)]) for known in found]
    chances = [min(max(1 / (1 + math.exp(-each)), LEAST_CHANCE), 1 - LEAST_CHANCE) for each in odds]
    return Estimate(moves, chances[0], chances[1:]) if chances else None


def chance(rules: Rules, position: Position) -> "Asking[float | None]":
    """In hundredths, and 0 or 1 only where that is proved. None in a game that hides nothing."""
    if not has_luck(rules):
        return None
    verdict = yield from _verdict(rules, position)
    if verdict != "unknown":
        return float(verdict == "winnable")
    plan = yield from fresh_plan(rules, position)
    if plan == []:
        search = stuck_search(rules, position)
        search.advance(_POSITIONS_TO_SEE_A_DEAD_END)
        return 0.0 if search.line == [] else LEAST_CHANCE
    found = yield from estimate(rules, position, plan or [])
    if found and not found.batches and not found.chance:
        return LEAST_CHANCE  # the plan is lost, but another might not be
    return round(100 * found.chance) / 100 if found else None


def overlap(one: list[MoveText], other: list[MoveText]) -> float:
    mine, theirs = set(one), set(other)
    return len(mine & theirs) / len(mine | theirs)


def ranked_plans(rules: Rules, position: Position, most: int = 3) -> "Asking[list[Estimate]]":
    """The bulb's plan, and then others with other moves, the likeliest first."""
    best = yield from fresh_plan(rules, position)
    if not best:
        return []
    line = (yield for_the_player(rules, position, **_OTHER_PLANS))[1] if most > 1 else []
    others = [words.split() for words in " ".join(line).split(" 00000 ")] if line else []
    plans = [best]
    # First the plans that have little in common with those chosen, and only then their variations.
    for shared in (0.5, 1):
        for plan in others:
            if plan and len(plans) < most and max([overlap(plan, p) for p in plans]) < shared:
                plans.append(plan)
    ranked = []
    for plan in plans:
        found = yield from estimate(rules, position, plan)
        ranked += [found] if found else []
    return ranked[:1] + sorted(ranked[1:], key=lambda each: -each.chance)
