"""What the server keeps for players, on SQLite or PostgreSQL. Every call blocks."""

from .store import Store

__all__ = ["Store"]
