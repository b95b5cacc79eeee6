"""Whether the cards that are out of the talon could all lie somewhere, in a game built by suit.

A *chain* is cards of one suit in order. Each foundation holds one, and so does each cell, and each
column above its highest gap. No move makes a gap, so what lies under that gap is as it was dealt.

Each highest gap heads a chain. Of two neighbours in a chain, one is a step higher. So any other
copies of a card head as many more as they outnumber the next higher card. Take off those that a
foundation can hold, and the columns and the cells must hold the rest.

That count depends on how far each column has been dug. Every way is tried, by branch and bound.
"""

from typing import NamedTuple

from ...runtime.language import Array, Byte, Struct, Words, capacity, compiled, count
from ...tables.columns.cards import ACES, ALL
from ...tables.columns.game import MOST_CARDS, MOST_COLUMNS, Game

_MOST_COUNTS = 100_000  # for one question, which is then answered with yes
_CARRIES = ACES << 14  # a bit above each suit's


class Cards(NamedTuple):
    once: int
    twice: int


class Known(NamedTuple):
    """A card in a column that is not yet decided is in none of these."""

    chained: int
    chained_twice: int
    missing: int  # in the talon, or under a gap
    missing_twice: int
    gaps: int  # the highest of their columns
    gaps_twice: int


class _Level(Struct):
    known: Known
    size: int
    depths: Array[Byte] = capacity(MOST_CARDS)  # those left to try, column by column
    start: int  # this and the next are the depths of the column that is being decided
    end: int
    tried: int


class Chains(Struct):
    counts: int  # how many have been made, which measures the time
    dealt: Cards  # in the columns
    size: int
    depths: Array[Known] = capacity(MOST_CARDS)  # each way that a column can be left
    columns: Words = capacity(MOST_CARDS)  # of each of those
    levels: Array[_Level] = capacity(MOST_COLUMNS + 1)


@compiled
def both(some: Cards, others: Cards) -> Cards:
    return Cards(some.once | others.once, some.twice | others.twice | some.once & others.once)


@compiled
def less(cards: Cards, some: Cards) -> Cards:
    return Cards(cards.once & ~some.once | cards.twice & ~some.twice, cards.twice & ~some.once)


@compiled
def single(card: int) -> Cards:
    return Cards(1 << card, 0)


@compiled
def all_but(cards: Cards) -> Cards:
    return Cards(ALL & ~cards.twice, ALL & ~cards.once)


@compiled
def _known(chained: Cards, missing: Cards, gaps: Cards) -> Known:
    return Known(chained.once, chained.twice, missing.once, missing.twice, gaps.once, gaps.twice)


@compiled
def sets_of(known: Known) -> tuple[Cards, Cards, Cards]:
    chained = Cards(known.chained, known.chained_twice)
    return chained, Cards(known.missing, known.missing_twice), Cards(known.gaps, known.gaps_twice)


@compiled
def _joined(known: Known, more: Known) -> Known:
    some, others = sets_of(known), sets_of(more)
    return _known(both(some[0], others[0]), both(some[1], others[1]), both(some[2], others[2]))


@compiled
def list_depths(game: Game, chains: Chains) -> None:
    none = Cards(0, 0)
    for column in range(game.declared.columns):
        pile, under = game.columns[column], none
        for index in range(pile.size):
            card = pile.cards[index]
            if not index or pile.cards[index - 1] != card + 1:
                over = none
                for higher in range(index, pile.size):
                    over = both(over, single(pile.cards[higher]))
                chains.depths[chains.size] = _known(over, under, single(card) if index else none)
                chains.columns[chains.size] = column
                chains.size += 1
            under = both(under, single(card))
        chains.dealt = both(chains.dealt, under)


@compiled
def _over_runs(sure: int, possible: int) -> int:
    """The first card above each sure one that is not possible."""
    return (possible + (sure << 1 & possible) | sure << 1) & ~possible


@compiled
def from_aces(cards: int) -> int:
    """Those that reach an ace without a break, and the next card of each suit."""
    return cards ^ cards + ACES


@compiled
def _suits_in(cards: int) -> int:
    return count(cards + _CARRIES - ACES & _CARRIES)


@compiled
def _fewest(known: Known, taken: int) -> int:
    """No more than the chains off the foundations, as a missing card is taken from the waste."""
    sure, missing, gaps = sets_of(known)
    possible = all_but(missing)
    loose, pairs = less(sure, gaps).once, possible.twice & ~gaps.once
    may_go_up = from_aces(less(possible, gaps).once)
    # Each bit is just above the head of a chain that no gap can hold.
    heads = _over_runs(loose, possible.once & ~gaps.once) & ~possible.once
    twin_heads = _over_runs(sure.twice & pairs, pairs) & ~possible.twice
    # A suit's lower foundation takes one of those chains, and its higher one another.
    twin_heads &= ~from_aces(pairs)
    chains = count(heads) + count(twin_heads) - _suits_in((heads | twin_heads) & may_go_up)
    # The card comes alone, so it needs a place of its own if it can neither go up nor be held.
    unheld = ~(possible.once >> 1) | loose & ~(possible.twice >> 1)
    return count(gaps.once) + count(gaps.twice) + chains + (taken & unheld & ~may_go_up != 0)


@compiled
def fewest_of(chained: Cards, gaps: Cards, taken: int) -> int:
    """The same when every column is decided."""
    return _fewest(_known(chained, all_but(chained), gaps), taken)


@compiled
def _narrow(chains: Chains, level: _Level, taken: int, room: int) -> None:
    """Drops the depths that leave no room, and picks the column whose depths leave least."""
    index = kept = 0
    least = 1 << 62
    while index < level.size and least:
        column, start, spare = chains.columns[level.depths[index]], kept, 0
        while index < level.size and chains.columns[level.depths[index]] == column:
            depth = level.depths[index]
            left = room - _fewest(_joined(level.known, chains.depths[depth]), taken)
            if left >= 0:
                level.depths[kept] = depth
                kept, spare = kept + 1, spare + (1 << left)
            index += 1
        spare = spare if kept > start + 1 else kept - start
        if spare < least:
            least, level.start, level.end = spare, start, kept
    chains.counts += index
    level.size, level.tried = kept, level.start


@compiled
def has_places(chains: Chains, talon: Cards, taken: int, room: int) -> bool:
    """Whether a card might be taken from the waste while these cards, with it, are in the talon."""
    level, height, most = chains.levels[0], 0, chains.counts + _MOST_COUNTS
    level.known = _known(all_but(both(talon, chains.dealt)), talon, Cards(0, 0))
    level.size = chains.size
    for depth in range(chains.size):
        level.depths[depth] = depth
    while level.size and chains.counts < most:
        _narrow(chains, level, 1 << taken, room)
        while level.tried == level.end:
            if not height:
                return False
            height -= 1
            level = chains.levels[height]
        height += 1
        above = chains.levels[height]
        above.known = _joined(level.known, chains.depths[level.depths[level.tried]])
        level.tried += 1
        above.size = 0
        for index in range(level.size):
            if not level.start <= index < level.end:
                above.depths[above.size] = level.depths[index]
                above.size += 1
        level = above
    return True
