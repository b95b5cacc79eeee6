"""A win of the reduced game as single steps: one card to a foundation, or to some column."""

from ..compiled import Words, compiled, first, inlined
from .masks import ACES, lowest
from .moves import CARD, table_at
from .table import Deal, Table, forced_card, loose, to_foundation


@inlined
def step(card: int, up: bool) -> int:
    return first(card) * 2 + up


@inlined
def card_in(step: int) -> int:
    return 1 << (step >> 1)


@inlined
def goes_up(step: int) -> int:
    return step & 1


@inlined
def _add_move(steps: Words, length: int, before: Table, after: Table, card: int) -> int:
    """The supplies, highest first so that each finds its parent, and then the move itself."""
    supplies = loose(after) & ~loose(before) & ~card
    for rank in range(12, -1, -1):
        cards = supplies & ACES << rank
        while cards:
            steps[length] = step(lowest(cards), up=False)
            length += 1
            cards &= cards - 1
    if not card & after.home:
        steps[length] = step(card, up=False)
        return length + 1
    cards = after.home & ~before.home
    while cards:
        steps[length] = step(lowest(cards), up=True)
        length += 1
        cards &= cards - 1
    return length


@compiled
def list_steps(deal: Deal, table: Table, moves: Words, steps: Words) -> int:
    """Fills in the steps of these rows of the stack, and returns how many there are."""
    length = 0
    for row in range(len(moves) + 1):
        card = forced_card(deal, table)
        while card:
            steps[length] = step(card, up=True)
            length += 1
            table = to_foundation(deal, table, card)
            card = forced_card(deal, table)
        if row < len(moves):
            length = _add_move(steps, length, table, table_at(moves, row), moves[row, CARD])
            table = table_at(moves, row)
    return length
