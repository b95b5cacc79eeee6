"""Brings a database up to this release, and leaves that of a newer one alone."""

from pathlib import Path
from threading import Lock

from sqlalchemy import Connection, inspect, text

from ..refusals import UnavailableError
from .backend import Backend

_FOLDER = Path(__file__).parent / "migrations"
# From the files' names, so that a start with nothing to migrate does not import Alembic.
REVISIONS = sorted(file.name[:4] for file in _FOLDER.glob("versions/[0-9]*.py"))
_alembic = Lock()  # it keeps the migration in hand in a global


def upgrade(backend: Backend) -> None:
    """All or nothing. Of processes that start together, one migrates and the others wait."""
    with backend.reading() as connection:
        found = _revision(connection)
    backend.adopt()
    if found == REVISIONS[-1]:
        return
    from alembic import command
    from alembic.config import Config

    with _alembic, backend.migrating() as connection:
        _revision(connection)  # a newer release may have been first
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")


def require_current(connection: Connection) -> None:
    if _revision(connection) != REVISIONS[-1]:
        raise UnavailableError("its tables were replaced")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and found not in REVISIONS:
        raise UnavailableError(
            f"it is from a newer release of Upcard (its format is {found}, and this release reads "
            f"up to {REVISIONS[-1]}). It was left as it is: upgrade Upcard, or name another"
        )
    return found
