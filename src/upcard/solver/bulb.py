"""The light bulb: which plan to follow. The page runs this on MicroPython.

Each function is a generator, which yields its questions and is sent their answers. So the page,
whose searches run in a worker, and hints.py share every line.
"""

from ..engine.game import Game, hints
from ..engine.model.move import MoveText
from ..engine.model.position import Position
from ..engine.rules import Rules
from .ask import as_seen, count_hidden, count_unseen, for_the_player, for_the_prover
from .strengths import model_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from .ask import Question

    T = TypeVar("T")
    Asking = Generator[Question, tuple[str, list[str]], T]  # an answer is a verdict and a line
    Plan = list[MoveText] | None  # empty if nothing helps, and None for the engine's quick hint

_NODES_TO_PROVE = 300_000
_NODES_BEFORE_THE_NETWORK = 30_000
_NODES_BEFORE_A_SHUFFLE = 60_000
_MOST_REMEMBERED = 4000  # positions


def is_open(rules: Rules, position: Position) -> bool:
    """Whether the cards seen leave only one way for the others to lie."""
    return count_unseen(rules, position) < 2 and rules.redeal != "shuffle"


def needs_no_thought(rules: Rules) -> bool:
    """Whether the quick hints play as well as any."""
    return not rules.has_choices or (rules.family == "osmosis" and rules.reaches_every_card)


def quick_plan(rules: Rules, position: Position) -> list[MoveText]:
    """The quick hint alone. Any moves after it only say what it is for."""
    return hints.plan(rules, position)[:1]


def proved(rules: Rules, position: Position, *, short: bool) -> "Asking[tuple[str, list[str]]]":
    """From the cards seen. So a win must need no shuffle, and no loss is sure before the last."""
    if rules.shuffles_ahead(position) and count_hidden(rules, position) < 2:
        stock, waste, piles, face_down, foundations, _ = position
        last = Position(stock, waste, piles, face_down, foundations, rules.stock.most_redeals or 0)
        verdict, line = yield for_the_prover(rules, last, _NODES_BEFORE_A_SHUFFLE, short=short)
        return verdict if line else "unknown", line
    if not is_open(rules, position):
        return "unknown", []
    nodes = _NODES_BEFORE_THE_NETWORK if model_of(rules) else _NODES_TO_PROVE
    return (yield for_the_prover(rules, position, nodes, short=short))


def fresh_plan(rules: Rules, position: Position) -> "Asking[Plan]":
    """The best plan from here, whatever came before."""
    if rules.is_won(position):
        return []
    verdict, line = yield from proved(rules, position, short=True)
    if verdict == "winnable":
        return line
    if needs_no_thought(rules) or (is_open(rules, position) and not model_of(rules)):
        return None
    verdict, line = yield for_the_player(rules, position)
    return None if verdict == "unknown" else line


class Bulb:
    """Keeps to the plans that it has given. A search from the middle of one might turn back."""

    def __init__(self) -> None:
        self._ahead: dict[object, list[MoveText]] = {}

    def plan_at(self, rules: Rules, position: Position) -> "Asking[Plan]":
        plan = self._ahead.get(_key(rules, as_seen(rules, position)))
        return plan or (yield from self._fresh(rules, position))

    def _fresh(self, rules: Rules, position: Position) -> "Asking[Plan]":
        return self.keep(rules, position, (yield from fresh_plan(rules, position)))

    def plan_in(self, game: Game, made: int) -> "Asking[Plan]":
        """After so many moves. A plan that they kept to is found again, as after a reload."""
        rules, position = game.rules, game.position_after(made)
        plan = self._ahead.get(_key(rules, as_seen(rules, position)))
        for start in _starts(game, made) if plan is None else []:
            plan = yield from _followed_since(game, start, made)
            if plan:
                return self.keep(rules, position, plan)
        return plan or (yield from self._fresh(rules, position))

    def keep(self, rules: Rules, position: Position, plan: "Plan") -> "Plan":
        if len(self._ahead) > _MOST_REMEMBERED:
            self._ahead = {}
        position = as_seen(rules, position)
        for index, move in enumerate(plan or []):
            self._ahead[_key(rules, position)] = (plan or [])[index:]
            position = rules.play(position, move)
        # An older plan that passed through its end would lead back from there.
        self._ahead[_key(rules, position)] = []
        return plan


def _key(rules: Rules, position: Position) -> object:
    return rules.name, str(rules.options), position


def _starts(game: Game, made: int) -> list[int]:
    """Where a plan may have begun: as the last card turned up.

    If the moves since then have gone in a circle, it may also have begun after a round number of
    them. So even a caller that forgets every plan comes to follow one to its end.
    """
    rules, start, tables = game.rules, made, set()
    unseen = count_unseen(rules, game.position_after(made))
    while start and count_unseen(rules, game.position_after(start - 1)) == unseen:
        start -= 1
    for index in range(start, made + 1):
        tables.add(game.position_after(index)[:-1])
    starts: list[int] = []
    since = made - start
    while since and len(tables) <= made - start:
        since &= since - 1
        starts.insert(0, start + since)
    return starts or [start] * (start < made)


def _followed_since(game: Game, start: int, made: int) -> "Asking[Plan]":
    """What is left of the plans from there, if the moves have kept to them."""
    while start < made:
        plan = yield from fresh_plan(game.rules, game.position_after(start))
        done = [game.move_at(index) for index in range(start, made)][: len(plan or [])]
        if not plan or plan[: len(done)] != done:
            break
        if len(plan) > len(done):
            return plan[len(done) :]
        start += len(plan)
    return None
