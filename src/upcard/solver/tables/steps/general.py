"""The table of every game whose foundations go in steps."""

from ...runtime.job import FIRST_PILE, WASTE, Job, pile_cards, pile_size
from ...runtime.language import Struct, Words, at, capacity, compiled
from ...runtime.line import end_move, write_card, write_letter, write_place
from ...runtime.memory import option_address
from ...runtime.randomness import stirred
from ..general import DRAW, OWN_OPTIONS, General, card_numbered, number_of, parts_of, read_shared
from ..judged import Judged
from . import building, waiting
from .moves import list_moves
from .table import (
    HAND,
    HOME,
    MOST_FOUNDATIONS,
    RANKS,
    Declared,
    Table,
    Weights,
    World,
    cards_left,
    play,
)

_COLON, _DASH, _F = b":-F"


class _Options(Struct):
    weights: Weights
    declared: Declared
    homes: Words = capacity(2 * MOST_FOUNDATIONS)  # each one's first card and step


@compiled
def _read_home(world: World, home: int, first_card: int, step: int) -> None:
    start, suit = RANKS * home, (card_numbered(first_card) & 48) * world.declared.by_suit
    for height in range(world.declared.length):
        rank = (first_card + step * height) % 13 + 1
        world.wanted[start + height], world.height_of[start + rank] = suit + rank, height
        world.below[start + height + 1] = world.below[start + height] + (1 << 4 * rank)


@compiled
def _read(job: Job, world: World, table: Table) -> None:
    options = at(_Options, option_address(OWN_OPTIONS))[0]
    world.declared, world.weights = options.declared, options.weights
    homes, size = FIRST_PILE + world.declared.piles, 0
    read_shared(job, world.shared, homes + world.declared.foundations)
    for pile in range(world.declared.piles):
        for index in range(pile_size(job, FIRST_PILE + pile)):
            table.cards[size] = card_numbered(pile_cards(job, FIRST_PILE + pile)[index])
            size += 1
        table.ends[pile] = size
    for home in range(world.declared.foundations):
        table.heights[home] = pile_size(job, homes + home)
        _read_home(world, home, options.homes[2 * home], options.homes[2 * home + 1])
    if pile_size(job, WASTE):
        table.hand = card_numbered(pile_cards(job, WASTE)[0])


@compiled
def _is_won(world: World, table: Table) -> bool:
    return not cards_left(world, table)


@compiled
def _judge(world: World, table: Table) -> Judged:
    if world.declared.builds:
        return building.judge(world, table)
    if world.declared.turns_up:
        return Judged(0, 0, 0)
    cost, in_stock = waiting.cost_of(world, table), world.shared.stock.size - table.dealt
    stage = in_stock + 6 if in_stock else cards_left(world, table) >> 3
    return Judged(cost >> 2, stage, stirred(cost, in_stock) >> 32)


@compiled
def _write_place(job: Job, place: int) -> None:
    if place >= HOME:
        write_letter(job, _F)
    write_place(job, place % HOME)


@compiled
def _write(job: Job, world: World, _table: Table, move: int) -> None:
    card, source, target = parts_of(move)
    if world.declared.names_source:
        _write_place(job, source)
        write_letter(job, _COLON)
    write_card(job, number_of(card))
    write_letter(job, _DASH)
    _write_place(job, target)
    end_move(job)


@compiled
def _shows(world: World, table: Table, move: int) -> bool:
    is_from_stock = move != DRAW and parts_of(move)[1] == HAND
    return is_from_stock and table.dealt + 1 < world.shared.stock.size


@compiled
def _worth(world: World, table: Table, _draws: bool) -> int:
    return -(
        building.judge(world, table).cost
        if world.declared.builds
        else waiting.cost_of(world, table)
    )


GENERAL = General(
    Table, World, _read, list_moves, play, _is_won, _judge, _write, _shows, cards_left, _worth
)
