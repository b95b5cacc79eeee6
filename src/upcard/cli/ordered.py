"""Works on a stream of items in several threads, and keeps the answers in order."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from queue import Empty, Queue
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

# How many answers may wait behind a slow one. This is all the memory that a long run needs.
MOST_AHEAD = 2000
_TICK = 0.1  # seconds


def in_order(
    work: Callable[[T], R], items: Iterator[T], jobs: int, on_wait: Callable[[], None]
) -> Generator[R, None, None]:
    """`map(work, items)`, exceptions included. Calls `on_wait` often while no answer is ready.

    The pool's own `map` would read every item first. Here an answer never waits for the next item.
    """
    pool = ThreadPoolExecutor(jobs)
    turns: Queue[Future[R] | Exception | None] = Queue(MOST_AHEAD)

    def read() -> None:
        try:
            for item in items:
                turns.put(pool.submit(work, item))
            turns.put(None)
        except Exception as error:  # noqa: BLE001 - raised again in its turn
            turns.put(error)

    Thread(target=read, daemon=True).start()
    try:
        while True:
            try:
                turn = turns.get(timeout=_TICK)
            except Empty:
                on_wait()
                continue
            if turn is None:
                return
            if isinstance(turn, Exception):
                raise turn
            while not (turn.done() or wait([turn], _TICK).done):
                on_wait()
            yield turn.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
