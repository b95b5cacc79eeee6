"""Klondike and Osmosis solitaire. The names below are the public API; see docs/python.md."""

from .engine.errors import IllegalMoveError, RecordError, UpcardError
from .engine.game import Game
from .records.files import read_games

__all__ = ["Game", "IllegalMoveError", "RecordError", "UpcardError", "read_games"]
