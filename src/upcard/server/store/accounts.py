"""From a token to its player's row, which orders that player's writes and counts their bytes."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from ..limits import MEGABYTE, Limits
from ..refusals import FullError, UnknownTokenError
from .credentials import token_hash
from .tables import devices, players

_OWNER = select(devices.c.player).where(devices.c.hash == bindparam("hash")).scalar_subquery()
_FIND = select(players).where(players.c.id == _OWNER)
_LOCK = _FIND.with_for_update()
_UPDATE = update(players).where(players.c.id == bindparam("player"))


class Account(NamedTuple):
    id: int
    stamp: int
    results: int
    bytes: int


def find(connection: Connection, token: str, *, lock: bool = False) -> Account:
    """Every write locks the row first, so a player's writes commit in the order of their stamps."""
    key = {"hash": token_hash(token)}
    while (row := connection.execute(_LOCK if lock else _FIND, key).first()) is None:
        # During the wait for the lock, the player may have been merged into another.
        if connection.execute(_FIND, key).first() is None:
            raise UnknownTokenError
    return Account(*row)


def lock(connection: Connection, ids: set[int]) -> dict[int, Account]:
    """Locks those that still exist, the lowest id first, so that two callers cannot deadlock."""
    chosen = select(players).where(players.c.id.in_(ids)).order_by(players.c.id)
    return {row.id: Account(*row) for row in connection.execute(chosen.with_for_update())}


def charge(
    connection: Connection, account: Account, limits: Limits, *, size: int, results: int = 0
) -> int:
    """Books a change of `size` bytes to a locked account. Returns a stamp above all its others."""
    if size > 0 and account.bytes + size > limits.megabytes * MEGABYTE:
        raise FullError(f"the player's data would be over the limit of {limits.megabytes} MB")
    # Kept up with the clock, so that not even a restored backup gives a stamp out again.
    stamp = max(account.stamp + 1, int(time.time() * 1000))
    totals = {"results": account.results + results, "bytes": account.bytes + size}
    connection.execute(_UPDATE, {"player": account.id, "stamp": stamp, **totals})
    return stamp
