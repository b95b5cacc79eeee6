"""Whether a board has the shape of a game's deal, or of a table that play from one can give.

Only column and clearing games are known by their shape. Any other has to be named.
"""

from ...engine.families.clearing import Clearing
from ...engine.families.columns import Columns
from ...engine.families.columns.order import order_of, sequence_length
from ...engine.model.cards import ACE, KING, RANK, Card
from ...engine.model.notation import UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .boards import Board

_USUAL_CELLS = 4


def is_known_by_shape(declared: object) -> bool:
    return isinstance(declared, (Columns, Clearing))


def is_fresh(board: "Board", declared: "Any") -> bool:  # noqa: ANN401
    """Its face-down cards may be unmarked, and aces that start on the foundations left out."""
    sizes = tuple([len(pile) for pile in board.piles])
    if sizes != declared.columns or board.waste or len(board.stock or []) != declared.in_stock():
        return False
    homes = [card for pile in board.foundations for card in pile]
    filled = len([card for card in board.cells if card])
    if isinstance(declared, Clearing):
        started = homes or declared.hole.split()
        return not filled and len(started) == (declared.clears == "neighbour")
    laid_out = {"aces": (0, 4 * declared.packs), "base": (1,)}.get(declared.foundations, (0,))
    return (
        len(homes) in laid_out
        and filled == declared.filled
        and sum(map(len, board.reserves)) == declared.reserve
        and (not any(board.hidden()) or tuple(board.hidden()) == declared.face_down)
    )


def is_mirrored(board: "Board", declared: "Any") -> bool:  # noqa: ANN401
    """Whether it is a fresh deal from right to left, as Solvitaire makes a diagonal one."""
    sizes = [len(pile) for pile in reversed(board.piles)]
    is_plain = not (board.stock or any(board.hidden())) and board.blanks is None
    return is_plain and tuple(sizes) == declared.columns and sum(sizes) == len(declared.pack())


def has_room_for(board: "Board", declared: "Any") -> bool:  # noqa: ANN401
    """Whether no pile holds more cards than were dealt to one, but for those built on them."""
    if not (declared.columns and is_known_by_shape(declared)) or _has_a_long_stock(board, declared):
        return False
    most = max(declared.columns)
    if declared.stock == "columns":
        most += -(-declared.in_stock() // len(declared.columns))
    if isinstance(declared, Clearing):
        return all(len(pile) <= most for pile in board.piles)
    if declared.lift == "any" or declared.foundations == "base":
        return True
    order = order_of(declared.build)
    return all(
        len(pile) - sequence_length(tuple(pile), order, min(hidden, len(pile) - 1)) < most
        for pile, hidden in zip(board.piles, board.hidden())
    )


def contradicts(board: "Board", declared: "Any") -> bool:  # noqa: ANN401
    """Whether the board has a part or a mark that no table of this game has."""
    count = len(declared.columns)
    inner_blanks = 0 if is_fresh(board, declared) else sum((board.blanks or [])[1:])
    if len(board.piles) + inner_blanks > count:
        return True
    # Programs print the stock's line even when it is empty.
    if (board.stock is None and declared.in_stock()) or _has_a_long_stock(board, declared):
        return True
    if isinstance(declared, Clearing):
        return bool(board.cells or board.reserves or any(board.face_down))
    dealt_down = sorted(list(declared.face_down) + [0] * count, reverse=True)
    return (
        any(down > dealt for down, dealt in zip(sorted(board.hidden(), reverse=True), dealt_down))
        or _cells_differ(board, declared)
        or (declared.kings_under and any(map(_has_a_loose_king, board.piles)))
        or (declared.foundations == "aces" and ACE in map(_rank, board.out_of_home()))
    )


def _has_a_long_stock(board: "Board", declared: "Any") -> bool:  # noqa: ANN401
    return bool(len((board.stock or []) + board.waste) > declared.in_stock())


def _cells_differ(board: "Board", declared: "Any") -> bool:  # noqa: ANN401
    shown = len(board.cells)
    if declared.cells > _USUAL_CELLS >= shown:  # so few are sooner FreeCell's
        return True
    if len(board.piles) + sum(board.blanks or []) < len(declared.columns) and declared.cells:
        return not board.names_cells or shown > declared.cells
    return bool(shown > declared.cells)


def _rank(card: Card) -> int:
    return 0 if card == UNSEEN else RANK[card]


def _has_a_loose_king(pile: list[Card]) -> bool:
    return any(_rank(card) == KING != _rank(under) for under, card in zip(pile, pile[1:]))
