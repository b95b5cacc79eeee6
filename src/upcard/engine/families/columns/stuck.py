"""A column game is stuck when the moves that are left turn up no card and send none up."""

from ...model.move import Move
from ...model.position import Position
from ...rules.dead_end import TOO_MANY, try_every_move
from ...rules.talon import places_in_reach
from .order import sequence_length
from .rules import ColumnRules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.search import Steps

_MOST_POSITIONS = 3000
# Two free places lead to too many tables to try, and with no card hidden the solver is far quicker.
_FEW_POSITIONS = 200


def search(rules: ColumnRules, start: Position) -> "Steps":
    gathers = rules.declared.gather != "none"
    talon, in_reach = start.waste + start.stock, []
    if rules.draw:
        may_redeal = rules.redeals_left(start) != 0
        places = places_in_reach(len(talon), len(start.waste), rules.draw, may_redeal=may_redeal)
        in_reach = [talon[place - 1] for place in places]

    def moves(position: Position) -> list[Move] | None:
        """Turning the stock changes nothing until one of its cards plays."""
        tops = [pile.cards(position)[-1:] for pile in rules.columns]
        wanted = [
            card for top in tops for card in (rules.order.fit_on[top[0]] if top else rules.heads)
        ]
        wanted += list(rules.due(position))
        has_cell = any(not cell.cards(position) for cell in rules.cells)
        if any(has_cell or card in wanted for card in in_reach):
            return None
        return [move for move in rules.moves(position) if move[1] or gathers]

    declared, spare = rules.declared, rules.cells + (rules.columns if rules.heads[4:] else ())
    has_room = len([pile for pile in spare if not pile.cards(start)]) > 1
    swaps = not rules.cells and (
        declared.suits == 1 if rules.runs_leave else declared.lift == "sequence"
    )
    key = _up_to_swaps if swaps else _up_to_places
    most = _FEW_POSITIONS if has_room or not any(start.face_down) else _MOST_POSITIONS
    met: list[Position] = []

    def noted(position: Position) -> object:
        if not any(start.face_down):
            met.append(position)
        return position if gathers else key(rules, position)

    for found in try_every_move(rules, start, most, moves, noted):
        if found is TOO_MANY and met:
            at_first = _out_of_place(rules, start)
            for position in met:  # such a gain leaves the player something to try
                if _out_of_place(rules, position) < at_first:
                    return
                yield None
        yield found


def _out_of_place(rules: ColumnRules, position: Position) -> int:
    """The cards in the reserve or on one that they do not fit. No move adds to them."""
    count, fit_on = len(rules.columns), rules.order.fit_on
    found = sum(map(len, position.piles[count + len(rules.cells) :]))
    for cards in position.piles[:count]:
        found += len([card for under, card in zip(cards, cards[1:]) if card not in fit_on[under]])
    return found


def _up_to_places(rules: ColumnRules, position: Position) -> object:
    """Columns can change places, and so can cells."""
    piles, count, cells = position.piles, len(rules.columns), len(rules.cells)
    columns = sorted([(n, cards[n:]) for cards, n in zip(piles[:count], position.face_down)])
    return (
        tuple(columns),
        tuple(sorted(piles[count : count + cells])),
        piles[count + cells :],
        len(position.waste),
    )


def _up_to_swaps(rules: ColumnRules, position: Position) -> object:
    """Where any part of a sequence moves, one move swaps the ends of two, and another undoes it.

    So only what the ends take counts, and which of them can go up, but not where each lies.
    """
    order, count, due = rules.order, len(rules.columns), rules.due(position)
    starts, ends = [], []
    for cards, hidden in zip(position.piles[:count], position.face_down):
        if cards:
            starts.append(
                (hidden, cards[hidden : len(cards) + 1 - sequence_length(cards, order, hidden)])
            )
            ends.append((order.fit_on[cards[-1]], cards[-1] if cards[-1] in due else ""))
    rest = position.piles[count:], tuple(sorted(position.foundations)), len(position.waste)
    return tuple(sorted(starts)), tuple(sorted(ends)), rest
