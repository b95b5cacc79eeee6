"""A position as the numbers that a compiled search reads. The page runs this on MicroPython."""

from ..engine.model.cards import INDEX
from ..engine.model.position import Position
from ..engine.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TUNED = ("klondike", "freecell")  # several times as fast as their family's prover
_ORDER = ("crowd", "repeats", "move", "width", "noise", "first_steps", "proving")
_modules: "dict[str, Any]" = {}  # since an import that fails is slow


def module_of(name: str) -> "Any":  # noqa: ANN401
    """The package with a search's `encode`: its prover's, or else its table's."""
    if name not in _modules:
        try:
            _modules[name] = __import__("upcard.solver.prove." + name, None, None, ["encode"])
        except ImportError:
            _modules[name] = __import__("upcard.solver.tables." + name, None, None, ["encode"])
    return _modules[name]


def solver_name(rules: Rules, position: Position) -> str:
    """A game's tuned prover if that `holds` the position. Its family's holds any."""
    tuned = rules.tuned or ""
    return tuned if tuned in _TUNED and module_of(tuned).holds(position) else rules.family


def encode(rules: Rules, position: Position, prover: str = "") -> list[int]:
    found: list[int] = module_of(prover or solver_name(rules, position)).encode(rules, position)
    return found


def with_seed(question: list[int], rules: Rules, position: Position) -> list[int]:
    """It ends with that of the shuffles, in halves that JavaScript can hold."""
    seed = rules.shuffle_seed + position.redeals if rules.shuffles_ahead(position) else 0
    return question + [seed >> 32 & 0xFFFFFFFF, seed & 0xFFFFFFFF]


def weights_in(tuning: "Any", rules: Rules) -> dict[str, int]:  # noqa: ANN401
    """A tuning.py's column for this game."""
    style = tuning.STYLES.index(tuning.style_of(rules))
    return {name: row[style] for name, row in tuning.WEIGHTS.items()}


def general_question(
    rules: Rules, position: Position, declared: list[int], weights: dict[str, int]
) -> list[int]:
    """For a table's general.py: the search's Order, the table's own weights, and its rules."""
    order = {name: weights[name] for name in _ORDER}
    own = {name: weight for name, weight in weights.items() if name not in order}
    return with_seed(numbers(by_name(order) + by_name(own) + declared, position), rules, position)


def numbers(options: list[int], position: Position) -> list[int]:
    """The options after their count, then each pile: its size, face-down count and cards.

    The piles are the stock, the waste, the position's `piles` and the foundations.
    """
    piles = (position.stock, position.waste) + position.piles + position.foundations
    hidden = (0, 0) + position.face_down + (0,) * len(position.foundations)
    found = [len(options)] + options
    for pile, face_down in zip(piles, hidden):
        found += [len(pile), face_down] + [INDEX[card] for card in pile]
    return found


def by_name(values: dict[str, int]) -> list[int]:
    """Options that compiled code reads as a `Named`. MicroPython's dictionaries keep no order."""
    return [int(values[name]) for name in sorted(values)]
