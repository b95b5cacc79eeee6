"""A record's plain form, for the OpenAPI description. It is derived from the games."""

from typing import Any

from ...engine.catalogue import GAMES, HOUSE
from ...engine.families.columns.house import CHOICES, FEWEST_COLUMNS, MOST_COLUMNS
from ...engine.game import MOST_MOVES
from ...engine.game.record import NEWEST_VERSION, OPTION_NAMES
from ...engine.model.cards import RANKS
from ...engine.model.deals import LAST_DEAL
from ...engine.model.move import CARD_PATTERN, MOVE_PATTERN


def _option(name: str) -> dict[str, object]:
    owners = [(game, option) for game in GAMES for option in game.options if option.name == name]
    values = {value for _, option in owners for value in option.values if value is not None}
    games = ", ".join(game.name for game, _ in owners)
    return {"enum": sorted(values), "description": f"An option of {games}."}


def _list(items: dict[str, object]) -> dict[str, object]:
    return {"type": "array", "items": items}


_CARD: dict[str, object] = {"type": "string", "pattern": f"^{CARD_PATTERN}$"}
_CARDS, _COUNTS = _list(_CARD), _list({"type": "integer", "minimum": 0})
_POSITION = {
    "type": "object",
    "description": "A position to start from, as `upcard replay --json` prints it.",
    "required": ["piles"],
    "properties": {
        **dict.fromkeys(("stock", "waste", "reserve"), _CARDS),
        **dict.fromkeys(("piles", "foundations"), _list(_CARDS)),
        "face_down": _COUNTS,
        "redeals": {"type": "integer", "minimum": 0},
        "seed": {"type": "string", "pattern": "^[0-9]{1,20}$", "description": "Of its shuffles."},
        "base": {"enum": list(RANKS)},
        "cells": _list({"oneOf": [_CARD, {"type": "null"}]}),
    },
}
_RULES = {
    "type": "object",
    "description": "A player's own rules, for the game `house`.",
    "required": ["columns"],
    "additionalProperties": False,
    "properties": {
        "columns": _COUNTS | {"minItems": FEWEST_COLUMNS, "maxItems": MOST_COLUMNS},
        "face_down": _COUNTS,
        **{name: {"enum": list(values)} for name, values in CHOICES.items()},
    },
}

RECORD: dict[str, Any] = {
    "title": "Record",
    "type": "object",
    "required": ["game", "deal"],
    "properties": {
        "version": {"type": "integer", "minimum": 1, "maximum": NEWEST_VERSION},
        "game": {"enum": [game.name for game in (*GAMES, HOUSE)]},
        "rules": _RULES,
        **{name: _option(name) for name in OPTION_NAMES},
        "deal": {
            "oneOf": [
                {"type": "integer", "minimum": 1, "maximum": LAST_DEAL},
                _CARDS | {"description": "The game's whole pack.", "minItems": 52, "maxItems": 104},
                _POSITION,
            ]
        },
        "moves": {
            "type": "array",
            "items": {"type": "string", "pattern": f"^({MOVE_PATTERN})$"},
            "maxItems": MOST_MOVES,
        },
    },
    "examples": [{"game": "klondike", "draw": 3, "deal": 7, "moves": ["D", "AC-F"]}],
}
