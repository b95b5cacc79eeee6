"""What the build compiles. Its line is the hint, and then the plan's chief moves."""

from ..interface import GAVE_UP, WON
from ..klondike.line import Columns, lay_out, write_step
from ..klondike.masks import KINGS, first_missing, lowest, number_of
from ..klondike.progress import after_step, at_start, table_of
from ..klondike.steps import add_forced, add_move, card_in, goes_up, step
from ..klondike.table import (
    COLUMNS,
    Deal,
    Reduced,
    read_deal,
    safe,
    to_column,
    to_foundation,
    uncovered,
)
from ..klondike.tidy import Line
from ..search.exports import exports
from ..search.job import Job, option
from ..search.language import Struct, Words, compiled, first, room
from ..search.line import write_draw, write_to_column, write_to_foundation
from ..search.sampling import CHANCE, Race, begin_race, mixed, racer, write_thousandths
from .plans import FACE_DOWN, Planner, key_of_node, list_plans
from .routes import NO_STEP, Routes, list_routes, step_towards
from .samples import (
    FIRST_SAMPLES,
    FULL_SCORE,
    NODES,
    ROUNDS,
    TASK,
    UNSEEN_STOCK,
    Sampler,
    begin_sampling,
    score_of,
)

_SAMPLES_FOR_A_CHANCE = 128


class State(Struct):
    deal: Deal
    chance: int
    next_step: int  # or NO_STEP, to turn an unseen stock
    rest: int  # the plan's first step that cannot be taken back
    race: Race
    sampler: Sampler
    routes: Routes
    planner: Planner
    chain: Words = room(2048)
    columns: Columns = room(COLUMNS)
    line: Line


@compiled
def _begin(job: Job, state: State) -> None:
    deal, sampler = state.deal, state.sampler
    read_deal(job, deal)
    begin_sampling(job, sampler, deal)
    untouched, home, based = deal.start
    placed_kings = based & KINGS
    for column in range(COLUMNS):
        if sampler.heads[column]:
            deal.beneath[first(sampler.heads[column])] = FACE_DOWN
            placed_kings &= ~sampler.heads[column]
    deal.start = Reduced(untouched & ~placed_kings, home, based & ~placed_kings)


@compiled
def _score(job: Job, state: State, plan: int, sample: int) -> int:
    end = state.planner.nodes[state.planner.ends[plan]]
    return score_of(job, state.sampler, end.table, end.turned, sample)


_best_plan = racer(_score)


@compiled
def _choose(job: Job, state: State) -> int:
    deal, planner, race, sampler = state.deal, state.planner, state.race, state.sampler
    if planner.plans == 1:
        return 0
    race.plans = planner.plans
    race.first_samples, race.rounds = option(job, FIRST_SAMPLES), option(job, ROUNDS)
    table = mixed(sampler.seed, deal.draw)
    for column in range(COLUMNS):
        table = mixed(mixed(table, sampler.heads[column]), sampler.hidden[column])
    for plan in range(planner.plans):
        end = planner.nodes[planner.ends[plan]]
        key = mixed(table, key_of_node(deal, end))
        for place in range(deal.talon_size):
            if deal.talon[place] & end.table.untouched:
                key = mixed(key, deal.talon[place])
        race.keys[plan] = key
    return _best_plan(job, state, race)


@compiled
def _list_steps(state: State, start: Reduced, node: int) -> None:
    nodes, line, links = state.planner.nodes, state.line, 0
    while node:
        state.chain[links], links, node = node, links + 1, nodes[node].parent
    size, table = add_forced(state.deal, line.steps, 0, start)
    for link in range(links - 1, -1, -1):
        move = nodes[state.chain[link]].move
        size = add_move(line.steps, size, table, move)
        size, table = add_forced(state.deal, line.steps, size, move.table)
    line.size = size


@compiled
def _follow(state: State, table: Reduced) -> int:
    """The next step on the way to the plan's first that cannot be taken back."""
    deal, line, untouched = state.deal, state.line, table.untouched
    for index in range(line.size):
        each = line.steps[index]
        card = card_in(each)
        table = to_foundation(deal, table, card) if goes_up(each) else to_column(deal, table, card)
        if table.untouched != untouched:
            state.rest = index
            return step_towards(state.routes, deal, each, table)
    return NO_STEP


@compiled
def _safe_card(deal: Deal) -> int:
    table = deal.start
    waste = deal.talon[deal.turned - 1] if deal.turned and deal.is_free else 0
    return lowest((uncovered(table) | waste) & safe(table.home) & first_missing(table.home))


@compiled
def _step(job: Job, state: State) -> int:
    deal, sampler = state.deal, state.sampler
    if not begin_race(job, state.race, sampler.scratch, option(job, NODES)):
        return GAVE_UP
    if option(job, TASK) == CHANCE:
        for sample in range(_SAMPLES_FOR_A_CHANCE):
            state.chance += score_of(job, sampler, deal.start, deal.turned, sample)
        return WON
    card = _safe_card(deal)
    if card or option(job, UNSEEN_STOCK):
        state.next_step = step(card, up=True) if card else NO_STEP
        return WON
    start = list_routes(state.routes, deal, at_start(deal))
    list_plans(job, state.planner, deal, start)
    if not state.planner.plans:
        return GAVE_UP
    _list_steps(state, start, state.planner.ends[_choose(job, state)])
    state.next_step = _follow(state, start)
    return GAVE_UP if state.next_step == NO_STEP else WON


@compiled
def _sketch(job: Job, each: int) -> None:
    """A later step. Which column it goes to is not chosen yet."""
    if goes_up(each):
        write_to_foundation(job, number_of(card_in(each)))
    else:
        write_to_column(job, number_of(card_in(each)), 0)


@compiled
def _write(job: Job, state: State) -> None:
    if option(job, TASK) == CHANCE:
        write_thousandths(job, 1000 * state.chance // (FULL_SCORE * _SAMPLES_FOR_A_CHANCE))
        return
    deal, line, start = state.deal, state.line, at_start(state.deal)
    if state.next_step == NO_STEP or after_step(deal, start, state.next_step).moves > 1:
        write_draw(job)
    else:
        lay_out(job, state.columns)
        write_step(job, state.columns, state.next_step, line, line.size)
    table = table_of(start)
    for index in range(state.rest, line.size):
        card = card_in(line.steps[index])
        if card & table.untouched:
            _sketch(job, line.steps[index])
            table = to_column(deal, table, card)
        if table.based & FACE_DOWN:
            return


EXPORTS = exports(State, begin=_begin, step=_step, write=_write)
