"""How far a position looks from a win. game.py's Weights lists the terms."""

from ...runtime.language import Array, Byte, compiled, count, last
from ...runtime.memory import MIXER
from ...tables.columns.cards import ONE_SUIT
from ...tables.columns.game import Game
from ...tables.columns.stacks import FACE_DOWN, Stack, stack_at
from ...tables.columns.table import Table, cells_used, due, list_talon, talon_size
from ...tables.judged import STAGES, Judged


@compiled
def _depth_of(stack: Stack, cards: int) -> int:
    """How many cards lie over each of these, in all."""
    total = depth = 0
    while stack.cards & cards:
        total += depth * (cards >> (stack.top & ~FACE_DOWN) & 1)
        stack, depth = stack_at(stack.under), depth + 1
    return total


@compiled
def _cost_of_waste(game: Game, table: Table, talon: Array[Byte]) -> int:
    list_talon(game, table, talon)
    under = covering = 0
    for place in range(1, table.turned + 1):
        card = talon[place]
        covering += under & (1 << card) - (1 << (card & 48)) != 0
        under |= 1 << card
    return game.weights.waste * table.turned + game.weights.waste_over_lower * covering


@compiled
def _unevenness(game: Game, table: Table) -> int:
    some, home = table.home, table.home_twice if game.declared.packs == 2 else table.home
    highest = last((some | some >> 16 | some >> 32 | some >> 48) & ONE_SUIT)
    return highest - last(home & home >> 16 & home >> 32 & home >> 48 & ONE_SUIT)


@compiled
def judge(game: Game, table: Table, talon: Array[Byte]) -> Judged:
    declared, weights = game.declared, game.weights
    waited_for = due(game, table) if weights.buried else 0
    cost = kind = cards = gaps = buried = wanted = movers = 0
    has_space = False
    for column in range(declared.columns):
        stack = stack_at(table.columns[column])
        cost, kind, gaps = cost + stack.cost, kind + stack.kind, gaps + stack.gaps
        wanted, movers = wanted | game.takes[stack.top], movers | stack.movers
        has_space |= stack.size == 0
        cards += stack.size
        buried += _depth_of(stack, waited_for)
    held, size, reserve = cells_used(table), talon_size(table), count(table.reserve)
    cost += weights.buried * buried + weights.no_space * (not has_space)
    cost += weights.held * held + weights.no_cell * (held == declared.cells)
    cost += weights.reserve * reserve + weights.talon * size
    cost += weights.uneven * _unevenness(game, table)
    cost += weights.mobile * (8 - count(wanted & movers))
    if declared.passes and table.turned:
        cost += _cost_of_waste(game, table, talon)
    to_come = size
    if declared.passes:
        to_come += (declared.passes - table.redeals - 1) * size - table.turned
        to_come //= declared.passes
    undone = weights.stage_gaps * (gaps + reserve) + weights.stage_held * held
    undone += weights.stage_cards * cards + weights.stage_gathers * (
        declared.gathers - table.redeals
    )
    stage = undone + weights.stage_stock * to_come + weights.stage_talon * size >> 4
    kind = (kind + table.early_talon * MIXER + table.late_talon) * MIXER + table.reserve + to_come
    return Judged(cost, min(stage, STAGES - 1), kind * MIXER >> 32)
