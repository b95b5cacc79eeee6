"""Works on a stream of items in several threads, and keeps the answers in order."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, Queue
from threading import Lock, Thread
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

# How many answers may wait behind a slow one. This is all the memory that a long run needs.
MOST_AHEAD = 2000
_TICK = 0.1  # seconds


def in_order(
    work: Callable[[T], R], items: Iterator[T], jobs: int, on_wait: Callable[[], None]
) -> Iterator[R]:
    """`map(work, items)`, exceptions included. Calls `on_wait` often while no answer is ready.

    The threads also do the reading, so an answer never waits for the next item to arrive.
    """
    turns: Queue[Future[R]] = Queue(MOST_AHEAD)
    reading = Lock()

    def take_turns() -> None:
        while True:
            turn: Future[R] = Future()
            try:
                with reading:
                    turns.put(turn)
                    item = next(items)
                turn.set_result(work(item))
            except Exception as error:  # noqa: BLE001 - raised again in its turn, StopIteration too
                turn.set_exception(error)
                return

    for _ in range(jobs):
        Thread(target=take_turns, daemon=True).start()
    while True:
        try:
            turn = turns.get(timeout=_TICK)
        except Empty:
            on_wait()
            continue
        while not _finishes_soon(turn):
            on_wait()
        if isinstance(turn.exception(), StopIteration):
            return
        yield turn.result()


def _finishes_soon(turn: Future[R]) -> bool:
    with suppress(TimeoutError):
        turn.exception(_TICK)
    return turn.done()
