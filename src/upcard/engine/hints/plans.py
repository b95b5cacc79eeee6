"""Short plans for Klondike, for when no single move turns up a card.

Both searches are breadth-first and try steps in an order that tapping the stock does not change.
So after a plan's first step, the same search finds the rest of it, or something better.
"""

from .table import Step, Table

# Positions tried. A phone must answer a hint in 150 ms, and may run every search for one.
MOST_PLANS = 60
MOST_REARRANGEMENTS = 200


def plan_to_uncover(start: Table) -> Step | None:
    """The first step of the shortest plan that turns up a card, using the talon where known."""
    if not any(start.face_down):
        return None
    plans = [(step, start, step) for step in _building_steps(start)]
    budget = MOST_PLANS
    while plans:
        reached = [(first, table.after(last)) for first, table, last in plans[:budget]]
        budget -= len(reached)
        best = _best_uncovering(start, reached)
        if best:
            return best
        plans = []
        for first, table in reached:
            if len(plans) < budget:
                plans += [(first, table, step) for step in _building_steps(table)]
    return None


def _building_steps(table: Table) -> list[Step]:
    # The talon from its end: playing a late card leaves the earlier ones in reach.
    places = sorted(table.places(), reverse=True)
    return table.clearings() + table.talon_steps(places) + table.steps_up() + table.shifts()


def _best_uncovering(start: Table, reached: list[tuple[Step, Table]]) -> Step | None:
    """Prefers a plan that starts without the stock, then the tallest column, then fewest taps."""
    ranked = []
    for index, (first, table) in enumerate(reached):
        goal = table.uncovering()
        if goal:
            taps = start.taps_before(first)
            ranked.append((min(taps, 1), -table.face_down[goal.source], taps, index))
    return reached[min(ranked)[-1]][0] if ranked else None


def rearrangement(start: Table) -> Step | None:
    """The first of the fewest moves of face-up cards that turn up a card or let the talon play."""
    places = start.places()
    queue: list[tuple[Step | None, Table]] = [(None, start)]
    tried = {start.runs}
    for first, table in queue:
        for step in table.steps_up() + table.column_moves() + table.take_backs():
            after = table.after(step)
            if after.runs in tried:
                continue
            if after.uncovering() or after.talon_steps(places):
                return first or step
            if len(tried) == MOST_REARRANGEMENTS:
                return None
            tried.add(after.runs)
            queue.append((first or step, after))
    return None
