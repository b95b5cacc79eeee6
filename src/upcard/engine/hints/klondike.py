"""Klondike's hint: the first of a list of habits that has a move to offer.

Hints cannot go round in circles. A turned-up card, a played talon card and a safe card are never
put back; any other hint is the first step of a shortest way to one of those, or is a last resort
that puts one more card on the foundations.
"""

from ..cards import DRAW, RANK, Move
from ..position import Position
from ..rules import Rules
from .plans import plan_to_uncover, rearrangement
from .table import NOWHERE, Step, Table, table_of
from .talon import order_is_known


def klondike_hint(rules: Rules, position: Position) -> Move | None:
    seen = order_is_known(rules, position)
    table = table_of(position, rules.draw, with_stock=seen)
    if seen and not any(table.face_down):
        from .ending import search_ending

        for line in search_ending(table):
            if line:
                return line[0]
    step = _ace_or_two(table) or table.uncovering() or _safe_card(table, rules.draw)
    step = step or plan_to_uncover(table)
    if not seen:
        step = step or _waste_to_column(table, rules.draw)
        return step.move() if step else DRAW
    step = step or _talon_card(table) or rearrangement(table) or _last_resort(table)
    if step is None:
        return None
    return DRAW if table.taps_before(step) else step.move()


def _waste_steps(table: Table) -> list[Step]:
    return table.talon_steps([table.turned] if table.turned else [])


def _ace_or_two(table: Table) -> Step | None:
    for step in table.steps_up() + _waste_steps(table):
        if step.target == NOWHERE and RANK[step.card] <= 2:
            return step
    return None


def _safe_card(table: Table, draw: int) -> Step | None:
    # In draw 3 even a safe waste card changes what the next pass shows, so the plan decides.
    for step in table.steps_up() + (_waste_steps(table) if draw == 1 else []):
        if step.target == NOWHERE and table.is_safe(step.card):
            return step
    return None


def _waste_to_column(table: Table, draw: int) -> Step | None:
    """On the first pass of draw 1, builds with what comes. Draw 3 sees the whole stock first."""
    for step in _waste_steps(table) if draw == 1 else []:
        if step.target != NOWHERE:
            return step
    return None


def _talon_card(table: Table) -> Step | None:
    """The next card that the stock offers to a foundation, or else to a column."""
    steps = table.talon_steps(table.places())
    steps = [step for step in steps if step.target == NOWHERE] or steps
    return steps[0] if steps else None


def _last_resort(table: Table) -> Step | None:
    """Sends up a card that was held back, or frees one to go up."""
    steps = table.steps_up() or table.shifts()
    return steps[0] if steps else None
