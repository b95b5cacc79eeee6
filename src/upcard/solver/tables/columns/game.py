"""What stays the same through a search: the declaration, the weights, the stock and the reserve."""

from ...runtime.job import (
    FIRST_PILE,
    STOCK,
    WASTE,
    Job,
    face_down,
    pile_cards,
    pile_size,
    seed_after,
)
from ...runtime.language import Array, Byte, Named, Struct, Words, at, capacity, compiled, size_of
from ...runtime.memory import option_address
from .cards import ALL, KINGS, alike

MOST_COLUMNS, MOST_CARDS = 18, 104
LIFT_ONE, LIFT_SEQUENCE, LIFT_SUIT, LIFT_ANY = range(4)
SPACE_ANY, SPACE_KING, SPACE_NONE = range(3)
IN_ORDER, SHUFFLED = 1, 2  # ways to gather the columns


class Declared(Named):
    """The engine's declaration. docs/house-rules.md explains most of these."""

    packs: int
    columns: int
    build: int
    lift: int
    space: int
    cells: int
    reserves: int  # piles
    stacked: int  # whether the reserve is one pile, which fills empty columns
    runs_leave: int
    back: int
    base: int  # the rank that the foundations start from, with 0 for an ace
    draw: int  # 0 if the stock deals rows
    passes: int  # that are left, with this one; 0 if they are unlimited
    full_rows: int
    gather: int  # 0 if the columns are not redealt, or no more
    gathers: int  # that are left; 0 if they are unlimited
    # Whether each pruning rule is on.
    alike_columns: int
    safe_cards: int
    safe_builds: int
    keeps_sequences: int
    skips_taps: int
    reserve_waits: int
    deadlocks: int


class Weights(Named):
    """These change the speed and the line, never a verdict.

    A gap is a card that lies on one that it does not fit.
    """

    # For each card in a column
    card: int
    hidden: int  # face down
    deep_hidden: int  # in quarters: face down, for each card under it
    on_hidden: int  # face up, with a face-down card somewhere under it
    gap: int
    gap_height: int  # in quarters, for each step of a gap's height
    gap_over_lower: int  # a gap with a lower card somewhere under it
    fit_over_lower: int  # likewise, but it fits
    over_each_lower: int  # in quarters, for each lower card under it
    over_own_suit: int  # for each lower card of its suit under it
    over_holders: int  # a gap, with all the cards that it fits on under it
    off_suit: int  # it fits, but on another suit
    short_run: int  # in quarters, for each card by which its run in one suit is short of 13
    low_head: int  # it is the column's first card, and no king
    # For the table
    filled: int  # each column that is not empty
    no_space: int  # no column is empty
    held: int  # each card in a cell
    no_cell: int  # no cell is free
    reserve: int  # each card
    talon: int  # each card in the stock or the waste
    waste: int  # each card in the waste, if passes are limited
    waste_over_lower: int  # and for each that covers a lower one of its suit
    buried: int  # each card over one that a foundation is waiting for
    uneven: int  # each step between the highest foundation and the lowest
    mobile: int  # taken off, for each gap that can move now
    move: int  # in quarters, for each move made
    # For the order of the search: see explore.py
    crowd: int
    repeats: int
    stage_gaps: int  # this and the next five are in sixteenths of a stage, for each card
    stage_cards: int
    stage_gathers: int  # for each that is left
    stage_held: int
    stage_stock: int
    stage_talon: int
    width: int
    noise: int
    first_steps: int  # of the bold search alone, and in its shortest round
    proving: int  # the complete search's nodes, for 16 of the bold one's
    splits: int  # whether a bold search parts cards that fit


class Sizes(Struct):
    """How many cards a redeal gives each column."""

    columns: Words = capacity(MOST_COLUMNS)


class _Options(Struct):
    declared: Declared
    weights: Weights
    sizes: Sizes


OPTIONS = size_of(_Options) // 8  # how many numbers those are


class Pile(Struct):
    """A pile, bottom card first."""

    size: int
    hidden: int
    cards: Array[Byte] = capacity(MOST_CARDS)


class Game(Struct):
    declared: Declared
    weights: Weights
    sizes: Sizes
    seed: int  # of the next shuffle, less 1
    counts_taps: bool  # whether the line should be short, so that a tap is not free
    is_blind: bool  # whether this is the player's table, which holds no unseen card
    heads: int  # the cards that an empty column takes
    takes: Words = capacity(128)  # the cards that fit on each card; none if it is face down
    talon: Pile  # the waste and then the stock, as one row
    turned: int  # how many of those are in the waste
    reserve: Pile
    cells: Pile
    home: int  # the cards on a foundation
    home_twice: int  # and those whose twin is too
    columns: Array[Pile] = capacity(MOST_COLUMNS)


@compiled
def card_numbered(game: Game, number: int) -> int:
    """From the question's numbering."""
    return number // 13 * 16 + (number + 13 - game.declared.base) % 13


@compiled
def number_of(game: Game, card: int) -> int:
    return (card >> 4) * 13 + ((card & 15) + game.declared.base) % 13


@compiled
def _read_piles(job: Job, game: Game, start: int, piles: int, into: Pile) -> None:
    for pile in range(start, start + piles):
        cards = pile_cards(job, pile)
        into.hidden += face_down(job, pile)
        for index in range(pile_size(job, pile)):
            into.cards[into.size] = card_numbered(game, cards[index])
            into.size += 1


@compiled
def read_game(job: Job, game: Game) -> None:
    options = at(_Options, option_address(0))[0]
    game.declared, game.weights, game.sizes = options.declared, options.weights, options.sizes
    declared = game.declared
    game.heads = ALL if declared.space == SPACE_ANY else KINGS * (declared.space == SPACE_KING)
    for card in range(64):
        game.takes[card] = alike(1 << card & ALL, declared.build) >> 1 & ALL
    _read_piles(job, game, WASTE, 1, game.talon)
    game.turned = game.talon.size
    _read_piles(job, game, STOCK, 1, game.talon)
    for column in range(declared.columns):
        _read_piles(job, game, FIRST_PILE + column, 1, game.columns[column])
    cells = FIRST_PILE + declared.columns
    _read_piles(job, game, cells, declared.cells, game.cells)
    _read_piles(job, game, cells + declared.cells, declared.reserves, game.reserve)
    homes = cells + declared.cells + declared.reserves
    game.seed = seed_after(job, homes + 4 * declared.packs)
    for pile in range(homes, homes + 4 * declared.packs):
        for index in range(pile_size(job, pile)):
            bit = 1 << card_numbered(game, pile_cards(job, pile)[index])
            game.home_twice |= game.home & bit
            game.home |= bit
