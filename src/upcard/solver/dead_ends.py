"""Whether a game is stuck: the engine's proof, which compiled code takes over where it is long."""

from ..engine.game import Game
from ..engine.game.stuck import outcome, stuck_search
from .ask import PROVERS_BYTES, as_seen
from .prove import columns
from .runtime.interface import LOST
from .runtime.machine import program
from .solve import solve

_NODES_IF_NOTHING_IS_HIDDEN = 40_000  # as in web/src/features/coach/deadEnd.ts
_STEPS_IN_THE_ENGINE = 1500  # in which it finds any gain that is in sight
_MOST_TABLES = 10_000
_FOR_A_WIN_ALONE = (
    "safe_cards",
    "safe_builds",
    "keeps_sequences",
    "reserve_waits",
    "deadlocks",
)  # pruning rules


def is_stuck(game: Game) -> bool:
    rules, position = game.rules, game.position
    search = stuck_search(rules, position)
    may_be_long = rules.family == "columns" and not position.stock + position.waste
    if may_be_long and any(position.face_down) and not search.advance(_STEPS_IN_THE_ENGINE):
        with program("columns").machine(PROVERS_BYTES) as machine:
            question = columns.encode(rules, as_seen(rules, position), _FOR_A_WIN_ALONE)  # type: ignore[arg-type]
            machine.ask(question, _MOST_TABLES, PROVERS_BYTES)
            return machine.call("try_all") == LOST
    search.complete()
    found = outcome(position, search)
    if found == "if_unwinnable":
        return solve(game, nodes=_NODES_IF_NOTHING_IS_HIDDEN).verdict == "unwinnable"
    return found == "stuck"
