"""The games on offer. A new game's rules are registered here."""

from .klondike import Klondike
from .osmosis import Bridesmaids, Osmosis, Peek
from .rules import Rules

GAMES: tuple[type[Rules], ...] = (Klondike, Osmosis, Peek, Bridesmaids)
