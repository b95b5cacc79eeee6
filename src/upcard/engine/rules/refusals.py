"""The refusals that more than one family gives. web/src/engine/view.ts lists every code."""

from ..model.cards import Card
from ..model.errors import IllegalMoveError
from ..model.piles import Pile


def already_won() -> IllegalMoveError:
    return IllegalMoveError("the game is already won", "won")


def covered(card: Card, top: Card) -> IllegalMoveError:
    return IllegalMoveError(f"{card} is covered by {top}", "covered", card=card, by=top)


def on_foundation(card: Card) -> IllegalMoveError:
    return IllegalMoveError(f"{card} is already on a foundation", "on_foundation", card=card)


def not_a_place(card: Card, message: str = "") -> IllegalMoveError:
    return IllegalMoveError(message or f"{card} cannot go there", "not_a_place", card=card)


def misfit(card: Card, top: Card) -> IllegalMoveError:
    return IllegalMoveError(f"{card} does not fit on {top}", "does_not_fit", card=card, on=top)


def stays_empty(card: Card) -> IllegalMoveError:
    return IllegalMoveError("an empty column stays empty", "stays_empty", card=card)


def already_there(card: Card, column: Pile) -> IllegalMoveError:
    return IllegalMoveError(f"{card} is already in column {column.id}", "already_there", card=card)
