"""What `upcard` itself offers."""

from .engine.errors import IllegalMoveError, RecordError, UpcardError
from .engine.game import Game
from .records.files import read_games

__all__ = ["Game", "IllegalMoveError", "RecordError", "UpcardError", "read_games"]
