"""The general search, over a column game's tables."""

from ...runtime.arena import Arena
from ...runtime.language import Struct, at, compiled
from ...runtime.randomness import mixed
from ...tables.columns.game import Weights
from ...tables.columns.moves import Moves, list_moves
from ...tables.columns.safe import play_safe_moves
from ...tables.columns.stacks import Stacks, forget_stacks
from ...tables.columns.table import HOME, Table, is_won, key_of, lay_out, length_of, parts_of, play
from ...tables.judged import Judged
from ..search import Frontier, Trail, Ways, searcher, starter
from .costs import judge
from .deadlock import Supports, is_deadlocked, may_deadlock
from .reserve import awaited, keep_followers


class Explorer(Struct):
    stacks: Stacks
    moves: Moves
    supports: Supports
    table: Table
    awaited: int  # by the table that was made last
    frontier: Frontier


@compiled
def _arena(explorer: Explorer) -> Arena:
    return explorer.stacks.arena


@compiled
def _weights(explorer: Explorer) -> Weights:
    return explorer.stacks.game.weights


@compiled
def _lay_out(explorer: Explorer) -> None:
    explorer.stacks.salt = explorer.frontier.salt
    forget_stacks(explorer.stacks)
    lay_out(explorer.stacks, explorer.table)


@compiled
def _list_moves(explorer: Explorer) -> None:
    game, table, explorer.moves.size = explorer.stacks.game, explorer.table, 0
    if not (may_deadlock(game, table) and is_deadlocked(game, table, explorer.supports)):
        list_moves(game, table, explorer.moves)
    move = awaited(game, table, at(Trail, table.trail)[0].move) if game.reserve.size else 0
    if move:
        keep_followers(explorer.moves, move)


@compiled
def _play(explorer: Explorer, table: Table, move: int) -> int:
    length = 0
    if move:  # every card goes up in the end, so those moves make no line longer than another
        length = length_of(explorer.stacks.game, table, move) - (parts_of(move)[3] == HOME)
        play(explorer.stacks, table, move)
    play_safe_moves(explorer.stacks, table, explorer.moves.talon)
    explorer.awaited = awaited(explorer.stacks.game, table, move)
    return length


@compiled
def _key(explorer: Explorer, table: Table) -> int:
    key = key_of(explorer.stacks.game, table)
    return mixed(key, explorer.awaited & 63) if explorer.awaited else key


@compiled
def _is_won(explorer: Explorer, table: Table) -> bool:
    return is_won(explorer.stacks, table)


@compiled
def _judge(explorer: Explorer, table: Table) -> Judged:
    return judge(explorer.stacks.game, table, explorer.moves.talon)


WAYS = Ways(Table, _arena, _weights, _lay_out, _list_moves, _play, _key, _is_won, _judge)
start_afresh, explore = starter(WAYS), searcher(WAYS)
