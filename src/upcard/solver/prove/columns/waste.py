"""Proves a position lost by a card that can never be taken from the waste.

Pruning: in the last pass, a card is taken while those under it are still in the waste, and after
every card that has been turned since. So the talon is then those cards and the end of the stock,
and chains.py says whether all the others could lie anywhere. If they could not, for any part of the
stock that is left, the card stays where it is.
"""

from typing import NamedTuple

from ...runtime.language import Array, Byte, Struct, UInt16, capacity, compiled, shifted_down
from ...runtime.randomness import stirred
from ...tables.columns.cards import ALL, SUIT
from ...tables.columns.game import LIFT_ANY, MOST_CARDS, Game
from ...tables.columns.moves import Moves
from ...tables.columns.table import (
    STOCK,
    TALON,
    Table,
    is_in_talon,
    list_talon,
    parts_of,
    talon_size,
)
from .chains import Cards, Chains, both, has_places, list_depths, single

BURIED = 16  # the highest urgency
_SLOT_BITS = 16
_LEAST_MEETINGS = 64  # with a waste, before it is worth testing
_COUNTS_FOR_A_LOOK = 40  # so that the tests take about as long as the search, at most
_MOST_SAVED = 200_000  # counts, so that a step of the search stays short


class Waste(NamedTuple):
    once: int
    twice: int
    key: int
    stock: int  # the least that its top card can be taken with; too low if a test has to wait


class _Bottom(Struct):
    """What is known of some cards at the bottom of the waste."""

    key: int
    meetings: UInt16
    stock: Byte  # the top one cannot be taken with fewer cards than this in the stock
    is_tested: bool  # whether it might be with just so many


class Wastes(Struct):
    chains: Chains
    room: int  # for chains: the columns and the cells
    allowed: int  # the counts that the looks at a waste so far have paid for
    stocks: Array[Cards] = capacity(MOST_CARDS + 1)  # the stock, for each size
    bottoms: Array[_Bottom] = capacity(1 << _SLOT_BITS)


@compiled
def may_bury(game: Game) -> bool:
    """Whether every card that is in no talon is in a chain, or as it was dealt."""
    declared = game.declared
    if declared.build != SUIT or declared.lift == LIFT_ANY or declared.runs_leave:
        return False
    is_last_pass = declared.draw != 0 and declared.passes == 1 and not declared.gather
    return is_last_pass and declared.deadlocks != 0 and not game.reserve.size


@compiled
def start_wastes(game: Game, wastes: Wastes) -> None:
    """From zeros. With one pack, each card's twin is missing for good."""
    list_depths(game, wastes.chains)
    wastes.room = game.declared.columns + game.declared.cells
    wastes.stocks[0] = Cards(ALL * (game.declared.packs == 1), 0)
    for size in range(game.talon.size):
        card = game.talon.cards[game.talon.size - 1 - size]
        wastes.stocks[size + 1] = both(wastes.stocks[size], single(card))


@compiled
def covered(wastes: Wastes, waste: Waste, card: int, stock: int, room: int) -> Waste:
    """The waste with one more card, while so many are in the stock."""
    chains, cards = wastes.chains, both(Cards(waste.once, waste.twice), single(card))
    key = stirred(waste.key, card + 1 << 8)
    bottom = wastes.bottoms[shifted_down(key, 64 - _SLOT_BITS)]
    if bottom.key != key:
        bottom.key, bottom.meetings, bottom.stock, bottom.is_tested = key, 0, 0, False
    if bottom.stock < waste.stock:  # it is taken before the cards under it
        bottom.stock, bottom.is_tested = waste.stock, False
    bottom.meetings = min(bottom.meetings + 1, _LEAST_MEETINGS)
    while bottom.stock <= stock and bottom.meetings == _LEAST_MEETINGS:
        if bottom.is_tested or chains.counts > wastes.allowed:
            break
        bottom.is_tested = has_places(chains, both(cards, wastes.stocks[bottom.stock]), card, room)
        bottom.stock += not bottom.is_tested
    return Waste(cards.once, cards.twice, key, bottom.stock)


@compiled
def look_at(wastes: Wastes, cards: Array[Byte], size: int, stock: int, room: int) -> Waste:
    """The cards count from 1. It stops at one that is buried."""
    wastes.allowed = min(wastes.allowed + _COUNTS_FOR_A_LOOK, wastes.chains.counts + _MOST_SAVED)
    waste, place = Waste(0, 0, room, 0), 0
    while place < size and waste.stock <= stock:
        place += 1
        waste = covered(wastes, waste, cards[place], stock, room)
    return waste


@compiled
def urgency(game: Game, table: Table, wastes: Wastes, talon: Array[Byte], spare: int) -> int:
    """How much of the stock must still be there when the top card is taken, or BURIED.

    That is if so many columns were never used.
    """
    stock = list_talon(game, table, talon) - table.turned
    least = look_at(wastes, talon, table.turned, stock, wastes.room - spare).stock
    return min(BURIED * least // (stock + 1), BURIED)


@compiled
def keep_talon_moves(game: Game, table: Table, moves: Moves) -> None:
    """Pruning: after a tap only the talon moves, as any other move could have come before the tap.

    The card that was turned last is in the waste only if none has been taken since.
    """
    index = game.talon.size - talon_size(table) + table.turned - 1
    if game.declared.skips_taps and index >= game.turned and is_in_talon(table, index):
        size, moves.size = moves.size, 0
        for each in range(size):
            moves.items[moves.size] = moves.items[each]
            moves.size += parts_of(moves.items[each])[1] in (TALON, STOCK)
