"""Why a column game refuses a move, in words."""

from ...model.cards import Card
from ...model.errors import IllegalMoveError
from ...model.move import Spelling
from ...model.piles import Pile
from ...rules.refusals import not_a_place, stays_empty

_ORDERS = {
    "alternate": "down in alternating colours",
    "colour": "down in one colour",
    "any": "down in rank",
}
_SOURCES = {"W": "the waste", "R": "the reserve", "F": "each foundation"}


def not_next(card: Card) -> IllegalMoveError:
    return IllegalMoveError(f"{card} is not the next card of its foundation", "not_next", card=card)


def not_to_a_space(card: Card, column: Pile) -> IllegalMoveError:
    if column.mark is None:
        return stays_empty(card)
    if column.mark == "K":
        return IllegalMoveError("an empty column takes only a king", "needs_king", card=card)
    message = f"an empty column takes only the rank {column.mark}"
    return IllegalMoveError(message, "needs_rank", card=card, rank=column.mark)


def not_to_a_cell(source: Pile, card: Card, cell: Pile, held: tuple[Card, ...]) -> IllegalMoveError:
    if source.is_foundation:
        return not_a_place(card, f"{card} can come back only to a column")
    if source.kind == "cell":
        return IllegalMoveError(f"{card} is already in a cell", "cell_to_cell", card=card)
    if held:
        return IllegalMoveError(f"cell {cell.id[1:]} holds {held[0]}", "cell_taken", card=card)
    return IllegalMoveError("a cell holds only one card", "one_card_to_a_cell", card=card)


def out_of_order(card: Card, build: str) -> IllegalMoveError:
    if build not in _ORDERS:
        message = f"the cards on {card} do not go down in one suit"
        return IllegalMoveError(message, "not_one_suit", card=card)
    message = f"the cards on {card} do not go {_ORDERS[build]}"
    return IllegalMoveError(message, "not_a_sequence", card=card, build=build)


def too_long(card: Card, count: int, cells: int, columns: int) -> IllegalMoveError:
    most = (cells + 1) << columns
    message = (
        f"{card} heads {count} cards, and only {most} can move at once "
        f"(free cells: {cells}, other empty columns: {columns})"
    )
    return IllegalMoveError(
        message, "too_long", card=card, count=count, most=most, cells=cells, columns=columns
    )


def not_shown(parts: Spelling) -> IllegalMoveError:
    source = parts.source
    name = _SOURCES.get(source) or (
        "cell " + source[1:] if source[0] == "C" else "column " + source
    )
    return IllegalMoveError(f"{name} shows no {'second ' * parts.lower}{parts.card}", "no_card")
