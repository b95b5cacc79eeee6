"""The player of a family that brings only its table.

It has no network. The table says what a position is worth, and each sample is played to its end.
"""

from collections.abc import Callable
from typing import Any

from ..runtime.job import Job
from ..runtime.language import Array, Struct, UInt32, compiled
from ..runtime.line import write_draw
from ..tables.general import DRAW, MOST_MOVES, General, Moves, card_numbered, keyer, number_of
from ..tables.network import DRAWING
from ..tables.unseen import Unseen, add, draw
from .answer import player_of
from .family import Family, Table, World, read_effort

_MOST_WORTH = 14_000  # more would pass for a win


@compiled
def _sample(seen: World, unseen: Unseen) -> None:
    """Draws the whole stock at once. No plan goes past a move that shows any of it."""
    shared = seen.world.shared
    shared.seed = unseen.seed
    while unseen.size:
        place = shared.stock.size - unseen.size
        shared.stock.cards[place] = card_numbered(draw(unseen))


def family_of(general: General) -> Family:
    kind: Any = general.table
    world_kind: Any = general.world
    _, _, read_table, list_moves, play, is_won, _, write_move, shows, work, worth = general
    key_of = keyer(general)

    class Seen(Struct):
        world: world_kind
        moves: Moves

    class Node(Struct):
        position: kind
        move: UInt32  # that made it
        has_shown: bool  # whether that turned up a card

    @compiled
    def read(job: Job, seen: World, node: Table, unseen: Unseen) -> bool:
        read_table(job, seen.world, node.position)
        stock, effort = seen.world.shared.stock, read_effort(job)
        for place in range(stock.size - effort.unseen_stock, stock.size):
            add(unseen, number_of(stock.cards[place]), 13)
        seen.moves.is_bold = True
        return True

    @compiled
    def listed(seen: World, node: Table) -> int:
        seen.moves.size = 0
        list_moves(seen.world, node.position, seen.moves)
        return int(seen.moves.size)

    @compiled
    def expand(seen: World, node: Table, after: Array[Table]) -> int:
        size = 0
        for index in range(listed(seen, node)):
            move = seen.moves.items[index]
            has_shown = shows(seen.world, node.position, move)
            if not (has_shown and move == DRAW):
                after[size] = node
                after[size].move, after[size].has_shown = move, has_shown
                play(seen.world, after[size].position, move)
                size += 1
        return size

    @compiled
    def may_draw(seen: World, node: Table) -> bool:
        return shows(seen.world, node.position, DRAW)

    @compiled
    def turn_up(seen: World, node: Table, unseen: Unseen) -> None:
        _sample(seen, unseen)
        node.has_shown = False

    @compiled
    def tap_stock(seen: World, node: Table, unseen: Unseen) -> None:
        turn_up(seen, node, unseen)
        play(seen.world, node.position, DRAW)

    @compiled
    def write(job: Job, seen: World, before: Table, after: Table) -> None:
        if after.move == DRAW:
            write_draw(job)
        else:
            write_move(job, seen.world, before.position, after.move)

    @compiled
    def guess(seen: World, node: Table, then: int) -> int:
        return min(worth(seen.world, node.position, then == DRAWING), _MOST_WORTH)

    return Family(
        table=Node,
        world=Seen,
        most_moves=MOST_MOVES,
        read=read,
        expand=expand,
        ends_plan=compiled(lambda _seen, node: int(node.has_shown)),
        may_draw=may_draw,
        has_won=compiled(lambda seen, node: is_won(seen.world, node.position)),
        work_left=compiled(lambda seen, node: work(seen.world, node.position)),
        key=compiled(lambda _seen, node: key_of(node.position)),
        describe=compiled(lambda _seen, _node, _unseen, _sight: None),
        write=write,
        forget_sample=compiled(lambda _seen: True),
        turn_up=turn_up,
        tap_stock=tap_stock,
        solve=compiled(lambda _seen, _node, _unseen, _draws, _nodes: 0),
        keep_only=compiled(lambda _seen, _node: None),
        guess=guess,
    )


def exports_for(general: General) -> dict[str, Callable[..., int]]:
    return player_of(family_of(general))
