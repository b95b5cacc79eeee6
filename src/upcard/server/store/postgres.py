"""The store in PostgreSQL, which any number of processes can share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from sqlalchemy import Connection, create_engine, func, select

from .backend import Backend
from .location import Postgres

if TYPE_CHECKING:
    import psycopg

_MIGRATION_LOCK = int.from_bytes(b"upcard")
# Unless the URL says otherwise. The system alone would wait minutes for a host that has vanished.
_CONNECTING = {
    "application_name": "upcard",
    "connect_timeout": 3,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}
_DISK_FULL, _READ_ONLY = "53100", "25006"
_SETTINGS = (
    "SET statement_timeout = '30s'",
    # A process that hangs must not keep a player locked for the others.
    "SET idle_in_transaction_session_timeout = '30s'",
    # Every other value waits for the disk, and some for a standby too.
    (
        "SELECT set_config('synchronous_commit', 'on', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    ),
)


class PostgresBackend(Backend):
    def __init__(self, location: Postgres, connections: int) -> None:
        self._location = location
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            isolation_level="READ COMMITTED",  # so a writer sees what it waited for
            pool_size=connections,
            pool_pre_ping=True,  # a restart of the database then fails no later request
            hide_parameters=True,
        )
        self._snapshots = self.engine.execution_options(isolation_level="REPEATABLE READ")

    def _connect(self) -> "psycopg.Connection":
        import psycopg
        from psycopg.conninfo import conninfo_to_dict, make_conninfo

        # The URL goes to libpq as it is, so it means what it means to psql.
        options = _CONNECTING | conninfo_to_dict(self._location.url)
        connection = psycopg.connect(make_conninfo("", **options))  # type: ignore[arg-type]
        try:
            connection.execute("; ".join(_SETTINGS))
            connection.commit()
        except psycopg.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.outages(), self._snapshots.begin() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.outages(), self.engine.begin() as connection:
            yield connection

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self.writing() as connection:
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            yield connection

    def adopt(self) -> None:
        """Every setting is made for a connection."""

    def scrub(self) -> None:
        """That is left to PostgreSQL's own vacuum."""

    def forbids_writing(self, error: BaseException) -> bool:
        return getattr(error, "sqlstate", None) in (_DISK_FULL, _READ_ONLY)

    def explain(self, error: BaseException) -> str:
        return self._location.censor(str(error))
