"""A position in which each foundation has its own step, and what a move does."""

from ...runtime.language import Array, Byte, Named, Struct, Words, capacity, compiled
from ..general import DRAW, NO_CARD, Shared, parts_of

MOST_PILES, MOST_FOUNDATIONS = 16, 13
HOME, HAND = MOST_PILES, 63  # as a move's place: the first foundation, and the card that is turned
RANKS = 16  # room for each foundation's cards


class Declared(Named):
    piles: int
    foundations: int
    length: int  # of a full foundation
    by_suit: int
    names_source: int  # whether a move is written with the pile that it starts from
    builds: int  # whether a card goes on its neighbour in suit. If not, a pile takes the stock's
    turns_up: int  # whether a card that goes home turns up the next, from its own pile
    redeals: int  # that are left


class Weights(Named):
    """These change the speed and the line, never a verdict."""

    # Where cards are built
    card: int
    gap: int  # a card on one that it does not fit
    off_suit: int
    empty: int  # each pile, which is lost for good
    next_buried: int  # each card over one that a foundation is waiting for
    second_buried: int
    third_buried: int
    mobile: int  # taken off, for each top card that has a holder
    stage_cards: int  # this and the next two are in sixteenths of a stage
    stage_gaps: int
    stage_redeals: int
    # Where the stock is laid on piles: see waiting.py
    blocked: int
    with_no_pile: int
    with_one_pile: int
    with_two_piles: int
    with_more_piles: int
    early: int
    horizon: int


class Table(Struct):
    cards: Array[Byte] = capacity(96)  # the piles in a row, each bottom card first
    ends: Array[Byte] = capacity(MOST_PILES)
    heights: Array[Byte] = capacity(MOST_FOUNDATIONS)
    hand: Byte  # the waste's card
    dealt: Byte
    redeals: Byte  # that have been made


class World(Struct):
    shared: Shared
    declared: Declared
    weights: Weights
    wanted: Array[Byte] = capacity(MOST_FOUNDATIONS * RANKS)  # a rank alone, if any suit will do
    # For each foundation and rank: its height there, and the ranks below that, four bits for each.
    height_of: Array[Byte] = capacity(MOST_FOUNDATIONS * RANKS)
    below: Words = capacity(MOST_FOUNDATIONS * RANKS)
    depths: Array[Byte] = capacity(64)  # this and the next two are room for any function's work
    bottoms: Words = capacity(MOST_PILES)
    limits: Words = capacity(MOST_FOUNDATIONS)


@compiled
def start_of(table: Table, pile: int) -> int:
    return table.ends[pile - 1] if pile else 0


@compiled
def top_of(table: Table, pile: int) -> int:
    end = table.ends[pile]
    return table.cards[end - 1] if end > start_of(table, pile) else NO_CARD


@compiled
def cards_left(world: World, table: Table) -> int:
    in_stock = world.shared.stock.size - table.dealt
    return table.ends[world.declared.piles - 1] + in_stock + (table.hand != NO_CARD)


@compiled
def _take(world: World, table: Table, pile: int) -> None:
    size = table.ends[world.declared.piles - 1] - 1
    for place in range(table.ends[pile] - 1, size):
        table.cards[place] = table.cards[place + 1]
    table.cards[size] = NO_CARD
    for later in range(pile, world.declared.piles):
        table.ends[later] -= 1


@compiled
def _put(world: World, table: Table, pile: int, card: int) -> None:
    for place in range(table.ends[world.declared.piles - 1], table.ends[pile], -1):
        table.cards[place] = table.cards[place - 1]
    table.cards[table.ends[pile]] = card
    for later in range(pile, world.declared.piles):
        table.ends[later] += 1


@compiled
def _bring_bottoms_up(world: World, table: Table) -> None:
    table.redeals += 1
    for pile in range(world.declared.piles):
        for place in range(start_of(table, pile), table.ends[pile] - 1):
            table.cards[place], table.cards[place + 1] = table.cards[place + 1], table.cards[place]


@compiled
def play(world: World, table: Table, move: int) -> None:
    card, source, target = parts_of(move)
    if move == DRAW:
        _bring_bottoms_up(world, table)
        return
    if source < HOME:
        _take(world, table, source)
    elif source != HAND:
        table.heights[source - HOME] -= 1
    elif not world.declared.turns_up:
        table.dealt += 1
    if target < HOME:
        _put(world, table, target, card)
        return
    table.heights[target - HOME] += 1
    if world.declared.turns_up:
        table.hand = top_of(table, target - HOME)
        if table.hand != NO_CARD:
            _take(world, table, target - HOME)
