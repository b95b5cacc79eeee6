"""The page's questions about progress and goals. `data` is a goal's."""

from ..game import Game
from ..goals.goal import Goal, Step
from ..goals.progress import Work
from ..goals.search import GoalSearch
from ..model.move import MoveText

_POSITIONS_IN_A_SLICE = 60
_searches: dict[bool, tuple[object, GoalSearch]] = {}  # the bulb's and the coach's


def percent_done(game: Game, made: int) -> int:
    """After so many moves of the line, or at its end."""
    work = Work(game.rules, game.position_after(0))
    return work.percent_done(game.position_after(min(made, game.length)))


def _goal_and_step(game: Game, data: dict[str, object]) -> tuple[Goal, Step]:
    goal = Goal(game.rules, game.position_after(0), data)
    # Cards that go up by themselves may carry a turn past the limit. It is judged at the limit.
    made = min(game.made, goal.most) if goal.limit == "moves" else game.made
    return goal, Step.after(game.moves[:made], game.position_after(made))


def standing(game: Game, data: dict[str, object]) -> dict[str, object]:
    goal, step = _goal_and_step(game, data)
    state = "met" if goal.is_met(step) else "open" if goal.moves(step) else "missed"
    return {"state": state, "done": goal.done(step), "left": max(0, goal.left(step))}


def along(game: Game, data: dict[str, object], line: list[MoveText]) -> list[MoveText] | None:
    goal, step = _goal_and_step(game, data)
    return goal.along(step, line)


def rejoined(game: Game, data: dict[str, object], proof: list[MoveText]) -> list[MoveText] | None:
    goal, step = _goal_and_step(game, data)
    return goal.rejoined(step, proof)


def allows(game: Game, data: dict[str, object], move: MoveText) -> bool:
    goal, step = _goal_and_step(game, data)
    return goal.allows(step, move)


def search(game: Game, data: dict[str, object], blind: bool) -> dict[str, object]:
    """Searches a little further from where the game is."""
    asked = (game, game.moves, data)
    if blind not in _searches or _searches[blind][0] != asked:
        goal, step = _goal_and_step(game, data)
        _searches[blind] = (asked, GoalSearch(goal, step, blind=blind))
    found = _searches[blind][1]
    is_over = found.advance(_POSITIONS_IN_A_SLICE)
    return {"over": is_over, "met": found.is_met, "line": found.line}


def in_disguise(game: Game, number: int) -> object:
    from ..goals.disguise import disguised

    return disguised(game, number)
