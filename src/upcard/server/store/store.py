"""Puts the store together."""

import time

from sqlalchemy import delete, select

from ..limits import Limits, Rate
from . import counters, migrate, tables
from .backend import Backend
from .counters import Count
from .games import Games
from .location import Location, Postgres
from .players import Players
from .postgres import PostgresBackend
from .results import Results
from .sqlite import SqliteBackend


class Store:
    """Each call is one transaction, durable once it returns, or raises a RefusalError."""

    def __init__(self, location: Location, limits: Limits, *, connections: int = 8) -> None:
        self.backend: Backend = (
            PostgresBackend(location, connections)
            if isinstance(location, Postgres)
            else SqliteBackend(location, connections)
        )
        self.players = Players(self.backend, limits)
        self.results = Results(self.backend, limits)
        self.games = Games(self.backend, limits)

    def prepare(self) -> None:
        """Creates the database's tables, or brings them up to date. Call it before any other."""
        self.close()  # a connection from before an outage may be to a file that was replaced
        migrate.upgrade(self.backend)

    def check(self) -> None:
        """Raises UnavailableError unless the database answers, and is still this release's."""
        with self.backend.reading() as connection:
            migrate.require_current(connection)

    def count(self, rate: Rate, client: str, uses: int) -> Count:
        with self.backend.writing() as connection:
            return counters.add(connection, rate, client, uses)

    def tidy(self) -> None:
        """Deletes the codes and counters that have expired."""
        self.check()
        with self.backend.writing() as connection:
            for table in (tables.codes, tables.counters):
                expired = select(table.c.hash).where(table.c.ends <= time.time())
                # Passing over rows in use, so that this can be no part of a deadlock.
                free = expired.with_for_update(skip_locked=True)
                connection.execute(delete(table).where(table.c.hash.in_(free)))

    def close(self) -> None:
        self.backend.engine.dispose()
