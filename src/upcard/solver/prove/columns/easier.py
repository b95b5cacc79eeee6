"""Searches an easier game, in which the chains of chains.py are rearranged for nothing.

A position is only the talon and how far each column has been dug. A move digs out a gap, takes the
waste's card or turns one more, and is allowed if the chains have places. Every real win is a win
here, so a loss here is a real one.
"""

from ...runtime.arena import Arena
from ...runtime.interface import GAVE_UP, LOST, PAUSED, WON
from ...runtime.language import Array, Byte, Struct, capacity, compiled, first
from ...runtime.randomness import random_bits
from ...tables.columns.cards import ACES
from ...tables.columns.game import LIFT_ONE, MOST_CARDS, MOST_COLUMNS, Game
from ..keys import Keys, is_new, make_room, start_keys
from .chains import Cards, all_but, both, fewest_of, from_aces, less, sets_of, single
from .waste import Waste, Wastes, covered, look_at

_TAKE, _TAP = MOST_COLUMNS, MOST_COLUMNS + 1  # the other moves are the columns to dig


class _Position(Struct):
    chained: Cards
    gaps: Cards
    waste: Waste
    dug: int  # random bits, which depend only on the depths
    moves: int  # a bit for each that is still to try
    stock: Byte
    turned: Byte
    top: Byte  # of the waste
    depths: Array[Byte] = capacity(MOST_COLUMNS)  # places in the chains' list of them


class Easier(Struct):
    wastes: Wastes
    keys: Keys
    nodes: int
    height: int
    turned: Array[Byte] = capacity(MOST_CARDS + 1)  # the last position's waste, from 1
    path: Array[_Position] = capacity(2 * MOST_CARDS + 1)


@compiled
def _list_moves(game: Game, wastes: Wastes, position: _Position, may_dig: bool) -> int:
    """Pruning: a card that can never add a chain is taken or dug out at once.

    That is so if both its holders are out, or if it will hold a card that heads a chain without it.
    One such neighbour is enough while its twin lies under it, or is not in the game.
    """
    chained, gaps, room = position.chained, position.gaps, wastes.room
    free, card, moves = less(chained, gaps), single(position.top), (position.stock != 0) << _TAP
    # With single lifts a gap leaves bare, so a card on it might be in the way.
    is_single = game.declared.lift == LIFT_ONE
    holders = free if is_single else chained
    if position.turned and fewest_of(chained, gaps, card.once) <= room:
        is_alone = position.waste.twice | wastes.stocks[0].once
        safe = holders.twice >> 1 | free.twice << 1 | ACES
        if card.once & (safe | is_alone & (holders.once >> 1 | free.once << 1)):
            return 1 << _TAKE
        moves |= (fewest_of(both(chained, card), gaps, 0) <= room) << _TAKE
    safe = holders.twice >> 1 | from_aces(free.twice)
    for column in range(game.declared.columns * may_dig):
        gap = Cards(wastes.chains.depths[position.depths[column]].gaps, 0)
        others = less(gaps, gap)
        if not gap.once or fewest_of(chained, others, 0) >= room:
            continue
        if not is_single or fewest_of(less(chained, gap), others, gap.once) < room:
            if gap.once & safe:
                return 1 << column
            moves |= 1 << column
    return moves


@compiled
def _play(game: Game, easier: Easier, position: _Position, move: int) -> None:
    if move == _TAP:
        position.top = game.talon.cards[game.talon.size - position.stock]
        position.stock, position.turned = position.stock - 1, position.turned + 1
    elif move == _TAKE:
        position.chained = both(position.chained, single(position.top))
        position.turned -= 1
        position.top = easier.turned[position.turned]
    else:
        depth, depths = position.depths[move], easier.wastes.chains.depths
        before, after = sets_of(depths[depth]), sets_of(depths[depth - 1])
        position.chained = both(less(position.chained, before[0]), after[0])
        position.gaps = both(less(position.gaps, before[2]), after[2])
        position.depths[move] = depth - 1
        position.dug ^= random_bits(depth, 1)


@compiled
def _enter(game: Game, easier: Easier, position: _Position, is_tapped: bool) -> None:
    """Lists its moves, unless it is lost or was seen. A dig after a tap could have come before."""
    wastes, stock = easier.wastes, position.stock
    if is_tapped:
        position.waste = covered(wastes, position.waste, position.top, stock, wastes.room)
    else:
        position.waste = look_at(wastes, easier.turned, position.turned, stock, wastes.room)
        easier.nodes += 1
    key = random_bits(position.waste.key ^ position.dug, stock) or 1
    is_open = position.waste.stock <= stock and (is_tapped or is_new(easier.keys, key))
    position.moves = _list_moves(game, wastes, position, not is_tapped) if is_open else 0


@compiled
def start_easier(game: Game, easier: Easier, arena: Arena) -> None:
    """From zeros, once its wastes are started."""
    position, chains = easier.path[0], easier.wastes.chains
    position.stock, position.turned = game.talon.size - game.turned, game.turned
    missing = easier.wastes.stocks[game.talon.size]
    for place in range(game.turned):
        position.top = easier.turned[place + 1] = game.talon.cards[place]
    for depth in range(chains.size):  # an empty column is left at the first, which has no gap
        position.depths[chains.columns[depth]] = depth
    for column in range(game.declared.columns):
        _, under, gap = sets_of(chains.depths[position.depths[column]])
        missing, position.gaps = both(missing, under), both(position.gaps, gap)
    position.chained = all_but(missing)
    start_keys(easier.keys, arena)
    _enter(game, easier, position, False)


@compiled
def search_easier(game: Game, easier: Easier, arena: Arena, until: int) -> int:
    """Depth first, until it has made so many nodes."""
    while easier.nodes < until:
        position = easier.path[easier.height]
        easier.turned[position.turned] = position.top
        if not (position.stock or position.turned or position.gaps.once):
            return WON
        if not position.moves:
            if not easier.height:
                return LOST
            easier.height -= 1
        elif make_room(easier.keys, arena, 1):
            move = first(position.moves)
            position.moves &= position.moves - 1
            easier.height += 1
            easier.path[easier.height] = position
            _play(game, easier, easier.path[easier.height], move)
            _enter(game, easier, easier.path[easier.height], move == _TAP)
        else:
            return GAVE_UP
    return PAUSED
