"""The routes' way to the store: opened late, used on threads, and watched while it is down.

SQLAlchemy is imported only on those threads, so the page never waits for it.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from ..limits import Limits
from ..refusals import UnavailableError, UnwritableError
from .location import Location

if TYPE_CHECKING:
    from .store import Store

T = TypeVar("T")

THREADS = 8  # each has a connection
TIMEOUT = 5.0  # seconds that a request waits for the database
_FIRST_TIMEOUT = 15.0  # with imports and migrations
_RETRY_EVERY = 1
_TIDY_EVERY = 60

_log = logging.getLogger("upcard")


class Database:
    def __init__(self, location: Location, limits: Limits | None = None) -> None:
        self.limits = limits or Limits()
        self._location = location
        self._threads = ThreadPoolExecutor(THREADS, "database")
        self._store: Store | None = None
        self._prepared = False
        self._preparing = Lock()
        self._state = Lock()  # for the five below
        self._down = False
        self._unwritable = False  # while it is, reads go on
        self._causes: set[str] = set()  # those logged in this outage
        self._attempt: Future[Any] | None = None
        self._watcher: Thread | None = None
        self._closed = Event()

    async def run(self, work: "Callable[[Store], T]") -> T:
        """Runs `work(store)` in a thread. Raises UnavailableError if the database is down."""
        timeout = TIMEOUT if self._store else _FIRST_TIMEOUT
        try:
            async with asyncio.timeout(timeout):
                return await asyncio.wrap_future(self._submit(work))
        except TimeoutError:
            self._note_down(f"no answer in {timeout:g} seconds")
            raise UnavailableError from None

    async def state(self) -> Literal["up", "full", "down"]:
        """Raises UnavailableError if the database does not even answer."""

        def look(store: "Store") -> bool:
            store.check()
            return store.room.is_full

        is_full = await self.run(look)
        return "down" if self._unwritable else "full" if is_full else "up"

    def watch(self, after: float) -> None:
        """Keeps trying a database that fails and, from `after` seconds on, keeps it tidy."""
        with self._state:
            if self._watcher is None:
                self._watcher = Thread(target=self._watch, args=[after], daemon=True)
                self._watcher.start()

    def close(self) -> None:
        """Waits for nothing. With its last connection closed, SQLite is one whole file."""
        with self._state:
            self._closed.set()
        self._threads.shutdown(wait=False, cancel_futures=True)
        if self._store:
            self._store.close()

    def _submit(self, work: "Callable[[Store], T]") -> Future[T]:
        with self._state:
            # While it is down, one caller at a time finds out whether it still is.
            trying = self._down and self._attempt and not self._attempt.done()
            if trying or self._closed.is_set():
                raise UnavailableError
            job = self._threads.submit(self._use, work)
            if self._down:
                self._attempt = job
            return job

    def _use(self, work: "Callable[[Store], T]") -> T:
        try:
            return work(self._open())
        except UnavailableError as error:
            if isinstance(error, UnwritableError) and self._prepared:
                self._note_unwritable(error.cause)
            else:
                self._note_down(error.cause)
            raise

    def _open(self) -> "Store":
        if self._store and self._prepared:
            return self._store
        from .store import Store

        was_down = self._down
        with self._preparing:
            if self._down and not was_down:
                raise UnavailableError  # the thread before this one has just tried
            store = self._store or Store(self._location, self.limits, connections=THREADS)
            if not self._prepared:
                try:
                    store.prepare()
                finally:
                    self._store = store
                self._note_up()
        self.watch(_TIDY_EVERY)
        return store

    def _note_down(self, cause: str) -> None:
        with self._state:
            # What comes back may be a restored or an empty database, so it is prepared again.
            self._down, self._prepared = True, False
            is_news = cause and cause not in self._causes
            self._causes.add(cause)
        if is_news:
            _log.warning("upcard: sync is off, as %s cannot be used: %s", self._location, cause)

    def _note_unwritable(self, cause: str) -> None:
        with self._state:
            is_news, self._unwritable = not self._unwritable, True
        if is_news:
            _log.warning(
                "upcard: sync only reads, as %s cannot be written: %s", self._location, cause
            )

    def _try_writing(self, store: "Store") -> None:
        store.try_writing()
        with self._state:
            was_unwritable, self._unwritable = self._unwritable, False
            self._causes.clear()
        if was_unwritable:
            _log.warning("upcard: sync is on again")

    def _note_up(self) -> None:
        with self._state:
            was_down, self._down, self._prepared = self._down, False, True
            if self._unwritable:
                return
            self._causes.clear()
        if was_down:
            _log.warning("upcard: sync is on again")

    def _watch(self, after: float) -> None:
        until_tidy = after
        while not self._closed.wait(_RETRY_EVERY):
            until_tidy -= _RETRY_EVERY
            with contextlib.suppress(UnavailableError):
                if self._unwritable:
                    wait([self._submit(self._try_writing)], TIMEOUT)
                elif self._down or until_tidy <= 0:
                    until_tidy = _TIDY_EVERY
                    self._submit(lambda store: store.tidy())
