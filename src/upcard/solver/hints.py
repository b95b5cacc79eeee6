"""The best hints, and the player's chance. Neither depends on an unseen card."""

from typing import TYPE_CHECKING, TypeVar

from ..engine.game import Game, hints
from ..engine.model.move import MoveText
from ..engine.model.position import Position
from ..engine.rules import Rules
from . import chances
from .ask import PROVERS_BYTES
from .bulb import Bulb, quick_plan
from .models import weights_of
from .runtime.interface import LOST, PAUSED, WON
from .runtime.machine import program

if TYPE_CHECKING:
    from .ask import Question
    from .bulb import Asking

T = TypeVar("T")

_NODES_IN_A_SLICE = 20_000  # so that Ctrl-C is met soon
_for_bare_positions = Bulb()


def answer(question: "Question") -> tuple[str, list[str]]:
    with program(question["search"]).machine(PROVERS_BYTES) as machine:
        if "model" in question:
            machine.load(weights_of(question["model"]))
        machine.ask(question["numbers"], question.get("nodes"), PROVERS_BYTES)
        outcome = PAUSED
        while outcome == PAUSED:
            outcome = machine.advance(_NODES_IN_A_SLICE)
        if outcome != WON:
            return "unwinnable" if outcome == LOST else "unknown", []
        while question.get("short") and machine.shorten():
            pass
        return "winnable", machine.line()


def answered(asking: "Asking[T]") -> T:
    try:
        question = next(asking)
        while True:
            question = asking.send(answer(question))
    except StopIteration as end:
        result: T = end.value
        return result


def plan_in(game: Game, kept: Bulb | None = None) -> list[MoveText]:
    """The best hint and the moves that follow it, up to the next card that turns up.

    `kept` is the bulb that gave the game's earlier hints. Empty if nothing helps.
    """
    plan = answered((kept or Bulb()).plan_in(game, game.made))
    return quick_plan(game.rules, game.position) if plan is None else plan


def best_plan(rules: Rules, position: Position) -> list[MoveText]:
    """For a position without its game. It keeps to the plans that this process has given.

    Where the quick hint stands in, the moves after the first only say what it is for.
    """
    plan = answered(_for_bare_positions.plan_at(rules, position))
    return hints.plan(rules, position) if plan is None else plan


def best_hint(rules: Rules, position: Position) -> MoveText | None:
    """A legal move that helps, or None. Following these ends, from any start."""
    return next(iter(best_plan(rules, position)), None)


def chance(rules: Rules, position: Position) -> float | None:
    """An estimate of how often the best hints win from here. None in a game that hides nothing."""
    return answered(chances.chance(rules, position))
