"""The threads that search, and the short queue before them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event, Lock
from typing import TypeVar

from ...cores import usable_cores

T = TypeVar("T")

_MOST_THREADS = 4  # each may hold a search's whole memory budget
_WAITING_PER_THREAD = 3


class BusyError(Exception):
    """The pool cannot take the work now."""


class Pool:
    """Has threads of its own, so the page's files never queue behind a search."""

    def __init__(self, threads: int | None = None, waiting: int | None = None) -> None:
        threads = threads or min(usable_cores(), _MOST_THREADS)
        self._places = threads + (threads * _WAITING_PER_THREAD if waiting is None else waiting)
        self._threads = ThreadPoolExecutor(threads, "solver")
        self._taken = 0
        self._counting = Lock()
        self._callers: set[asyncio.Future[None]] = set()
        self._closed = False

    @property
    def taken(self) -> int:
        """How many jobs are running or waiting."""
        return self._taken

    async def run(self, work: Callable[[Event], T]) -> T:
        """Runs `work(stop)` in a thread. Raises BusyError if the queue is full or the pool closes.

        Cancelling this sets `stop`. Work that has begun keeps its place until it has returned.
        """
        with self._counting:
            if self._closed or self._taken >= self._places:
                raise BusyError
            self._taken += 1
        stop = Event()
        job = self._threads.submit(work, stop)
        job.add_done_callback(self._free)
        result = asyncio.wrap_future(job)
        closing = asyncio.get_running_loop().create_future()
        self._callers.add(closing)
        try:
            await asyncio.wait([result, closing], return_when=asyncio.FIRST_COMPLETED)
            if not result.done():
                raise BusyError
            return result.result()
        finally:
            self._callers.discard(closing)
            stop.set()
            result.cancel()  # which takes a job that has not begun out of the queue

    def close(self) -> None:
        """Sends every caller away now, even one whose search has yet to stop."""
        self._closed = True
        while self._callers:
            self._callers.pop().set_result(None)

    def _free(self, _job: Future[T]) -> None:
        with self._counting:
            self._taken -= 1
