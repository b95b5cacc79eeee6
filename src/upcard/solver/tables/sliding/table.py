"""What Gaps, Accordion and Monte Carlo share: a card or none in each place."""

from ...runtime.language import Array, Byte, Named, Struct, Words, capacity
from ..general import Shared

GAPS, LINE, PAIRS = range(3)


class Declared(Named):
    kind: int
    places: int
    abreast: int
    reach: int  # in a line: how many places to the left a pile may go, as bits
    foundations: int
    redeals: int  # shuffles that are left


class Weights(Named):
    """These change the speed and the line, never a verdict."""

    # In Gaps, for each card that is not in order from a two
    loose: int
    unlinked: int  # it does not follow the card a rank below
    off_column: int
    off_row: int  # another row has its two
    too_far_left: int  # in quarters, for each place
    too_far_right: int
    inner_king: int  # it is a king short of its row's last two places
    dead_gap: int  # for each gap that takes no card
    stage_loose: int  # this and the next two are in sixteenths of a stage
    stage_unlinked: int
    stage_redeals: int
    # In a line, for the rank whose four cards are nearest its end
    sweeper_far: int  # for each place
    sweeper_gone: int
    mobile: int  # taken off, for each move that there is
    apart: int  # for each place between two cards of a rank


class Table(Struct):
    places: Array[Byte] = capacity(56)  # in a line, each pile's top card
    size: Byte  # of a line; or how many cards are on the table
    dealt: Byte
    redeals: Byte  # that have been made


class World(Struct):
    shared: Shared
    declared: Declared
    weights: Weights
    spare: Table
    cards: Array[Byte] = capacity(64)  # this and the next are room for any function's work
    costs: Words = capacity(16)
