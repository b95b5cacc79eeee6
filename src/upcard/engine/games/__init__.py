"""The one list of games. Importing it loads each folder's __init__.py, and none of its rules."""

from . import freecell, klondike, osmosis, spider

GAMES = klondike.GAMES + osmosis.GAMES + freecell.GAMES + spider.GAMES
