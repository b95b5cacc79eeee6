"""Tries every table that can be reached, until a card turns up."""

from ...runtime.exports import opener
from ...runtime.interface import GAVE_UP, JOB, PAUSED, WON
from ...runtime.job import HEAP, Job
from ...runtime.language import at, compiled, count
from ...tables.columns.game import read_game
from ...tables.columns.stacks import stack_at
from .explore import Explorer, explore, start_afresh


@compiled
def _begin(job: Job, explorer: Explorer) -> None:
    read_game(job, explorer.stacks.game)
    explorer.stacks.arena.start, explorer.stacks.arena.end = job.free, job.free + job.most_bytes


@compiled
def _face_down(explorer: Explorer) -> int:
    declared, table = explorer.stacks.game.declared, explorer.table
    cards = max(count(table.reserve) - 1, 0) * declared.stacked
    for column in range(declared.columns):
        cards += stack_at(table.columns[column]).hidden
    return cards


_open = opener(Explorer, _begin)


@compiled
def try_all() -> int:
    """LOST if no moves turn up a card or win."""
    job, explorer = at(Job, JOB)[0], at(Explorer, HEAP)[0]
    if not (_open(job) and start_afresh(explorer)):
        return GAVE_UP
    outcome, at_first = PAUSED, _face_down(explorer)
    while outcome == PAUSED and explorer.frontier.nodes < job.most_nodes:
        outcome = explore(explorer, explorer.frontier.nodes + 1)
        if _face_down(explorer) < at_first:
            return WON
    return outcome
