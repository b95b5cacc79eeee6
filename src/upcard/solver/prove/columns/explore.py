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
from .waste import BURIED, Wastes, keep_talon_moves, urgency

_COST_OF_URGENCY = 4


class Explorer(Struct):
    stacks: Stacks
    moves: Moves
    supports: Supports
    table: Table
    awaited: int  # by the table that was made last
    wastes: int  # the address of what is known of them, or 0 if they are not tested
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
def _urgency(explorer: Explorer, table: Table, more: int) -> int:
    """Most wins have a column to spare while they dig, so most bold rounds ask for one."""
    spare = explorer.moves.is_bold and (explorer.frontier.salt >> 8) % 3 != 1
    wastes = at(Wastes, explorer.wastes)[0]
    return urgency(explorer.stacks.game, table, wastes, explorer.moves.talon, spare + more)


@compiled
def _list_moves(explorer: Explorer) -> None:
    game, table, explorer.moves.size = explorer.stacks.game, explorer.table, 0
    if explorer.wastes:
        explorer.moves.has_cut |= explorer.moves.is_bold
        if _urgency(explorer, table, 0) == BURIED:
            return
    if not (may_deadlock(game, table) and is_deadlocked(game, table, explorer.supports)):
        list_moves(game, table, explorer.moves)
    if explorer.wastes:
        keep_talon_moves(game, table, explorer.moves)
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
    cost, stage, kind = judge(explorer.stacks.game, table, explorer.moves.talon)
    if explorer.wastes and explorer.moves.is_bold:
        cost += _COST_OF_URGENCY * _urgency(explorer, table, 1)
    return Judged(cost, stage, kind)


WAYS = Ways(Table, _arena, _weights, _lay_out, _list_moves, _play, _key, _is_won, _judge)
start_afresh, explore = starter(WAYS), searcher(WAYS)
