"""The player's answer to one question: the best plans' moves, or what a table's samples came to."""

from collections.abc import Callable

from ..runtime.exports import exports
from ..runtime.interface import GAVE_UP, LOST, WON
from ..runtime.job import Job, allocate
from ..runtime.language import Struct, Words, at, capacity, compiled, rest, size_of
from ..runtime.line import end_move, write_draw, write_number
from ..tables import MOST_BATCHES, TO_THE_END
from ..tables.network import CHANCE, DRAWING, TURNING
from .family import SOLVED, Family, World, read_effort
from .plans import Plan, prepare
from .race import CERTAIN, Player, racer

_SAMPLES_IN_A_BATCH = 12


class State(Struct):
    player: Player
    world: int  # this and the next are addresses
    table: int
    is_ready: bool
    played: Words = capacity(MOST_BATCHES)  # this and the next are in ten-thousandths
    solved: Words = capacity(MOST_BATCHES)


def reader(family: Family) -> Callable[[Job, State], None]:
    kind, world, read, spare = family.table, family.world, family.read, family.most_moves
    table_bytes, world_bytes = size_of(kind), size_of(world)

    @compiled
    def begin(job: Job, state: State) -> None:
        planner, ahead, effort = state.player.planner, state.player.ahead, read_effort(job)
        planner.effort = ahead.effort = effort
        state.table, state.world = allocate(job, table_bytes), allocate(job, world_bytes)
        state.is_ready = (
            state.world != 0
            and prepare(job, planner, effort.tables, table_bytes, spare)
            and prepare(job, ahead, effort.look_tables, table_bytes, spare)
            and read(job, at(world, state.world)[0], at(kind, state.table)[0], planner.unseen)
        )

    return begin


def _writer(family: Family) -> Callable[[Job, World, Player, Plan], None]:
    kind, expand, key, write = family.table, family.expand, family.key, family.write

    @compiled
    def write_plan(job: Job, world: World, player: Player, plan: Plan) -> None:
        """The search's way to the end may wind, so each move skips as far along as it can."""
        found, steps = at(kind, player.planner.tables), player.planner.steps
        tables, depth = at(kind, player.ahead.tables), 0
        tables[0] = found[0]
        while depth < steps[plan.end].depth:
            after, best = rest(tables, 1), 0
            for index in range(expand(world, tables[0], after)):
                wanted, end = key(world, after[index]), plan.end
                while steps[end].depth > depth and key(world, found[end]) != wanted:
                    end = steps[end].before
                if steps[end].depth > depth:
                    best, depth = index + 1, steps[end].depth
            if not best:
                return
            write(job, world, tables[0], tables[best])
            tables[0] = tables[best]
        if plan.then == DRAWING:
            write_draw(job)

    return write_plan


def player_of(family: Family) -> dict[str, Callable[..., int]]:
    """A family's EXPORTS. The outcome is LOST if there is no plan."""
    kind, world_kind, forget_sample = family.table, family.world, family.forget_sample
    (race, sampler), write_plan = racer(family), _writer(family)
    begin, played, solved = sampler.begin, sampler.played, sampler.solved

    @compiled
    def sample_the_table(world: World, state: State) -> None:
        player, effort = state.player, state.player.planner.effort
        plan = player.runners[0].plan
        at(kind, player.planner.tables)[0] = at(kind, state.table)[0]
        plan.end, plan.then = 0, DRAWING if effort.then_draws else TURNING
        for sample in range(effort.batches * _SAMPLES_IN_A_BATCH):
            batch = sample // _SAMPLES_IN_A_BATCH
            if effort.played and begin(world, player, plan, sample):
                looks = TO_THE_END if effort.looks >= TO_THE_END else 1
                state.played[batch] += (
                    played(world, player.ahead, looks, CHANCE) * 10_000 // CERTAIN
                )
            if effort.solved:
                ease = min(solved(world, player, plan, sample), 1000)
                state.solved[batch] += 10 * ease if ease >= SOLVED else 0

    @compiled
    def step(job: Job, state: State) -> int:
        player, world, has_answer = state.player, at(world_kind, state.world)[0], True
        if not state.is_ready:
            return GAVE_UP
        if player.planner.effort.wanted_plans:
            has_answer = race(world, player, at(kind, state.table)[0])
        else:
            sample_the_table(world, state)
        job.nodes = 1 + player.planner.weighed + player.ahead.weighed
        return WON if has_answer else LOST

    @compiled
    def write(job: Job, state: State) -> None:
        """A 0 comes between two plans."""
        player, world = state.player, at(world_kind, state.world)[0]
        wanted = player.planner.effort.wanted_plans
        forget_sample(world)
        for index in range(min(wanted, player.size)):
            if index:
                write_number(job, 0)
                end_move(job)
            write_plan(job, world, player, player.runners[index].plan)
        for batch in range(0 if wanted else player.planner.effort.batches):
            for total in (state.played[batch], state.solved[batch]):
                write_number(job, total // _SAMPLES_IN_A_BATCH)
                end_move(job)

    return exports(State, begin=reader(family), step=step, write=write)
