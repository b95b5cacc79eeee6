"""All that a family's table brings, to get the general prover and the player."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..runtime.job import STOCK, Job, pile_cards, pile_size, seed_after
from ..runtime.language import (
    Array,
    Byte,
    Named,
    Struct,
    UInt32,
    address_of,
    at,
    capacity,
    compiled,
    size_of,
)
from ..runtime.memory import option_address, words_at
from ..runtime.randomness import random_bits, stirred
from .judged import Judged

# A family's own two structures. A table is one position, with a `dealt` that counts the cards gone
# from the stock. Its bytes are its key. A world is what all positions share, with a `shared`.
Table = Any
World = Any

MOST_MOVES = 320  # from one table
DRAW = 1 << 20  # the move without a card
NO_CARD = 0  # a card is 16 times its suit (CDHS), plus its rank from 1
KING = 13


class Order(Named):
    """The order of the search. prove/search.py explains these."""

    crowd: int
    repeats: int
    move: int  # in quarters, for each move made
    width: int
    noise: int
    first_steps: int  # of the bold search alone, and in its shortest round
    proving: int  # the complete search's nodes, for 16 of the bold one's


class Stock(Struct):
    size: int
    cards: Array[Byte] = capacity(104)  # the next first


class Shared(Struct):
    order: Order
    stock: Stock
    seed: int  # of the next shuffle, less 1


class Moves(Struct):
    is_bold: bool  # whether moves that seldom help may be left out
    has_cut: bool  # whether one has been
    size: int
    items: Array[UInt32] = capacity(MOST_MOVES)


class General(NamedTuple):
    """Compiled functions. Only `play` may read the order of the stock, or the seed."""

    table: type[Struct]
    world: type[Struct]
    read: Callable[[Job, World, Table], None]
    list_moves: Callable[[World, Table, Moves], None]  # adds to an empty list
    play: Callable[[World, Table, int], None]
    is_won: Callable[[World, Table], bool]
    judge: Callable[[World, Table], Judged]
    write: Callable[[Job, World, Table, int], None]  # a move of a card
    shows: Callable[[World, Table, int], bool]  # whether a move shows a card, or shuffles
    work_left: Callable[[World, Table], int]  # what is less after any gain that is for good
    # To the player, in which 1,000 is much. It is told whether DRAW comes next.
    worth: Callable[[World, Table, bool], int]


OWN_OPTIONS = size_of(Order) // 8  # where a family's own begin


@compiled
def move_of(card: int, source: int, target: int) -> int:
    return target << 12 | source << 6 | card


@compiled
def parts_of(move: int) -> tuple[int, int, int]:
    return move & 63, move >> 6 & 63, move >> 12 & 63


@compiled
def add_move(moves: Moves, move: int) -> None:
    moves.items[moves.size] = move
    moves.size += 1


@compiled
def card_numbered(number: int) -> int:
    """From the question's numbering."""
    return number // 13 * 16 + number % 13 + 1


@compiled
def number_of(card: int) -> int:
    return (card >> 4) * 13 + (card & 15) - 1


@compiled
def read_shared(job: Job, shared: Shared, piles: int) -> None:
    """`piles` counts all of the question's."""
    shared.order, shared.seed = at(Order, option_address(0))[0], seed_after(job, piles)
    shared.stock.size = pile_size(job, STOCK)
    for index in range(shared.stock.size):
        shared.stock.cards[index] = card_numbered(pile_cards(job, STOCK)[index])


def keyer(general: General) -> Callable[[Table], int]:
    """A function that gives 64 bits which stand for a table, and are never 0."""
    words = size_of(general.table) // 8

    @compiled
    def key_of(table: Table) -> int:
        key, content = 0, words_at(address_of(table))
        for index in range(words):
            key = stirred(key, content[index])
        return random_bits(key, 1) or 1

    return key_of
