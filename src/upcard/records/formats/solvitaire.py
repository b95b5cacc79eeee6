"""Solvitaire's JSON for a deal or a position, which lists each pile from the bottom up."""

from ...engine.game.record import doubled_field, read_fields
from ...engine.model.cards import RANKS, SUITS, Card
from ...engine.model.errors import RecordError
from ...engine.model.notation import read_list
from .boards import Board, card_or_unseen, in_piles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TABLEAU = "tableau piles"
_OF_OTHER_GAMES = ("sequences", "accordion")
_OWN = (TABLEAU, "stock", "waste", "foundation", "foundations", "cells", "hole", "reserve")
_KLONDIKE_PILES = [1, 2, 3, 4, 5, 6, 7]
_NUMBERED_RANKS = {str(number): rank for number, rank in enumerate(RANKS, 1)}


def is_deal(value: "dict[str, Any]") -> bool:
    names = [spaced(name) for name in read_fields(value)]
    return any(name in names for name in (TABLEAU,) + _OF_OTHER_GAMES) and "deal" not in names


def board_of(value: "dict[str, Any]") -> Board:
    """Fields that someone has added, such as a draw or moves, count as they would in a record."""
    own, added = {}, {}
    for name, content in read_fields(value).items():
        if spaced(name) in own:
            raise RecordError(doubled_field(spaced(name)))
        if spaced(name) in _OWN + _OF_OTHER_GAMES:
            own[spaced(name)] = content
        else:
            added[name] = content
    if any(isinstance(own.get(name), dict) for name in (TABLEAU,) + _OF_OTHER_GAMES):
        raise RecordError("these are Solvitaire's rules, and not a deal: give them to --rules")
    if any(own.get(name) for name in _OF_OTHER_GAMES):
        return _in_places(own, added)
    if TABLEAU not in own:
        raise RecordError(f"this Solvitaire deal has no '{TABLEAU}'")
    if not isinstance(own.get("cells"), (list, type(None))):  # a record's count
        added["cells"] = own.pop("cells")
    written = [read_list(pile, "a tableau pile") for pile in read_list(own[TABLEAU], TABLEAU)]
    board = Board([[_card(card) for card in pile] for pile in written])
    board.face_down = [_face_down(pile) for pile in written]
    if "stock" in own or "waste" in own:
        board.stock = list(reversed(_cards(own, "stock")))
    elif [len(pile) for pile in written] == _KLONDIKE_PILES:
        raise RecordError("Solvitaire's stock is missing")
    board.waste, reserve = _cards(own, "waste"), _cards(own, "reserve")
    board.reserves = [reserve] if reserve else []
    board.foundations = in_piles(_cards(own, "foundation") + _cards(own, "foundations"))
    if hole := _cards(own, "hole"):
        board.foundations, board.shows_tops = [hole[-1:]], True
    cells = [read_list(cell or "", "a cell") for cell in own.get("cells") or []]
    board.cells = [_card(cell[0]) if cell else None for cell in cells]
    board.counts_cells, board.fields = bool(cells), added
    return board


def _in_places(own: "dict[str, Any]", added: "dict[str, Any]") -> Board:
    """An accordion, or the sequences of Gaps, in which an ace is a gap."""
    filled = [name for name in sorted(own) if own[name]]
    if filled[1:]:
        raise RecordError(f"no game here has cards in both '{filled[0]}' and '{filled[1]}'")
    board = Board([[card] for card in _cards(own, filled[0])])
    board.named, board.fields = "accordion", added
    if filled[0] == "sequences":
        board.piles = [[] if pile[0][0] == "A" else pile for pile in board.piles]
        board.foundations = [["A" + suit for suit in SUITS]]
        board.named, board.assumed = "gaps", {"redeals": 0}
    return board


def spaced(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")


def _cards(own: "dict[str, Any]", name: str) -> list[Card]:
    """It writes a part as cards or as piles of them, and an empty one as ""."""
    piles = read_list(own.get(name) or "", name)
    return [_card(card) for pile in piles for card in read_list(pile or "", name)]


def _face_down(pile: list[object]) -> int:
    """A small letter for the suit marks one. A pile that is all in small letters has no marks."""
    marks = [card is None or str(card).strip()[-1:] in "cdhs#?" for card in pile]
    return marks.index(False) if False in marks else 0


def _card(card: object) -> Card:
    """Solvitaire also writes the ace as 1, and the courts as 11 to 13."""
    if not isinstance(card, str):
        return card_or_unseen(card)
    written = card.strip()
    suit = written.lstrip("0123456789")
    rank = _NUMBERED_RANKS.get(written[: len(written) - len(suit)])
    return card_or_unseen(rank + suit if rank and suit else card)
