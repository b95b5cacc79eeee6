"""Games in progress. A write names the revision that it replaces, so none is lost unseen."""

from typing import NamedTuple
from uuid import UUID

from sqlalchemy import bindparam, delete, insert, select, update

from ..limits import ALL_SAVES_BYTES, MEGABYTE, Limits
from ..refusals import ConflictError, FullError
from . import accounts
from .backend import Backend
from .room import Room
from .tables import games

_OWN = games.c.player == bindparam("owner")
_ONE = _OWN & (games.c.id == bindparam("game"))
_SAVES = select(games.c.id, games.c.revision, games.c.save).where(_OWN).order_by(games.c.revision)
_SIZES = select(games.c.id, games.c.revision, games.c.bytes).where(_OWN)
_UPDATE = update(games).where(_ONE)
_STALE = "the game has changed since that revision"


class Saved(NamedTuple):
    id: UUID
    revision: int
    save: str


def check_room(limits: Limits, *, count: int, size: int) -> None:
    """Raises FullError unless a player may have `count` games that take `size` bytes."""
    if count > limits.games:
        raise FullError(f"a player has at most {limits.games} games in progress")
    if size > ALL_SAVES_BYTES:
        most = ALL_SAVES_BYTES // MEGABYTE
        raise FullError(f"the games in progress would be over the limit of {most} MB")


class Games:
    def __init__(self, backend: Backend, limits: Limits, room: Room) -> None:
        self._room = room
        self._backend = backend
        self._limits = limits

    def all(self, token: str) -> list[Saved]:
        """The last written last."""
        with self._backend.reading() as connection:
            owner = accounts.find(connection, token).id
            return [Saved(*row) for row in connection.execute(_SAVES, {"owner": owner})]

    def put(self, token: str, game: UUID, base: int, save: str) -> int:
        """Replaces revision `base`, which is 0 for a game that is not there. Returns the new."""
        with self._backend.writing() as connection:
            account = accounts.find(connection, token, lock=True)
            held = {row.id: row for row in connection.execute(_SIZES, {"owner": account.id})}
            old = held.pop(game, None)
            if base != (old.revision if old else 0):
                raise ConflictError(_STALE)
            size = len(save) + sum(row.bytes for row in held.values())
            # A game that is there may go on, even if the host has since lowered the limit.
            check_room(self._limits, count=0 if old else len(held) + 1, size=size)
            growth = len(save) - (old.bytes if old else 0)
            self._room.take(connection, growth)
            revision = accounts.charge(connection, account, self._limits, size=growth)
            values = {"revision": revision, "bytes": len(save), "save": save}
            if old:
                connection.execute(_UPDATE, values | {"owner": account.id, "game": game})
            else:
                connection.execute(insert(games), values | {"player": account.id, "id": game})
            return revision

    def delete(self, token: str, game: UUID, base: int) -> None:
        with self._backend.writing() as connection:
            account = accounts.find(connection, token, lock=True)
            key = {"owner": account.id, "game": game}
            old = connection.execute(_SIZES.where(_ONE), key).first()
            if old is None:
                return
            if base != old.revision:
                raise ConflictError(_STALE)
            accounts.charge(connection, account, self._limits, size=-old.bytes)
            connection.execute(delete(games).where(_ONE), key)
