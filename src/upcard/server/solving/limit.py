"""Limits the solver calls from an address, without asking the database about each."""

import asyncio
import contextlib
import time
from dataclasses import dataclass

from ..limits import SOLVES
from ..refusals import TooOftenError, UnavailableError
from ..store.database import Database

# A process reports an address's calls once they come to this share of the limit, which is thus the
# most by which it can overshoot. An ordinary player's calls never reach the database.
_BATCH = 0.01
LONGEST_WAIT = 0.05  # seconds that a call waits for the report; a later answer still counts


@dataclass
class _Tally:
    ends: float
    calls: int = 0  # with those to other processes, as last heard
    unreported: int = 0


class SolveLimit:
    """Counts in memory too, so with the database down the limit holds for each process."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tallies: dict[str, _Tally] = {}
        self._next_clearing = 0.0
        self._reports: set[asyncio.Task[None]] = set()  # the loop holds its tasks only weakly

    async def admit(self, client: str) -> None:
        """Counts one call, or raises TooOftenError."""
        most = self._database.limits.solves
        tally = self._tally(client)
        tally.calls += 1
        calls = tally.calls
        if calls <= most:
            tally.unreported += 1
            if tally.unreported >= most * _BATCH:
                batch, tally.unreported = tally.unreported, 0
                report = asyncio.create_task(self._report(client, tally, batch))
                self._reports.add(report)
                report.add_done_callback(self._reports.discard)
                await asyncio.wait([report], timeout=LONGEST_WAIT)
                calls = tally.calls
        if calls > most:
            raise TooOftenError(SOLVES, tally.ends - time.time())

    def _tally(self, client: str) -> _Tally:
        now = time.time()
        if now >= self._next_clearing:
            self._tallies = {key: kept for key, kept in self._tallies.items() if kept.ends > now}
            self._next_clearing = now + SOLVES.seconds
        if client not in self._tallies or self._tallies[client].ends <= now:
            self._tallies[client] = _Tally(now + SOLVES.seconds)
        return self._tallies[client]

    async def _report(self, client: str, tally: _Tally, batch: int) -> None:
        with contextlib.suppress(UnavailableError):
            count = await self._database.run(lambda store: store.count(SOLVES, client, batch))
            tally.calls = max(tally.calls, count.uses + tally.unreported)
            tally.ends = min(tally.ends, count.ends)
