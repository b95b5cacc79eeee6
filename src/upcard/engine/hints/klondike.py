"""Klondike's hint: the first of a list of habits that has a move to offer."""

from ..cards import DRAW, RANK, Card, Move, to_column
from ..position import Position
from ..rules import Rules
from .ending import search_ending
from .table import FIT_ON, NOWHERE, Step, Table, table_of
from .talon import order_is_known

MOST_POSITIONS = 60


def klondike_hint(rules: Rules, position: Position) -> Move | None:
    seen = order_is_known(rules, position)
    table = table_of(position, rules.draw, with_stock=seen)
    if seen and not any(table.face_down):
        for line in search_ending(table):
            if line:
                return line[0]
    step = _ace_or_two(table) or table.uncovering() or _safe_card(table, rules.draw) or _plan(table)
    if step:
        return _first_move(table, step)
    if not seen:
        return DRAW
    buried = [run[0] for run, hidden in zip(table.runs, table.face_down) if hidden]
    move = _take_back(position, table, buried)
    if move:
        return move
    step = _talon_card(table)
    if step:
        return _first_move(table, step)
    move = _take_back(position, table, [table.talon[place - 1] for place in table.places()])
    if move:
        return move
    steps = table.steps_up() or table.shifts() or table.clearings()
    return steps[0].move() if steps else None


def _first_move(table: Table, step: Step) -> Move:
    return step.move() if step.place in (0, table.turned) else DRAW


def _waste_up(table: Table) -> list[Step]:
    steps = table.talon_steps([table.turned] if table.turned else [])
    return [step for step in steps if step.target == NOWHERE]


def _ace_or_two(table: Table) -> Step | None:
    for step in table.steps_up() + _waste_up(table):
        if RANK[step.card] <= 2:
            return step
    return None


def _safe_card(table: Table, draw: int) -> Step | None:
    for step in table.steps_up() + (_waste_up(table) if draw == 1 else []):
        if table.is_safe(step.card):
            return step
    return None


def _steps(table: Table) -> list[Step]:
    places = sorted(table.places(), reverse=True)
    return table.clearings() + table.talon_steps(places) + table.steps_up() + table.shifts()


def _plan(start: Table) -> Step | None:
    if not any(start.face_down):
        return None
    level = [(step, start, step) for step in _steps(start)]
    budget = MOST_POSITIONS
    while level:
        reached = [(first, table.after(step)) for first, table, step in level[:budget]]
        budget -= len(reached)
        found = []
        for index, (first, table) in enumerate(reached):
            goal = table.uncovering()
            if goal:
                found.append((-table.face_down[goal.source], start.taps_before(first), index))
        if found:
            return reached[min(found)[2]][0]
        level = []
        for first, table in reached:
            if len(level) < budget:
                level += [(first, table, step) for step in _steps(table)]
    return None


def _talon_card(table: Table) -> Step | None:
    steps = table.talon_steps(table.places())
    ups = [step for step in steps if step.target == NOWHERE]
    steps = ups or steps
    return steps[0] if steps else None


def _take_back(position: Position, table: Table, cards: list[Card]) -> Move | None:
    tops = [pile[-1] for pile in position.foundations if len(pile) > 2]
    while cards:
        cards = [top for top in tops if any(card in cards for card in FIT_ON[top])]
        for card in cards:
            if card in table.spots:
                return to_column(card, table.spots[card])
    return None
