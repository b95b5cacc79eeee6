"""Finished games. Each is written once, and read in order of arrival."""

from itertools import accumulate
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import bindparam, insert, select

from ..limits import MEGABYTE, Limits
from . import accounts
from .backend import Backend
from .room import Room
from .tables import results

PAGE_RESULTS = 500
PAGE_BYTES = MEGABYTE

_OWN = results.c.player == bindparam("player")
_LATER = _OWN & (results.c.sequence > bindparam("after"))
_BODY = select(results.c.body).where(_OWN, results.c.id == bindparam("id"))
_SIZES = select(results.c.sequence, results.c.bytes).where(_LATER).order_by(results.c.sequence)
_BODIES = select(results.c.body).where(_LATER).order_by(results.c.sequence)
_INSERT = insert(results)


class Page(NamedTuple):
    bodies: list[str]
    cursor: int
    more: bool
    total: int


class Results:
    def __init__(self, backend: Backend, limits: Limits, room: Room) -> None:
        self._room = room
        self._backend = backend
        self._limits = limits

    def add(self, token: str, result: UUID, body: str) -> str:
        """Stores `body` unless the player has a result with that id. Returns the one stored."""
        with self._backend.writing() as connection:
            account = accounts.find(connection, token, lock=True)
            key = {"player": account.id, "id": result}
            earlier: str | None = connection.scalar(_BODY, key)
            if earlier is not None:
                return earlier
            self._room.take(connection, len(body))
            stamp = accounts.charge(connection, account, self._limits, size=len(body), results=1)
            connection.execute(_INSERT, key | {"sequence": stamp, "bytes": len(body), "body": body})
            return body

    def page(self, token: str, after: int = 0) -> Page:
        with self._backend.reading() as connection:
            account = accounts.find(connection, token)
            where = {"player": account.id, "after": after}
            # The sizes first, so that no more bodies are in memory than will be sent.
            sizes = connection.execute(_SIZES.limit(PAGE_RESULTS + 1), where).all()
            if not sizes:
                return Page([], after, False, account.results)
            running = accumulate(size for _, size in sizes[:PAGE_RESULTS])
            taken = max(1, sum(total <= PAGE_BYTES for total in running))
            bodies = list(connection.scalars(_BODIES.limit(taken), where))
            return Page(bodies, sizes[taken - 1].sequence, taken < len(sizes), account.results)
