"""Works on a stream of items on several cores, and keeps the answers in order.

One job is a thread of this process, so that a single game is answered at once. The others are
processes, since Python runs one thread at a time.
"""

import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    wait,
)
from contextlib import contextmanager
from multiprocessing import connection
from queue import Empty, Queue
from threading import Event, Thread
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

# How many answers may wait behind a slow one. This is all the memory that a long run needs.
MOST_AHEAD = 2000
_TICK = 0.1  # seconds
_BATCH_SECONDS = 0.05  # quick items go in batches, or handing them over would cost as much
_MOST_IN_A_BATCH = 100
_MOST_ON_WINDOWS = 61  # processes in a pool, as it cannot wait for more
_END = object()

stopping = Event()  # work in this process ends early once it is set


def in_order(
    work: Callable[[T], R],
    items: Iterator[T],
    jobs: int,
    on_wait: Callable[[], None],
) -> Generator[R, None, None]:
    """`map(work, items)`, exceptions included. Calls `on_wait` often while no answer is ready.

    An answer never waits for the next item.
    """
    feed, crew = _Feed(items), _Crew(jobs)
    turns: deque[Future[tuple[list[R], float]]] = deque()
    ahead, size = 0, 1
    try:
        while turns or not feed.ended:
            with _ctrl_c_put_off():
                while ahead < MOST_AHEAD and (free := crew.free(may_queue=size > 1)):
                    if not (batch := feed.take(size, patience=0 if turns else _TICK)):
                        break
                    turns.append(crew.start(free, work, batch))
                    ahead += len(batch)
                ready = turns.popleft().result() if turns and turns[0].done() else None
                if not ready:
                    crew.wait()
            if ready:
                answers, seconds = ready
                ahead -= len(answers)
                fitting = int(len(answers) * _BATCH_SECONDS / max(seconds, 1e-6))
                size = max(1, min(fitting, 2 * size, _MOST_IN_A_BATCH))
                yield from answers
            else:
                on_wait()
        if feed.error:
            raise feed.error
    except BrokenExecutor:
        raise OSError("a job was ended from outside, as happens when memory runs out") from None
    finally:
        with _ctrl_c_put_off():
            crew.dismiss()


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Raised inside a queue or a future, KeyboardInterrupt could leave its lock held for ever."""
    presses: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
    # A process that starts meanwhile inherits the mask, and so prints no traceback as it loads.
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        signal.signal(signal.SIGINT, usual)
        if presses:
            signal.raise_signal(signal.SIGINT)


class _Feed:
    """Reads items in a thread, since the next may be slow to come."""

    def __init__(self, items: Iterator[object]) -> None:
        self.ended = False
        self.error: Exception | None = None
        self._ready: Queue[object] = Queue(4 * _MOST_IN_A_BATCH)
        Thread(target=self._read, args=(items,), daemon=True).start()

    def _read(self, items: Iterator[object]) -> None:
        try:
            for item in items:
                self._ready.put(item)
        except Exception as error:  # noqa: BLE001 - raised again in its turn
            self.error = error
        self._ready.put(_END)

    def take(self, most: int, patience: float) -> list[Any]:
        batch: list[Any] = []
        while len(batch) < most and not self.ended:
            try:
                item = self._ready.get(timeout=0 if batch else patience)
            except Empty:
                break
            self.ended = item is _END
            batch += [] if self.ended else [item]
        return batch


class _Crew:
    def __init__(self, jobs: int) -> None:
        self._places: dict[Executor, int] = {ThreadPoolExecutor(1): 1}
        self._line_in, self._line_out = multiprocessing.Pipe(duplex=False)
        if processes := min(jobs - 1, _MOST_ON_WINDOWS if sys.platform == "win32" else jobs):
            # Not forked: this process has threads, and so has Wasmtime.
            context = multiprocessing.get_context("spawn")
            pool = ProcessPoolExecutor(processes, context, _serve_the_parent, (self._line_in,))
            self._places[pool] = processes
        self._running: dict[Future[Any], Executor] = {}

    def free(self, *, may_queue: bool) -> Executor | None:
        self._running = {each: by for each, by in self._running.items() if not each.done()}
        busy = list(self._running.values())
        loads = {by: busy.count(by) / places for by, places in self._places.items()}
        least = min(loads, key=loads.__getitem__)
        return least if loads[least] < 1 + may_queue else None

    def start(
        self, by: Executor, work: Callable[[T], R], batch: list[T]
    ) -> Future[tuple[list[R], float]]:
        future = by.submit(_timed, work, batch)
        self._running[future] = by
        return future

    def wait(self) -> None:
        wait(self._running, _TICK, FIRST_COMPLETED)

    def dismiss(self) -> None:
        """Kills no process, since the pool would wait for the rest of an answer half sent."""
        stopping.set()
        self._line_out.close()
        for executor in self._places:
            executor.shutdown(cancel_futures=True)
        self._line_in.close()
        stopping.clear()


def _timed(work: Callable[[T], R], batch: list[T]) -> tuple[list[R], float]:
    began = time.monotonic()
    return [work(item) for item in batch if not stopping.is_set()], time.monotonic() - began


def _serve_the_parent(line: connection.Connection) -> None:
    """Ctrl-C is the parent's to handle. A job stops when it hangs up, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        connection.wait([line])
        stopping.set()
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()
