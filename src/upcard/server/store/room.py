"""Holds all players' data together within the host's limit."""

import logging

from sqlalchemy import Connection, func, select

from ..limits import MEGABYTE
from ..refusals import FullError
from .tables import devices, players

DEVICE_BYTES = 1024  # so that players who store nothing count too

_log = logging.getLogger("upcard")


class Room:
    """Adds this process's writes to the last measure, since measuring reads every player's row."""

    def __init__(self, megabytes: int) -> None:
        self._megabytes = megabytes
        self._used: int | None = None
        self._refused_at: int | None = None  # what was used then, until some of it is freed

    @property
    def is_full(self) -> bool:
        return self._refused_at is not None

    def measure(self, connection: Connection) -> int:
        stored = connection.scalar(select(func.sum(players.c.bytes))) or 0
        linked = connection.scalar(select(func.count()).select_from(devices)) or 0
        self._used = used = int(stored) + linked * DEVICE_BYTES
        if used < (self._refused_at or 0):
            self._refused_at = None
        return used

    def take(self, connection: Connection, size: int) -> None:
        """Call it before the write. Raises FullError if `size` more bytes do not fit."""
        if size <= 0:
            return
        used, most = self._used, self._megabytes * MEGABYTE
        if used is None or used + size > most:
            used = self.measure(connection)
        if used + size <= most:
            self._used = used + size
            return
        if not self.is_full:
            _log.warning(
                "upcard: sync takes nothing new, as the database is at its limit of %d MB. "
                "--limit database=N raises it",
                self._megabytes,
            )
        self._refused_at = used
        raise FullError(f"the server's database is at its limit of {self._megabytes} MB")
