"""A win of the reduced game as single steps: one card to a foundation, or to some column."""

from ..search.language import Words, compiled, first
from .masks import ACES, lowest
from .table import Table, forced_card, loose, to_foundation
from .walk import Walk

MOST_STEPS = 2048
_MOST_IN_A_MOVE = 128  # with its supplies, and the forced steps before and after it


@compiled
def step(card: int, up: bool) -> int:
    return first(card) * 2 + up


@compiled
def card_in(step: int) -> int:
    return 1 << (step >> 1)


@compiled
def goes_up(step: int) -> int:
    return step & 1


@compiled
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
def list_steps(walk: Walk, steps: Words) -> int:
    """Fills in the steps of a walk that has won. Returns how many, or 0 if they do not fit."""
    deal, table, length = walk.deal, walk.deal.start, 0
    for depth in range(1, walk.depth + 1):
        if length + _MOST_IN_A_MOVE > MOST_STEPS:
            return 0
        if depth > 1:
            move = walk.stack[walk.path[depth].row]
            length = _add_move(steps, length, table, move.table, move.card)
            table = move.table
        card = forced_card(deal, table)
        while card:
            steps[length] = step(card, up=True)
            length += 1
            table = to_foundation(deal, table, card)
            card = forced_card(deal, table)
    return length
