"""The table of every sliding game."""

from ...runtime.job import FIRST_PILE, Job, pile_cards, pile_size
from ...runtime.language import Struct, at, compiled
from ...runtime.line import end_move, write_card, write_letter, write_to_column
from ...runtime.memory import option_address
from ..general import (
    DRAW,
    OWN_OPTIONS,
    General,
    Moves,
    card_numbered,
    number_of,
    parts_of,
    read_shared,
)
from ..judged import Judged
from . import gaps, line, pairs
from .table import GAPS, LINE, PAIRS, Declared, Table, Weights, World

_PLUS = ord("+")


class _Options(Struct):
    weights: Weights
    declared: Declared


@compiled
def _read(job: Job, world: World, table: Table) -> None:
    options = at(_Options, option_address(OWN_OPTIONS))[0]
    world.declared, world.weights = options.declared, options.weights
    read_shared(job, world.shared, FIRST_PILE + world.declared.places + world.declared.foundations)
    for place in range(world.declared.places):
        size = pile_size(job, FIRST_PILE + place)
        if size:
            table.places[place] = card_numbered(pile_cards(job, FIRST_PILE + place)[size - 1])
            table.size += 1


@compiled
def _list_moves(world: World, table: Table, moves: Moves) -> None:
    if world.declared.kind == GAPS:
        gaps.list_moves(world, table, moves)
    elif world.declared.kind == LINE:
        line.list_moves(world, table, moves)
    else:
        pairs.list_moves(world, table, moves)


@compiled
def _play(world: World, table: Table, move: int) -> None:
    if world.declared.kind == GAPS:
        gaps.play(world, table, move)
    elif world.declared.kind == LINE:
        line.play(table, move)
    else:
        pairs.play(world, table, move)


@compiled
def _work_left(world: World, table: Table) -> int:
    if world.declared.kind == GAPS:
        return gaps.count_loose(table)
    return table.size - 1 if world.declared.kind == LINE else pairs.cards_left(world, table)


@compiled
def _is_won(world: World, table: Table) -> bool:
    return not _work_left(world, table)


@compiled
def _judge(world: World, table: Table) -> Judged:
    if world.declared.kind == GAPS:
        return gaps.judge(world, table)
    return line.judge(world, table) if world.declared.kind == LINE else pairs.judge(world, table)


@compiled
def _write(job: Job, world: World, table: Table, move: int) -> None:
    card, _, target = parts_of(move)
    if world.declared.kind != PAIRS:
        write_to_column(job, number_of(card), target)
        return
    write_card(job, number_of(min(card, table.places[target])))
    write_letter(job, _PLUS)
    write_card(job, number_of(max(card, table.places[target])))
    end_move(job)


@compiled
def _shows(world: World, table: Table, move: int) -> bool:
    if move != DRAW or world.declared.kind == GAPS:
        return move == DRAW and table.redeals < world.declared.redeals
    return table.dealt < world.shared.stock.size and table.size < world.declared.places


@compiled
def _worth(world: World, table: Table, draws: bool) -> int:
    if world.declared.kind == GAPS:
        return gaps.worth(world, table, draws)
    return pairs.worth(world, table) if world.declared.kind == PAIRS else 0


GENERAL = General(
    Table, World, _read, _list_moves, _play, _is_won, _judge, _write, _shows, _work_left, _worth
)
