"""Picks the interpreter of a sliding game's declaration, by how its cards move."""

from ...model.cards import Card
from ...rules import Rules
from ...rules.game_type import GameType, family_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.game_type import Options


def _rules(kind: GameType, options: "Options", deck: tuple[Card, ...]) -> Rules:
    found: Rules = family_module(kind.family, str(kind.declared.fields["moves"])).RULES(
        kind, options, deck
    )
    return found


RULES = _rules
