"""A record's plain form, for the OpenAPI description. It is derived from the games."""

from typing import Any

from ...engine.deals import LAST_DEAL
from ...engine.game import MOST_MOVES
from ...engine.games import GAMES
from ...engine.record import NEWEST_VERSION, OPTION_NAMES
from ...engine.rules import CARD_PATTERN


def _option(name: str) -> dict[str, object]:
    owners = [(game, option) for game in GAMES for option in game.options if option.name == name]
    values = {value for _, option in owners for value in option.values if value is not None}
    games = ", ".join(game.name for game, _ in owners)
    return {"enum": sorted(values), "description": f"An option of {games}."}


def _deck(size: int, faces: int) -> dict[str, object]:
    return {
        "type": "array",
        "items": {"type": "string", "pattern": f"^{CARD_PATTERN}$"},
        "minItems": size,
        "maxItems": size,
        "uniqueItems": faces == size,
    }


_PACKS = [game.rules().pack(options) for game in GAMES for options in game.variants()]
_FACES_IN = {len(pack): len(set(pack)) for pack in _PACKS}
_MOVES = "|".join(dict.fromkeys(game.rules().move_pattern for game in GAMES))

RECORD: dict[str, Any] = {
    "title": "Record",
    "type": "object",
    "required": ["game", "deal"],
    "properties": {
        "version": {"type": "integer", "minimum": 1, "maximum": NEWEST_VERSION},
        "game": {"enum": [game.name for game in GAMES]},
        **{name: _option(name) for name in OPTION_NAMES},
        "deal": {
            "oneOf": [
                {"type": "integer", "minimum": 1, "maximum": LAST_DEAL},
                *(_deck(size, faces) for size, faces in _FACES_IN.items()),
            ]
        },
        "moves": {
            "type": "array",
            "items": {"type": "string", "pattern": f"^({_MOVES})$"},
            "maxItems": MOST_MOVES,
        },
    },
    "examples": [{"game": "klondike", "draw": 3, "deal": 7, "moves": ["D", "AC-F"]}],
}
