"""Counts what each address does, for limits that hold across processes."""

import hmac
import time
from typing import NamedTuple

from sqlalchemy import Connection, case, select
from sqlalchemy.dialects import postgresql, sqlite

from ..limits import Rate
from .tables import counters, salt

# Every IPv4 address could be tried against a whole hash. This much of one fits 256 of them, and
# two clients still seldom share a counter.
_HASH_BYTES = 3


class Count(NamedTuple):
    uses: int
    ends: float


def add(connection: Connection, rate: Rate, client: str, uses: int) -> Count:
    """Adds to a counter, or starts its period. It stays locked until the transaction ends."""
    key = connection.execute(select(salt.c.value)).scalar_one()
    name = rate.what.encode() + hmac.digest(key, client.encode(), "sha256")[:_HASH_BYTES]
    now = time.time()
    fresh = {"uses": uses, "ends": now + rate.seconds}
    over = counters.c.ends <= now
    insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    connection.execute(
        insert(counters)
        .values(hash=name, **fresh)
        .on_conflict_do_update(
            index_elements=[counters.c.hash],
            set_={
                "uses": case((over, fresh["uses"]), else_=counters.c.uses + uses),
                "ends": case((over, fresh["ends"]), else_=counters.c.ends),
            },
        )
    )
    # Not RETURNING, which the SQLite of some systems lacks.
    counted = select(counters.c.uses, counters.c.ends).where(counters.c.hash == name)
    return Count(*connection.execute(counted).one())
