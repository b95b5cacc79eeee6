"""Proves a position lost by an easier game, in which nothing that is gained is ever lost again."""

from ...runtime.language import Array, Byte, Struct, capacity, compiled, first
from ...tables.columns.cards import ACES, ALL, KING, ONE_SUIT, alike
from ...tables.columns.game import LIFT_ANY, LIFT_ONE, LIFT_SUIT, SHUFFLED, SPACE_ANY, Game
from ...tables.columns.stacks import FACE_DOWN, NO_CARD, stack_at, under_top
from ...tables.columns.table import Table, may_gather


class Supports(Struct):
    under: Array[Byte] = capacity(64)  # the card that each lies on, or NO_CARD


@compiled
def may_deadlock(game: Game, table: Table) -> bool:
    """With cells or free use of spaces, the easier game is nearly always won. Twins confuse it."""
    declared = game.declared
    is_tight = declared.cells == 0 and declared.space != SPACE_ANY and declared.packs == 1
    parts_any = declared.gather == SHUFFLED or declared.lift != LIFT_ONE
    is_mixed = parts_any and may_gather(game, table)
    return is_tight and declared.deadlocks != 0 and not (declared.stacked or is_mixed)


@compiled
def _whole_runs(linked: int, bare: int) -> int:
    """The suits in which every card can lie on the next higher, with the ace bare."""
    cards = 0
    for suit in range(0, 64, 16):
        if (linked >> suit | 1 << KING) & ONE_SUIT == ONE_SUIT and bare >> suit & 1:
            cards |= ONE_SUIT << suit
    return cards


@compiled
def is_deadlocked(game: Game, table: Table, supports: Supports) -> bool:
    """Pruning: in the easier game a card that has once been bare stays so, and holds any number.

    A card may leave its place once it can be picked up and has somewhere to go. Cards outside the
    columns are bare from the start. Every real move is one of these, so a loss here is real.

    A redeal may part any two cards. But one in order gives the first column its own back, and
    where cards lift singly, those cannot be carried off to be parted.
    """
    declared = game.declared
    placed = covered = lifted = joined = linked = 0
    has_space = gathers = may_gather(game, table)
    for column in range(1 if gathers else declared.columns):
        over = stack_at(table.columns[column]).size - game.sizes.columns[0]
        stack = stack_at(under_top(table.columns[column], over * gathers))
        has_space |= stack.size == 0
        placed, lifted = placed | stack.cards, lifted | stack.lifted
        while stack.size:
            card, stack = stack.top & ~FACE_DOWN, stack_at(stack.under)
            under = supports.under[card] = stack.top & ~FACE_DOWN
            covered |= 1 << under
            linked |= (stack.top == card + 1) << card
            is_joined = (
                under == card + 1
                if declared.lift == LIFT_SUIT
                else game.takes[under] >> card & 1 != 0
            )
            joined |= (is_joined and stack.top == under) << card
    bare, home, waiting = ALL & ~covered, table.home, placed
    if not declared.back:
        bare &= ~home
    lifted |= bare
    while waiting:
        next_home = (home << 1 | ACES) & bare & ~home
        if declared.runs_leave:
            next_home = _whole_runs(linked | ~waiting, bare) & waiting
        home |= next_home
        places = alike(bare, declared.build) >> 1 | game.heads * has_space
        leaving = waiting & (lifted & places | next_home)
        if not (leaving or next_home):
            return True
        waiting &= ~leaving
        while leaving:
            card = first(leaving)
            leaving &= leaving - 1
            under = supports.under[card]
            has_space |= under == NO_CARD
            bare |= 1 << under & ALL
            lifted |= 1 << under
            while declared.lift != LIFT_ANY and under != NO_CARD and joined >> under & 1:
                under = supports.under[under]
                lifted |= 1 << under
    return False
