"""How far Crescent looks from a win."""

from ...runtime.language import compiled, count
from ...runtime.randomness import stirred
from ..general import NO_CARD
from ..judged import STAGES, Judged
from .moves import neighbours
from .table import RANKS, Table, World

_DEEP = 8


@compiled
def judge(world: World, table: Table) -> Judged:
    weights, depths = world.weights, world.depths
    for card in range(64):
        depths[card] = _DEEP * (card != NO_CARD)
    gaps = off_suit = empty = tops = holders = kind = start = 0
    for pile in range(world.declared.piles):
        end, under = table.ends[pile], NO_CARD
        for place in range(start, end):
            card = table.cards[place]
            depths[card] = min(depths[card], end - 1 - place)
            apart = abs(card - under)
            is_gap = (under != NO_CARD) & (((card ^ under) > 15) | ((apart != 1) & (apart != 12)))
            gaps, kind = gaps + is_gap, kind + is_gap * stirred(under + 64, 4096 * card)
            off_suit += (under != NO_CARD) & ((card ^ under) > 15)
            under = card
        empty += start == end
        tops, holders = tops | 1 << under, holders | (neighbours(under) if end > start else 0)
        start = end
    cost = weights.card * start + weights.gap * gaps + weights.off_suit * off_suit
    cost += weights.empty * empty - weights.mobile * count(tops & holders)
    for home in range(world.declared.foundations):
        next_card = RANKS * home + table.heights[home]
        cost += weights.next_buried * depths[world.wanted[next_card]]
        cost += weights.second_buried * depths[world.wanted[next_card + 1]]
        cost += weights.third_buried * depths[world.wanted[next_card + 2]]
    stage = weights.stage_cards * start + weights.stage_gaps * gaps
    stage += weights.stage_redeals * (world.declared.redeals - table.redeals)
    return Judged(cost, min(stage >> 4, STAGES - 1), stirred(kind, table.redeals) >> 32)
