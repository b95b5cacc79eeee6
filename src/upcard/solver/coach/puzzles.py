"""Judges a try at a puzzle. Any moves will do that are not clearly worse than the bulb's."""

from ...engine.game import Game
from ...engine.model.move import MoveText
from ...engine.model.position import Position, cards_home
from ...engine.rules import Rules
from ...engine.rules.talon import order_is_known
from ..bulb import quick_plan
from ..chances import Estimate
from .judging import fault, is_mistake, outlook, second_look, worth
from .purposes import in_full
from .steps import foreseen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..bulb import Asking
    from .purposes import Told

MOST_MOVES_TO_HOLD = 12


def _is_proved(found: Estimate) -> bool:
    return found.chance == 1 and not found.batches


def moves_to_hold(rules: Rules, position: Position, line: list[MoveText]) -> int:
    """How many moves of a line it takes to get a card home; 0 if that is too far off."""
    for length, step in enumerate(foreseen(rules, position, line[:MOST_MOVES_TO_HOLD]), 1):
        if step.shows or cards_home(step.after) > cards_home(position):
            return length
    return 0


def posed(game: Game, start: int) -> "Asking[Told | None]":
    """The `goal`, and the `plan` that reaches it. None if nothing here is worth finding."""
    rules, position = game.rules, game.position_after(start)
    best = yield from outlook(rules, position, short=True)
    if not best or not best.moves:
        return None
    moves = [step.text for step in foreseen(rules, position, best.moves)]
    goal = "chance"
    if _is_proved(best):
        length = moves_to_hold(rules, position, moves)
        goal, moves = "home" if length else "hold", moves[: length or MOST_MOVES_TO_HOLD]
    plan = in_full(rules, position, moves)
    return {"goal": goal, "plan": plan, "knowsStock": order_is_known(rules, position)}


def tried(game: Game, start: int, goal: str) -> "Asking[Told]":
    """The moves since the start are "right", "wrong", or sound so far but "unfinished".

    A wrong try has a `sequel`: how the game goes on from it, as far as can be foreseen.
    """
    rules, position = game.rules, game.position_after(start)
    steps = foreseen(rules, position, [game.move_at(index) for index in range(start, game.made)])
    moves, last = [step.text for step in steps], steps[-1]
    best = yield from outlook(rules, position)
    follows = best and best.moves[: len(moves)] == moves
    played = best if follows else (yield from worth(rules, position, moves))
    if best and played:
        best, played = yield from second_look(rules, position, best, played)
    if best and played and is_mistake(best, played):
        told = yield from fault(rules, position, best, played)
        sequel = [] if last.shows else played.moves[len(moves) :] or _by_habit(rules, last.after)
        return dict(told, outcome="wrong", sequel=sequel, shows=last.shows)
    is_done = {
        "chance": bool(best and best.moves == moves),
        "home": cards_home(last.after) > cards_home(position),
        "hold": len({step.after for step in steps}) >= MOST_MOVES_TO_HOLD,
    }[goal]
    is_done = is_done or last.shows or rules.is_won(last.after)
    return {"outcome": "right" if is_done else "unfinished"}


def _by_habit(rules: Rules, position: Position) -> list[MoveText]:
    """The quick hints, which show how a lost game runs out of moves."""
    moves: list[MoveText] = []
    while len(moves) < MOST_MOVES_TO_HOLD:
        steps = foreseen(rules, position, quick_plan(rules, position))
        moves += [step.text for step in steps]
        if not steps or steps[0].shows:
            break
        position = steps[0].after
    return moves
