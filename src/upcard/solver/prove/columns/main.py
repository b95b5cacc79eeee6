"""What the build compiles: the general search, and then tries at a shorter line."""

from ...runtime.arena import has_room, take_zeros
from ...runtime.compiler.extension import clear
from ...runtime.exports import exports
from ...runtime.interface import GAVE_UP, LOST, PAUSED, WON
from ...runtime.job import Job, option
from ...runtime.language import Array, Struct, Words, address_of, at, capacity, compiled, size_of
from ...tables.columns.game import OPTIONS, read_game
from ..search import ANY_LENGTH, MARGIN
from ..turns import BOLD, COMPLETE, NODES_IN_A_STEP, Line, Turns, sharer, stepper
from .dead_end import try_all
from .easier import Easier, search_easier, start_easier
from .explore import WAYS, Explorer, explore, start_afresh
from .line import take_win, write_line
from .tidy import Tidier, survey, tidy
from .waste import may_bury, start_wastes

_TAKING, _TIDYING, _SEARCHING = range(3)
_NODES_IN_A_TRY = 12_000  # at a shorter line
_TRIES = 4
_FIRST_MOVE_WEIGHT = 16  # which doubles at each try
_WIDTH_IN_A_TRY = 64
_EASIER_SHARE = 8  # its nodes, for each of the bold search's
_TURNS_BYTES, _EASIER_BYTES = size_of(Turns), size_of(Easier)


class State(Struct):
    explorers: Array[Explorer] = capacity(2)
    turns: Turns
    is_late: bool  # whether the time has come to test the wastes
    easier: int  # the address of that search, while it stands in for the complete one
    line: Line
    steps: Line
    rival: Line  # another that may turn out shorter
    tries: int  # at one
    task: int  # what `shorten` is doing
    length: int  # of the line, once it is tidy
    tidier: Tidier
    cells: Words = capacity(8)


_share = sharer(WAYS)


@compiled
def _begin(job: Job, state: State) -> None:
    for index in range(2):
        read_game(job, state.explorers[index].stacks.game)
    _share(job, state)


@compiled
def _take_win(state: State, explorer: Explorer) -> bool:
    return take_win(explorer, state.line, state.steps)


@compiled
def _shorten(_job: Job, state: State) -> bool:
    """Tidies the line. Then it searches again, minding each move more, and tidies what it finds."""
    explorer = state.explorers[BOLD]
    game = explorer.stacks.game
    if state.task == _TAKING:
        state.rival, state.task, state.length = state.line, _TIDYING, ANY_LENGTH
        game.counts_taps, explorer.stacks.salt, explorer.frontier.salt = True, 0, 0
        game.declared.keeps_sequences = 0
        game.declared.skips_taps *= not game.declared.passes
    if state.task == _SEARCHING:
        outcome = explore(explorer, explorer.frontier.nodes + NODES_IN_A_STEP)
        if outcome == WON and take_win(explorer, state.rival, state.steps):
            state.task = _TIDYING
            return True
        if outcome == PAUSED and explorer.frontier.nodes < _NODES_IN_A_TRY:
            return True
    else:
        if tidy(explorer, state.tidier, state.rival):
            return True
        length = survey(explorer, state.tidier, state.rival)
        if length < state.length:
            state.line, state.length = state.rival, length
    if state.tries == _TRIES:
        return False
    game.weights.move, game.weights.width = _FIRST_MOVE_WEIGHT << state.tries, _WIDTH_IN_A_TRY
    state.task, explorer.moves.is_bold = _SEARCHING, True
    state.tries += 1
    return start_afresh(explorer)


@compiled
def _write(job: Job, state: State) -> None:
    explorer = state.explorers[BOLD]
    write_line(job, explorer.stacks, explorer.table, state.line, state.cells)


_take_turn = stepper(WAYS, start_afresh, explore, _take_win)


@compiled
def _test_wastes(state: State) -> None:
    """From now on. The bold search begins again, and the easier game takes the other's memory."""
    bold, complete = state.explorers[BOLD], state.explorers[COMPLETE]
    arena = complete.stacks.arena
    arena.free = arena.start
    complete.frontier.nodes = 0
    clear(address_of(state.turns), _TURNS_BYTES)
    if has_room(arena, _EASIER_BYTES + MARGIN):
        state.easier, state.turns.has_no_proof = take_zeros(arena, _EASIER_BYTES), True
        easier, arena.start = at(Easier, state.easier)[0], arena.free
        bold.wastes = complete.wastes = address_of(easier.wastes)
        start_wastes(bold.stacks.game, easier.wastes)
        start_easier(bold.stacks.game, easier, arena)


@compiled
def _step_with_easier(job: Job, state: State) -> int:
    """It takes turns with the bold search. If it finds no proof, the complete search goes on."""
    easier, stacks = at(Easier, state.easier)[0], state.explorers[COMPLETE].stacks
    before = easier.nodes
    if before > _EASIER_SHARE * state.turns.bold_nodes:
        outcome = _take_turn(job, state)
        if outcome != GAVE_UP:
            return outcome
    nodes = min(NODES_IN_A_STEP, job.most_nodes - job.nodes)
    outcome = search_easier(stacks.game, easier, stacks.arena, before + nodes)
    job.nodes += easier.nodes - before
    if outcome != PAUSED:
        state.easier, state.turns.has_no_proof = 0, False
    return LOST if outcome == LOST else PAUSED


@compiled
def _step(job: Job, state: State) -> int:
    is_time = job.nodes >= option(job, OPTIONS) and not state.is_late
    if is_time and may_bury(state.explorers[BOLD].stacks.game):
        state.is_late = True
        _test_wastes(state)
    return _step_with_easier(job, state) if state.easier else _take_turn(job, state)


EXPORTS = exports(State, begin=_begin, step=_step, write=_write, shorten=_shorten)
EXPORTS["try_all"] = try_all
