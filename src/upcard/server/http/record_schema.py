"""A record's plain form, for the OpenAPI description."""

from typing import Any

from ...engine.deals import LAST_DEAL
from ...engine.game import MOST_MOVES, RECORD_VERSION
from ...engine.games import GAMES

_CARD = "[A2-9TJQK][CDHS]"
RECORD: dict[str, Any] = {
    "title": "Record",
    "type": "object",
    "required": ["game", "deal"],
    "properties": {
        "version": {"const": RECORD_VERSION},
        "game": {"enum": [rules.name for rules in GAMES]},
        "draw": {"enum": [1, 3]},
        "redeal": {"enum": ["keep", "shuffle"]},
        "deal": {
            "oneOf": [
                {"type": "integer", "minimum": 1, "maximum": LAST_DEAL},
                {
                    "type": "array",
                    "items": {"type": "string", "pattern": f"^{_CARD}$"},
                    "minItems": 52,
                    "maxItems": 52,
                    "uniqueItems": True,
                },
            ]
        },
        "moves": {
            "type": "array",
            "items": {"type": "string", "pattern": f"^(D|{_CARD}-[F1-7])$"},
            "maxItems": MOST_MOVES,
        },
    },
    "examples": [{"game": "klondike", "draw": 3, "deal": 7, "moves": ["D", "AC-F"]}],
}
