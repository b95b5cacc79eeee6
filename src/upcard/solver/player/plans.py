"""Finds plans: a best-first search of the cards seen, in the order that the network values them.

A plan ends where a card is about to turn up, or the stock to show one. If there is no such plan, it
ends in a win or with less work left. None of that can be undone, so plans cannot go in circles.
"""

from collections.abc import Callable

from ..runtime.compiler.extension import clear
from ..runtime.job import Job, reserve
from ..runtime.language import (
    Array,
    Struct,
    UInt16,
    UInt32,
    Vector,
    Words,
    address_of,
    at,
    compiled,
    last,
    no_sums,
    rest,
    size_of,
)
from ..runtime.memory import words_at
from ..tables.network import DRAWING, MOVING, TURNING, VALUE_ONE, Sight, value_of, with_features
from ..tables.unseen import Unseen
from .family import Effort, Family, Table, World
from .heap import Heap, pop, push

WON_VALUE, NO_VALUE = 30 * VALUE_ONE, -1000 * VALUE_ONE
_LEAST_TABLES, _MOST_TABLES = 3000, 60_000  # for a search that finds no end within its budget
A_MOVE = 2  # taken off a plan's value, so that it has no idle moves
_FAR = 16  # more moves than the stock ever waits for
_SEARCHES = 0xFFFF  # a key's low bits say which search saw it, which spares clearing them all


class Step(Struct):
    """How a table was reached."""

    value: int  # of moving on from it
    before: UInt32
    depth: UInt16


class Plan(Struct):
    value: int
    end: UInt32  # the index of its last table
    then: UInt16  # MOVING, TURNING or DRAWING


class Planner(Struct):
    effort: Effort
    unseen: Unseen
    sight: Sight
    capacity: int
    size: int
    weighed: int  # tables, in all searches
    tables: int  # an address
    steps: Array[Step]
    waiting: Heap
    keys: Words
    slots: int
    searches: int
    is_lost_for_plans: bool  # then the search heads for the stock, whatever that costs
    margin: int  # how far behind the best a plan may be, and still be listed
    best: Plan
    plans: int
    listed: Array[Plan]


_STEP_BYTES, _PLAN_BYTES = size_of(Step), size_of(Plan)


@compiled
def prepare(job: Job, planner: Planner, tables: int, table_bytes: int, spare: int) -> bool:
    """Takes memory for searches of so many tables. False if there is too little."""
    planner.capacity = max(min(4 * tables, _MOST_TABLES), _LEAST_TABLES, tables)
    most = planner.capacity + spare
    planner.slots = 2 << last(most + (most >> 1))
    planner.tables = reserve(job, most * table_bytes)
    planner.steps = at(Step, reserve(job, most * _STEP_BYTES))
    planner.listed = at(Plan, reserve(job, most * _PLAN_BYTES))
    planner.waiting.items = words_at(reserve(job, 8 * most))
    planner.keys = words_at(reserve(job, 8 * planner.slots))
    return address_of(planner.keys) != 0


@compiled
def _forget(planner: Planner) -> None:
    if planner.searches in (0, _SEARCHES):
        clear(address_of(planner.keys), 8 * planner.slots)
        planner.searches = 0
    planner.searches += 1
    planner.size = planner.plans = planner.waiting.size = 0
    planner.best.value = NO_VALUE


@compiled
def _is_new(planner: Planner, key: int) -> bool:
    keys, marked = planner.keys, key & ~_SEARCHES | planner.searches
    slot = key >> 16 & planner.slots - 1
    while keys[slot] & _SEARCHES == planner.searches:
        if keys[slot] == marked:
            return False
        slot = slot + 1 & planner.slots - 1
    keys[slot] = marked
    return True


@compiled
def _offer(planner: Planner, end: int, then: int, value: int) -> None:
    value -= A_MOVE * planner.steps[end].depth
    if value >= planner.best.value - planner.margin:
        plan = planner.listed[planner.plans]
        plan.value, plan.end, plan.then = value, end, then
        planner.plans += 1
        if value > planner.best.value:
            planner.best = plan


def looker(family: Family) -> Callable[[World, Planner, Table], Vector]:
    """A function that shows the network a table, and gives its sums."""
    describe = family.describe

    @compiled
    def look_at(world: World, planner: Planner, table: Table) -> Vector:
        sight = planner.sight
        sight.size, sight.sums = 0, no_sums()
        describe(world, table, planner.unseen, sight)
        return with_features(sight.sums, sight, 0)

    return look_at


def searcher(family: Family) -> Callable[[World, Planner, Table, int], bool]:
    """A function that searches so many tables from one, and says whether it found any plan."""
    kind, expand, key, look_at = family.table, family.expand, family.key, looker(family)
    ends_plan, may_draw, guess = family.ends_plan, family.may_draw, family.guess
    has_won, work_left, moves_to_draw = family.has_won, family.work_left, family.moves_to_draw

    @compiled
    def weigh(world: World, planner: Planner, index: int) -> None:
        table, step, sight = at(kind, planner.tables)[index], planner.steps[index], planner.sight
        if has_won(world, table):
            return _offer(planner, index, MOVING, WON_VALUE)
        sums = look_at(world, planner, table)
        if index and ends_plan(world, table):
            value = value_of(sums, sight, TURNING) + guess(world, table, TURNING)
            return _offer(planner, index, TURNING, value)
        if may_draw(world, table):
            value = value_of(sums, sight, DRAWING) + guess(world, table, DRAWING)
            _offer(planner, index, DRAWING, value - planner.effort.patience)
        step.value = value_of(sums, sight, MOVING) + guess(world, table, MOVING)
        order = step.value - planner.effort.haste * step.depth
        if planner.is_lost_for_plans:
            distance = moves_to_draw(world, table)
            order += VALUE_ONE * (_FAR - distance) if distance else 0
        return push(planner.waiting, index, order)

    @compiled
    def settle_for_less_work(world: World, planner: Planner) -> None:
        tables = at(kind, planner.tables)
        work = work_left(world, tables[0])
        # With every table searched the game is lost, and it only remains to get as far as can be.
        worth = 4 * A_MOVE if planner.waiting.size else VALUE_ONE // 4
        for index in range(1, planner.size):
            done = work - work_left(world, tables[index])
            if done > 0:
                value = planner.steps[index].value + worth * done
                _offer(planner, index, MOVING, min(value, WON_VALUE // 2))

    @compiled
    def search(world: World, planner: Planner, start: Table, budget: int) -> bool:
        tables, steps = at(kind, planner.tables), planner.steps
        _forget(planner)
        tables[0], steps[0].depth, steps[0].before = start, 0, 0
        _is_new(planner, key(world, tables[0]))
        most = min(8 * budget if planner.unseen.size else budget, planner.capacity)
        weighed, planner.size = 0, 1
        while True:
            planner.is_lost_for_plans = not planner.plans and 2 * weighed > budget
            for index in range(weighed, planner.size):
                weigh(world, planner, index)
            weighed = planner.size
            is_spent = weighed >= (budget if planner.plans else most)
            if is_spent or not planner.waiting.size or planner.best.value > WON_VALUE // 2:
                break
            before = pop(planner.waiting)
            after = rest(tables, weighed)
            for index in range(expand(world, tables[before], after)):
                if _is_new(planner, key(world, after[index])):
                    step, tables[planner.size] = steps[planner.size], after[index]
                    step.before, step.depth = before, steps[before].depth + 1
                    planner.size += 1
        planner.weighed += planner.size
        if not planner.plans:
            settle_for_less_work(world, planner)
        return planner.plans > 0

    return search
