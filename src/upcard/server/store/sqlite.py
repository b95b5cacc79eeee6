"""The store in a SQLite file."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import Lock

from sqlalchemy import Connection, QueuePool, create_engine, exc

from .backend import Backend

LOCK_SECONDS = 4.0  # how long another process may keep this one waiting
_SETTINGS = (
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS, an ordinary sync stops at the disk's cache
    "foreign_keys = ON",
    "secure_delete = ON",  # what a player deletes does not linger in free pages
)


class SqliteBackend(Backend):
    def __init__(self, path: Path, connections: int) -> None:
        self._path = path
        # SQLite's own wait for its one writer is a loop of sleeps, which wastes most of them.
        self._writer = Lock()
        self.engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=QueuePool,
            pool_size=connections,
            hide_parameters=True,
        )

    def _connect(self) -> sqlite3.Connection:
        if not self._path.exists():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(0o600)
        # Without an isolation level, the driver leaves each BEGIN to this class.
        connection = sqlite3.connect(
            self._path, LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            for setting in _SETTINGS:
                connection.execute(f"PRAGMA {setting}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.outages(), self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.outages(), self._writer, self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def migrating(self) -> AbstractContextManager[Connection]:
        return self.writing()

    def adopt(self) -> None:
        """Turns on the write-ahead log: one sync for a commit, and readers never wait."""
        deadline = time.monotonic() + LOCK_SECONDS
        with self.outages(), self.engine.connect() as connection:
            while True:
                try:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                except exc.OperationalError as error:
                    # For this one statement, SQLite does not wait for another process.
                    if "locked" not in str(error.orig) or time.monotonic() > deadline:
                        raise
                    time.sleep(0.01)
                else:
                    return
