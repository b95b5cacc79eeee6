"""The moves that can be taken back: loose cards going up, and foundation cards coming down.

A plan is chosen for one table that stands for all that these moves connect, and is then reached by
the fewest of them. So making them changes no plan, and hints cannot go round in circles.
"""

from ..klondike.masks import ACES, ALL, first_missing, lowest
from ..klondike.progress import LOSES, Progress, after_step, table_of
from ..klondike.steps import step
from ..klondike.table import Deal, Reduced, loose, safe, settled
from ..search.language import Array, Struct, Words, compiled, count, room

NO_STEP = -1
_HEIGHTS = 1 << 16  # four bits for each foundation
_MOST_TABLES = 4096


class Routes(Struct):
    size: int
    met: Words = room(_HEIGHTS // 64)
    first_steps: Words = room(_MOST_TABLES)
    tables: Array[Progress] = room(_MOST_TABLES)  # nearest first


@compiled
def _add(routes: Routes, now: Progress, first_step: int) -> None:
    heights = 0
    for lane in range(4):
        heights = heights << 4 | count(now.home >> 16 * lane & 0x1FFF)
    is_met = routes.met[heights >> 6] >> (heights & 63) & 1
    if now.moves < LOSES and not is_met and routes.size < _MOST_TABLES:
        routes.met[heights >> 6] |= 1 << (heights & 63)
        routes.tables[routes.size], routes.first_steps[routes.size] = now, first_step
        routes.size += 1


@compiled
def list_routes(routes: Routes, deal: Deal, start: Progress) -> Reduced:
    """Returns the table that stands for them all: the one with the most cards up."""
    _add(routes, start, NO_STEP)
    index, best = 0, table_of(start)
    while index < routes.size:
        now, first_step = routes.tables[index], routes.first_steps[index]
        more = count(now.home) - count(best.home)
        if more > 0 or (more == 0 and now.home > best.home):
            best = table_of(now)
        ups = first_missing(now.home) & loose(table_of(now))
        cards = ups | (now.home + ACES) >> 1 & ALL & ~safe(now.home)
        while cards:
            each = step(lowest(cards), lowest(cards) & ups != 0)
            _add(routes, after_step(deal, now, each), first_step if index else each)
            cards &= cards - 1
        index += 1
    return best


@compiled
def step_towards(routes: Routes, deal: Deal, wanted: int, after: Reduced) -> int:
    """The first of the fewest steps that end with the wanted one, and come to the same table."""
    home = settled(deal, after).home
    for index in range(routes.size):
        then = after_step(deal, routes.tables[index], wanted)
        if then.moves < LOSES and settled(deal, table_of(then)).home == home:
            return routes.first_steps[index] if index else wanted
    return NO_STEP
