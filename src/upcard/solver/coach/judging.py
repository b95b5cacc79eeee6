"""Weighs the player's moves against the light bulb's, before any card that they show is seen."""

from ...engine.model.move import MoveText
from ...engine.model.position import Position
from ...engine.rules import Rules
from ..ask import count_unseen, has_luck
from ..bulb import fresh_plan, proved, quick_plan
from ..chances import Estimate, chance, estimate
from ..strengths import effort_of
from ..tables import MOST_BATCHES
from .contrasts import contrast
from .purposes import in_full
from .steps import foreseen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..bulb import Asking
    from .purposes import Told

# The network's own error is not in the samples' noise, so a loss must also be this large: in
# points, or where the chance is slim, as a share of it.
_POINTS, _SHARE, _LEAST_POINTS = 0.06, 1 / 3, 0.02
_STANDARD_ERRORS = 2
_FURTHER = 6
_COSTLY = 0.15  # a loss that must not be missed


def loss_beyond_noise(best: Estimate, played: Estimate) -> float:
    return max(0.0, best.chance - played.chance - _STANDARD_ERRORS * best.noise(played))


def is_mistake(best: Estimate, played: Estimate) -> bool:
    least = min(_POINTS, max(_LEAST_POINTS, _SHARE * best.chance))
    return best.chance - played.chance >= least and loss_beyond_noise(best, played) > 0


def outlook(rules: Rules, position: Position, *, short: bool = False) -> "Asking[Estimate | None]":
    """The bulb's plan and its chance. None where nothing is hidden and the prover cannot tell."""
    if rules.is_won(position):
        return Estimate([], 1.0, [])
    verdict, line = yield from proved(rules, position, short=short)
    if verdict != "unknown":
        return Estimate(line, float(verdict == "winnable"), [])
    if not has_luck(rules):
        return None
    plan = yield from fresh_plan(rules, position)
    plan = quick_plan(rules, position) if plan is None else plan
    if not plan:
        return Estimate([], (yield from chance(rules, position)) or 0.0, [])
    return (yield from estimate(rules, position, plan))


def worth(rules: Rules, position: Position, moves: list[MoveText]) -> "Asking[Estimate | None]":
    """The chance after some moves. If they show no card, the bulb's plan is added to them."""
    steps = foreseen(rules, position, moves)
    if steps[-1].shows:
        return (yield from estimate(rules, position, moves[: len(steps)]))
    found = yield from outlook(rules, steps[-1].after)
    return found and Estimate(moves + found.moves, found.chance, found.batches)


def second_look(
    rules: Rules, position: Position, best: Estimate, played: Estimate
) -> "Asking[tuple[Estimate, Estimate]]":
    """Weighs again where the noise may hide a costly mistake, and where there seems to be one."""
    effort: dict[str, int] = {}
    at_worst = best.chance - played.chance + _STANDARD_ERRORS * best.noise(played)
    if at_worst >= _COSTLY and not is_mistake(best, played):
        effort["batches"] = MOST_BATCHES
        best, played = yield from _again(rules, position, best, played, effort)
    usual = effort_of(rules, count_unseen(rules, position))
    if usual["played"] and best.batches and played.batches and is_mistake(best, played):
        # A short look takes work that was only put off for lost.
        effort["look_tables"] = _FURTHER * usual["look_tables"]
        best, played = yield from _again(rules, position, best, played, effort)
    return best, played


def _again(
    rules: Rules, position: Position, best: Estimate, played: Estimate, effort: dict[str, int]
) -> "Asking[tuple[Estimate, Estimate]]":
    """A chance that is proved has no batches, and stands."""
    if best.batches:
        best = (yield from estimate(rules, position, best.moves, **effort)) or best
    if played.batches:
        played = (yield from estimate(rules, position, played.moves, **effort)) or played
    return best, played


def fault(rules: Rules, position: Position, best: Estimate, played: Estimate) -> "Asking[Told]":
    """A mistake as the page tells it: both chances, the better `plan`, and `why` it is better."""
    plan = best.moves
    if not best.batches:  # a proof, whose line may wander
        plan = (yield from fresh_plan(rules, position)) or plan
    is_lost = not played.chance and not played.batches
    return {
        "best": best.chance,
        "played": played.chance,
        "plan": in_full(rules, position, plan),
        "why": "lost" if is_lost else contrast(rules, position, plan, played.moves),
    }
