"""Reads the cards of a position that a game starts from. Its family then says if they fit."""

from ..model.cards import Card
from ..model.errors import RecordError
from ..model.notation import quoted, read_card, read_list, whole_number
from ..model.position import Position
from .base import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_MOST_ITEMS = 104
_MOST_REDEALS = 20000
_NO_CARD = (None, "", "-")


def fault(message: str, part: str) -> RecordError:
    return RecordError(message, "deal", "bad_position", part=part)


def _list(value: object, name: str) -> list[object]:
    try:
        items = [] if value is None else read_list(value, name)
    except RecordError as error:
        raise fault(str(error), name) from None
    if len(items) > _MOST_ITEMS:
        raise fault(f"{name} has {len(items)} items, and no game has over {_MOST_ITEMS}", name)
    return items


def _count(value: object, name: str, most: int = _MOST_ITEMS) -> int:
    count = whole_number(value)
    if count is None or not 0 <= count <= most:
        raise fault(f"{name} counts from 0 to {most}, not {quoted(value)}", name)
    return count


class Start:
    """The fields that `replay --json` prints. `read` meets the cards in the order of `deck`."""

    def __init__(
        self, fields: "dict[str, Any]", read: "Callable[[object], Card]" = read_card
    ) -> None:
        def cards(value: object, name: str) -> tuple[Card, ...]:
            return tuple([read(card) for card in _list(value, name)])

        def items(name: str) -> list[object]:
            return _list(fields.get(name), name)

        self.piles = tuple([cards(pile, "piles") for pile in items("piles")])
        self.face_down = tuple([_count(n, "face_down") for n in items("face_down")])
        self.stock = cards(fields.get("stock"), "stock")
        self.waste = cards(fields.get("waste"), "waste")
        self.reserve = cards(fields.get("reserve"), "reserve")
        homes = [cards(pile or None, "foundations") for pile in items("foundations")]
        self.foundations = tuple([pile for pile in homes if pile])
        self.cells = tuple([() if card in _NO_CARD else (read(card),) for card in items("cells")])
        parts = self.piles + (self.stock, self.waste, self.reserve) + self.foundations + self.cells
        self.deck = tuple([card for part in parts for card in part])
        self.redeals = _count(fields.get("redeals") or 0, "redeals", _MOST_REDEALS)
        self.base = fields.get("base")
        self.seed = fields.get("seed")

    def position_for(self, rules: Rules) -> Position:
        """Also gives the rules what they take from a deal. Raises RecordError."""
        position: Position = rules.part("start").position_of(rules, self)
        if rules.stock.shuffles_table and self.seed is not None:
            rules.stock.seed = _count(self.seed, "seed", 2**64 - 1)
        return position

    def check_talon(self, rules: Rules) -> None:
        self.check_room("stock", len(self.deck) if rules.declared.in_stock() else 0)
        self.check_room("waste", len(self.deck) if rules.draw else 0)
        self.check_redeals(rules)

    def check_redeals(self, rules: Rules) -> None:
        most = rules.stock.most_redeals
        most = _MOST_REDEALS * bool(rules.draw) if most is None else most
        if self.redeals > most:
            raise fault(f"redeals is {self.redeals}, and this game allows {most}", "redeals")

    def check_room(self, name: str, most: int) -> None:
        """Refuses more in a part than the game has room for."""
        given = len(getattr(self, name))
        if given > most:
            has = f"room for {most}" if most else "none"
            raise fault(f"the position has {given} in {name}, and this game has {has}", name)

    def piles_of(self, count: int) -> tuple[tuple[Card, ...], ...]:
        if len(self.piles) != count:
            message = f"the position has {len(self.piles)} piles, and this game has {count}"
            raise fault(message + ": write an empty one as []", "piles")
        return self.piles
