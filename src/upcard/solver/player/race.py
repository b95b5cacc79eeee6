"""Chooses among the best plans by a race: each is tried on the same samples of the unseen cards.

After each round the worse half drops out, and the samples double.
"""

from collections.abc import Callable

from ..runtime.language import Array, Struct, Words, at, capacity, compiled
from ..runtime.randomness import mixed
from ..tables import TO_THE_END
from ..tables.network import CHANCE, DRAWING, MOVING, VALUE_ONE, network, value_of
from ..tables.unseen import start_sample
from .family import Family, Table, World
from .plans import NO_VALUE, WON_VALUE, Plan, Planner, looker, searcher

CERTAIN = 1 << 20  # a score is a share of this
MOST_PLANS = 48
_ENDS = 32  # more than `ends_plan` gives
_MEMO = 512


class Runner(Struct):
    plan: Plan
    total: int  # of its samples' scores
    score: int


class Player(Struct):
    planner: Planner  # for the real table
    ahead: Planner  # for the samples
    size: int
    runners: Array[Runner] = capacity(MOST_PLANS + 1)
    alike: Words = capacity(_ENDS)
    races: int
    memo_keys: Words = capacity(_MEMO)  # samples that show the same cards have the same score
    memo_scores: Words = capacity(_MEMO)


@compiled
def share_of(value: int) -> int:
    """The logistic function. Its arithmetic is the same on every device, as `exp` is not."""
    odds = 1.0 + min(abs(value), WON_VALUE) / (VALUE_ONE * 1024.0)
    for _ in range(10):
        odds *= odds
    return int(CERTAIN * (odds if value > 0 else 1.0) / (1.0 + odds))


@compiled
def consolation_for(work: int) -> int:
    """The score of a loss."""
    model = network()
    return CERTAIN * model.consolation * max(model.work - work, 0) // (1000 * max(model.work, 1))


def shower(family: Family) -> Callable[[World, Planner, Table, int], None]:
    """A function that shows the cards that the end of a plan is waiting for."""
    turn_up, tap_stock = family.turn_up, family.tap_stock

    @compiled
    def show(world: World, planner: Planner, table: Table, then: int) -> None:
        if then == DRAWING:
            tap_stock(world, table, planner.unseen)
        else:
            turn_up(world, table, planner.unseen)

    return show


class Sampler:
    """Compiled functions that try a plan on a numbered sample."""

    def __init__(
        self, family: Family, search: Callable[[World, Planner, Table, int], bool]
    ) -> None:
        kind, solve, work_left = family.table, family.solve, family.work_left
        show, look_at, forget_sample = shower(family), looker(family), family.forget_sample

        @compiled
        def begin(world: World, player: Player, plan: Plan, sample: int) -> bool:
            """The sample's table is the first of `ahead`. False if memory is short."""
            ahead, tables = player.ahead, at(kind, player.ahead.tables)
            tables[0], ahead.unseen = (
                at(kind, player.planner.tables)[plan.end],
                player.planner.unseen,
            )
            start_sample(ahead.unseen, sample)
            return forget_sample(world)

        @compiled
        def played(world: World, ahead: Planner, looks: int, output: int) -> int:
            """The network's score after so many more plans, or with CHANCE its chance."""
            tables, best = at(kind, ahead.tables), ahead.best
            for look in range(looks):
                if look:
                    show(world, ahead, tables[0], best.then)
                if not search(world, ahead, tables[0], ahead.effort.look_tables):
                    return 0 if output == CHANCE else consolation_for(work_left(world, tables[0]))
                if best.value > WON_VALUE // 2:
                    return CERTAIN
                tables[0] = tables[best.end]
                if best.then == MOVING and looks < TO_THE_END:
                    break
            if output == CHANCE:
                sums = look_at(world, ahead, tables[0])
                return share_of(value_of(sums, ahead.sight, CHANCE + best.then))
            return share_of(best.value)

        @compiled
        def begin_to_play(world: World, player: Player, plan: Plan, sample: int) -> bool:
            has_begun = begin(world, player, plan, sample)
            if has_begun:
                show(world, player.ahead, at(kind, player.ahead.tables)[0], plan.then)
            return has_begun

        @compiled
        def solved(world: World, player: Player, plan: Plan, sample: int) -> int:
            ahead, table = player.ahead, at(kind, player.ahead.tables)[0]
            if not begin(world, player, plan, sample):
                return 0
            return solve(world, table, ahead.unseen, plan.then == DRAWING, ahead.effort.nodes)

        self.begin, self.played, self.solved = begin_to_play, played, solved


@compiled
def _rank(player: Player, running: int) -> None:
    """The best first. Equals keep their order."""
    runners = player.runners
    for index in range(1, running):
        runners[MOST_PLANS], place = runners[index], index
        while place and runners[place - 1].score < runners[MOST_PLANS].score:
            runners[place] = runners[place - 1]
            place -= 1
        runners[place] = runners[MOST_PLANS]


def racer(family: Family) -> tuple[Callable[[World, Player, Table], bool], Sampler]:
    """A function that ranks the runners from a table, and says whether there are any."""
    kind, ends_plan, search = family.table, family.ends_plan, searcher(family)
    sampler = Sampler(family, search)
    begin, played, solved = sampler.begin, sampler.played, sampler.solved

    @compiled
    def line_up(world: World, player: Player) -> None:
        planner, effort, listed = player.planner, player.planner.effort, player.planner.listed
        for end in range(_ENDS):
            player.alike[end] = 0
        player.size = 0
        while player.size < min(effort.plans, MOST_PLANS):
            best = 0
            for index in range(1, planner.plans):
                best = index if listed[index].value > listed[best].value else best
            if listed[best].value < planner.best.value - planner.margin:
                return
            table = at(kind, planner.tables)[listed[best].end]
            end = 0 if listed[best].then == DRAWING else ends_plan(world, table)
            player.alike[end] += 1
            if player.alike[end] <= effort.alike:
                runner = player.runners[player.size]
                runner.plan, runner.total = listed[best], 0
                player.size += 1
            listed[best].value = NO_VALUE

    @compiled
    def score_of(world: World, player: Player, plan: Plan, sample: int) -> int:
        ahead, effort, score = player.ahead, player.ahead.effort, 0
        if effort.solved:
            score = effort.solved * solved(world, player, plan, sample) * CERTAIN // 1000
        if not effort.played:
            return score
        if not begin(world, player, plan, sample):
            return score + effort.played * share_of(plan.value)
        key = mixed(mixed(player.races, 4 * plan.end + plan.then), ahead.unseen.shown)
        slot = key & _MEMO - 1
        if player.memo_keys[slot] != key or effort.looks > 1:
            player.memo_keys[slot] = key
            player.memo_scores[slot] = played(world, ahead, effort.looks, 0)
        return score + effort.played * player.memo_scores[slot]

    @compiled
    def race(world: World, player: Player, table: Table) -> bool:
        planner, effort = player.planner, player.planner.effort
        planner.margin = effort.margin if effort.plans > 1 else 0
        if not search(world, planner, table, effort.tables):
            return False
        line_up(world, player)
        player.races += 1
        running, start, end = player.size, 0, effort.samples
        for _ in range(effort.rounds if running > 1 and planner.unseen.size else 0):
            for index in range(running):
                runner = player.runners[index]
                for sample in range(start, end):
                    runner.total += score_of(world, player, runner.plan, sample)
                runner.score = runner.total // end + effort.valued * share_of(runner.plan.value)
            _rank(player, running)
            running, start, end = max(2, running + 1 >> 1), end, 2 * end
        return True

    return race, sampler
