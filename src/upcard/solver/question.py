"""A position as the numbers that a compiled search reads. The page runs this on MicroPython."""

from ..engine.cards import INDEX, Card
from ..engine.errors import UpcardError
from ..engine.position import Position
from ..engine.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def _asker(family: str) -> "Callable[[Rules, Position], list[int]] | None":
    try:
        return __import__("upcard.solver." + family, None, None, ["question"]).question  # type: ignore[no-any-return]
    except (ImportError, AttributeError):
        return None


def has_solver(family: str) -> bool:
    return _asker(family) is not None


def question(rules: Rules, position: Position) -> list[int]:
    """Asks the `question` of the family's folder."""
    asker = _asker(rules.family)
    if asker is None:
        raise UpcardError(f"there is no solver for {rules.name}")
    return asker(rules, position)


def numbers(options: list[int], position: Position, *more: tuple[Card, ...]) -> list[int]:
    """The options after their count, then each pile: its size, face-down count and cards.

    The piles are the stock, the waste, the columns or reserves, the foundations and any more.
    """
    piles = (position.stock, position.waste) + position.piles + position.foundations + more
    hidden = (0, 0) + position.face_down + (0,) * (len(position.foundations) + len(more))
    found = [len(options)] + options
    for pile, face_down in zip(piles, hidden):
        found += [len(pile), face_down] + [INDEX[card] for card in pile]
    return found
