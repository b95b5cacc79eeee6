"""What the build compiles."""

from ..interface import GAVE_UP, WON
from ..search.exports import exports
from ..search.job import Job
from ..search.language import Struct, compiled, room
from .line import Columns, write_steps
from .runs import Runs, begin_runs, run_on
from .steps import list_steps
from .table import COLUMNS, Deal, read_deal
from .tidy import Line, tidy


class State(Struct):
    deal: Deal
    columns: Columns = room(COLUMNS)
    runs: Runs
    line: Line


@compiled
def _begin(job: Job, state: State) -> None:
    read_deal(job, state.deal)
    begin_runs(job, state.runs, state.deal)


@compiled
def _step(job: Job, state: State) -> int:
    outcome = run_on(job, state.runs)
    if outcome == WON:
        state.line.size = list_steps(state.runs.real, state.line.steps)
    return GAVE_UP if outcome == WON and not state.line.size else outcome


@compiled
def _write(job: Job, state: State) -> None:
    tidy(state.deal, state.line)
    write_steps(job, state.columns, state.line)


EXPORTS = exports(State, begin=_begin, step=_step, write=_write)
