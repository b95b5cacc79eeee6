"""The player of column games."""

from ...prove.columns.explore import Explorer, explore, start_afresh
from ...runtime.interface import LOST, WON
from ...runtime.job import Job, allocate
from ...runtime.language import at, compiled, first, size_of
from ...tables.columns import seen
from ...tables.columns.game import Pile, read_game
from ...tables.columns.moves import MOST_MOVES
from ...tables.columns.seen import Seen
from ...tables.columns.stacks import FACE_DOWN, UNSEEN, stack_at, with_card
from ...tables.columns.table import STOCK, Table, move_of, play
from ...tables.unseen import Unseen, draw
from ..answer import player_of
from ..family import Family, read_effort

_PROVERS_BYTES = 8_000_000
_EXPLORER_BYTES = size_of(Explorer)


@compiled
def _read(job: Job, world: Seen, table: Table, unseen: Unseen) -> bool:
    world.prover = allocate(job, _EXPLORER_BYTES)
    if not world.prover:
        return False
    explorer = at(Explorer, world.prover)[0]
    read_game(job, explorer.stacks.game)
    explorer.moves.is_bold, arena = True, explorer.stacks.arena
    arena.start, arena.end = job.free, job.free + _PROVERS_BYTES
    job.free = arena.end
    return seen.read(job, world, table, unseen, read_effort(job).unseen_stock)


@compiled
def _fill_in(pile: Pile, unseen: Unseen) -> None:
    for index in range(pile.size - 1, -1, -1):
        if pile.cards[index] == UNSEEN and unseen.size:
            pile.cards[index] = draw(unseen)


@compiled
def _solve(world: Seen, table: Table, unseen: Unseen, draws: bool, nodes: int) -> int:
    explorer, known = at(Explorer, world.prover)[0], world.stacks.game
    stacks, tops = explorer.stacks, world.stacks.carried
    if not start_afresh(explorer):
        return 0
    explorer.table = table
    for column in range(known.declared.columns):
        stack, address = stack_at(table.columns[column]), stacks.empty
        size = stack.size
        while stack.size:
            tops[stack.size - 1], stack = stack.top, stack_at(stack.under)
        for index in range(size):
            side = tops[index] & FACE_DOWN
            card = draw(unseen) + side if tops[index] == UNSEEN + side else tops[index]
            address = with_card(stacks, address, card)
        explorer.table.columns[column] = address
    stacks.game.talon, stacks.game.reserve = known.talon, known.reserve
    stacks.game.reserve.size = first(~table.reserve) * known.declared.stacked
    _fill_in(stacks.game.talon, unseen)
    _fill_in(stacks.game.reserve, unseen)
    if draws:
        play(stacks, explorer.table, move_of(0, STOCK, 1, STOCK))
    outcome = explore(explorer, nodes)
    if outcome == WON:
        return 1000 - 400 * explorer.frontier.nodes // nodes
    return 0 if outcome == LOST else 20_000 // (50 + explorer.frontier.least_cost)


FAMILY = Family(
    table=Table,
    world=Seen,
    most_moves=MOST_MOVES,
    read=_read,
    expand=seen.expand,
    ends_plan=seen.ends_plan,
    may_draw=seen.may_draw,
    has_won=seen.has_won,
    work_left=seen.work_left,
    key=seen.key,
    describe=seen.describe,
    write=seen.write,
    forget_sample=seen.forget_sample,
    turn_up=seen.turn_up,
    tap_stock=seen.tap_stock,
    solve=_solve,
    keep_only=seen.keep_only,
    moves_to_draw=seen.moves_to_draw,
    guess=seen.guess,
)
EXPORTS = player_of(FAMILY)
