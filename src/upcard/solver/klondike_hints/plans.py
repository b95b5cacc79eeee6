"""Lists the shortest plans that turn up a card, by the solver's moves on the cards seen."""

from ..klondike.masks import ALL
from ..klondike.moves import NO_PLACE, STACK_ROWS, Move, Stack, push_moves
from ..klondike.stock import reach, talon_places
from ..klondike.table import UNLIMITED, Deal, Reduced, key_of, safe, settled
from ..search.job import Job, option
from ..search.language import Array, Struct, Words, compiled, first, room
from ..search.sampling import MOST_PLANS, mixed
from .samples import PLANS, PLANS_FOR_A_CARD, TABLES

FACE_DOWN = 1 << 13  # stands for any card that a plan turns up
_MOST_TABLES = 2048
_SLOTS = 2 * _MOST_TABLES


class Node(Struct):
    move: Move
    table: Reduced  # after the moves that are forced
    talon: int
    turned: int
    parent: int
    # The cards that could already turn one up, earlier in the plan. More moves first gain nothing.
    could_go_up: int
    could_move: int


class Planner(Struct):
    size: int
    plans: int
    ends: Words = room(MOST_PLANS)  # each plan's last node
    uses: Words = room(64)  # how many plans end with each card
    met: Words = room(_SLOTS)
    nodes: Array[Node] = room(_MOST_TABLES)
    stack: Stack = room(STACK_ROWS)


@compiled
def key_of_node(deal: Deal, node: Node) -> int:
    """The same however far the stock is turned, as long as the same cards are in reach."""
    places, cards = reach(deal, node.talon, node.turned, UNLIMITED), 0
    while places:
        cards |= deal.talon[first(places)]
        places &= places - 1
    return mixed(key_of(node.table), cards) | 1


@compiled
def _is_new(planner: Planner, key: int) -> bool:
    slot = key >> 1 & _SLOTS - 1
    while planner.met[slot] and planner.met[slot] != key:
        slot = (slot + 1) & _SLOTS - 1
    is_new = planner.met[slot] == 0
    planner.met[slot] = key
    return is_new


@compiled
def _add(job: Job, planner: Planner, deal: Deal, node: Node) -> None:
    """Keeps the node that lies just past the last."""
    if not node.table.based & FACE_DOWN:
        planner.size += _is_new(planner, key_of_node(deal, node))
        return
    card = first(node.move.card | 1 << 63)
    has_room = planner.uses[card] < option(job, PLANS_FOR_A_CARD)
    if has_room and _is_new(planner, key_of_node(deal, node)):
        planner.ends[planner.plans] = planner.size
        planner.uses[card] += 1
        planner.plans += 1
        planner.size += 1


@compiled
def _is_full(job: Job, planner: Planner) -> bool:
    # The search goes further while it has found nothing.
    most = option(job, TABLES) if planner.plans else _MOST_TABLES
    return planner.plans == option(job, PLANS) or planner.size >= most


@compiled
def _expand(job: Job, planner: Planner, deal: Deal, index: int) -> None:
    node, stack = planner.nodes[index], planner.stack
    top = push_moves(deal, stack, 0, node.table, reach(deal, node.talon, node.turned, UNLIMITED))
    could_go_up, could_move = node.could_go_up, node.could_move
    for row in range(top):
        move = stack[row]
        # A move that takes a stock card along is no reason to pass over other ways to make it.
        if (
            move.table.based & FACE_DOWN
            and move.table.untouched | move.card == node.table.untouched
        ):
            could_go_up |= move.card & move.table.home
            could_move |= move.card & ~move.table.home
    for row in range(top):
        move = stack[row]
        is_late = move.card & (node.could_go_up if move.card & move.table.home else node.could_move)
        takes_back_safe = node.table.home & ~move.table.home & safe(node.table.home) & ALL
        if is_late or takes_back_safe or _is_full(job, planner):
            continue
        child = planner.nodes[planner.size]
        child.move, child.table, child.parent = move, settled(deal, move.table), index
        child.could_go_up, child.could_move = could_go_up, could_move
        child.talon, child.turned = node.talon, node.turned
        if move.place != NO_PLACE:
            child.talon, child.turned = node.talon ^ 1 << move.place, move.place
        _add(job, planner, deal, child)


@compiled
def list_plans(job: Job, planner: Planner, deal: Deal, start: Reduced) -> None:
    root = planner.nodes[0]
    root.table, root.talon, root.turned = (
        settled(deal, start),
        talon_places(deal, start),
        deal.turned,
    )
    _add(job, planner, deal, root)
    index = 0
    while index < planner.size and not _is_full(job, planner):
        if not planner.nodes[index].table.based & FACE_DOWN:
            _expand(job, planner, deal, index)
        index += 1
