"""Pruning: a card of an open reserve is in nobody's way, so it waits there until it is needed.

It leaves only if the very next move puts a card on it, or if it is safe to send up. The last of
the reserve's cards are all safe.
"""

from ...runtime.language import compiled
from ...tables.columns.game import Game
from ...tables.columns.moves import Moves
from ...tables.columns.stacks import stack_at
from ...tables.columns.table import CELL, HOME, RESERVE, Table, may_gather, parts_of, talon_size


@compiled
def awaited(game: Game, table: Table, last_move: int) -> int:
    """The move, if it brought a card out of the reserve that is still bare. Otherwise 0."""
    declared = game.declared
    card, source, _, target = parts_of(last_move)
    if source != RESERVE or target == CELL or not (declared.reserve_waits and declared.safe_cards):
        return 0
    if declared.stacked or declared.packs == 2 or declared.runs_leave:
        return 0
    if talon_size(table) or may_gather(game, table):
        return 0
    if target == HOME:
        return 0 if table.home >> card + 1 & 1 else last_move
    return last_move if stack_at(table.columns[target]).top == card else 0


@compiled
def keep_followers(moves: Moves, awaited_move: int) -> None:
    card, _, _, target = parts_of(awaited_move)
    size, moves.size = moves.size, 0
    for index in range(size):
        its_card, _, _, its_target = parts_of(moves.items[index])
        moves.items[moves.size] = moves.items[index]
        moves.size += its_target == target and (target != HOME or its_card == card + 1)
