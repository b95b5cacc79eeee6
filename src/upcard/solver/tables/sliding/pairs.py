"""Monte Carlo: two cards of a rank that touch leave, and the rest close up."""

from ...runtime.language import compiled, first
from ..general import DRAW, NO_CARD, Moves, add_move, move_of, parts_of
from ..judged import Judged
from .table import Table, World

_A_CARD, _A_PAIR_TO_COME, _MOST_PAIRS = 40, 150, 3  # to the player


@compiled
def _pairs_from(world: World, table: Table, place: int) -> int:
    """The later places that make a pair with this one, as bits."""
    abreast, rank, found = world.declared.abreast, table.places[place] & 15, 0
    column = place % abreast
    if rank:
        for step in (1, abreast - 1, abreast, abreast + 1):
            wraps = (
                column == 0 if step == abreast - 1 else step != abreast and column == abreast - 1
            )
            found |= (table.places[place + step] & 15 == rank and not wraps) << place + step
    return found


@compiled
def may_close(world: World, table: Table) -> bool:
    has_gap = table.size < world.declared.places and table.dealt < world.shared.stock.size
    for place in range(table.size):
        has_gap |= table.places[place] == NO_CARD
    return has_gap


@compiled
def list_moves(world: World, table: Table, moves: Moves) -> None:
    for place in range(world.declared.places):
        others = _pairs_from(world, table, place)
        while others:
            add_move(moves, move_of(table.places[place], place, first(others)))
            others &= others - 1
    if may_close(world, table):
        add_move(moves, DRAW)


@compiled
def _close_up(world: World, table: Table) -> None:
    size = 0
    for place in range(world.declared.places):
        card, table.places[place] = table.places[place], NO_CARD
        table.places[size] = card
        size += card != NO_CARD


@compiled
def play(world: World, table: Table, move: int) -> None:
    if move != DRAW:
        _, source, target = parts_of(move)
        table.places[source] = table.places[target] = NO_CARD
        table.size -= 2
        return
    _close_up(world, table)
    while table.size < world.declared.places and table.dealt < world.shared.stock.size:
        table.places[table.size] = world.shared.stock.cards[table.dealt]
        table.size += 1
        table.dealt += 1


@compiled
def cards_left(world: World, table: Table) -> int:
    return table.size + world.shared.stock.size - table.dealt


@compiled
def _prospects(world: World, table: Table) -> tuple[int, int]:
    """Once it has closed up: how many cards have a partner, and how far apart the others lie."""
    world.spare = table
    closed, last_of, pairs, apart = world.spare, world.costs, 0, 0
    _close_up(world, closed)
    for rank in range(14):
        last_of[rank] = -1
    for place in range(closed.size):
        rank = closed.places[place] & 15
        pairs += _pairs_from(world, closed, place) != 0
        apart += place - last_of[rank] if last_of[rank] >= 0 else 0
        last_of[rank] = -1 if last_of[rank] >= 0 else place
    return pairs, apart


@compiled
def judge(world: World, table: Table) -> Judged:
    pairs, apart = _prospects(world, table)
    cost = world.weights.apart * apart - world.weights.mobile * pairs
    return Judged(cost, cards_left(world, table) >> 1, apart * 64 + cards_left(world, table))


@compiled
def worth(world: World, table: Table) -> int:
    pairs, apart = _prospects(world, table)
    return _A_PAIR_TO_COME * min(pairs, _MOST_PAIRS) - _A_CARD * cards_left(world, table) - apart
