import operator
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
from command import TIMEOUT

from upcard.cli import jobs
from upcard.cli.jobs import MOST_AHEAD, in_order, stopping


def test_work_goes_on_behind_a_slow_item_but_only_so_far():
    """The first item runs in this process, where it waits. The others are sent away."""
    read, ticks = [], []

    class Slow:
        def __call__(self):
            deadline = time.monotonic() + TIMEOUT
            while len(ticks) < 3 and time.monotonic() < deadline:
                time.sleep(0.01)
            return 0

    def items():
        yield Slow()
        for number in range(1, 2 * MOST_AHEAD):
            read.append(number)
            yield partial(int, number)

    def on_wait():
        if len(read) >= MOST_AHEAD + 400:  # with those that wait in the feed
            ticks.append(len(read))

    assert list(in_order(operator.call, items(), 2, on_wait)) == list(range(2 * MOST_AHEAD))
    assert ticks[0] == ticks[2] < MOST_AHEAD + 500


def test_an_error_in_reading_comes_after_the_answers_before_it():
    found = in_order(str, (6 // (2 - item) for item in count()), 2, lambda: None)
    assert [next(found), next(found)] == ["3", "6"]
    with pytest.raises(ZeroDivisionError):
        next(found)


def test_a_job_that_dies_is_told_of_in_one_line():
    """The first item holds this process's job, so the second is sent away."""
    items = iter([partial(stopping.wait, 0.5), partial(os._exit, 1)])
    with pytest.raises(OSError, match="a job was ended"):
        list(in_order(operator.call, items, 2, lambda: None))


def test_ctrl_c_is_never_raised_inside_a_wait_for_the_jobs(monkeypatch):
    usual, waits = jobs.wait, []

    def pressed_in_a_wait(*arguments):
        signal.raise_signal(signal.SIGINT)
        waits.append(usual(*arguments))

    monkeypatch.setattr(jobs, "wait", pressed_in_a_wait)
    with pytest.raises(KeyboardInterrupt):
        list(in_order(stopping.wait, iter([TIMEOUT]), 1, lambda: None))
    assert len(waits) == 1


LONG_ANSWERS = """
import functools, itertools, operator, sys
from upcard.cli.jobs import in_order, stopping
items = itertools.chain([stopping.wait], itertools.repeat(functools.partial(bytes, 1_000_000)))
waits = itertools.count()
next(in_order(operator.call, items, 4, lambda: next(waits) == 100 and sys.exit(7)))
"""


def test_a_run_ends_while_long_answers_are_half_sent():
    command = [sys.executable, "-c", LONG_ANSWERS]
    assert subprocess.run(command, timeout=TIMEOUT, check=False).returncode == 7


def test_a_process_starts_deaf_to_ctrl_c():
    """The first item holds this process's job, so the second is sent away."""
    blocked = partial(signal.pthread_sigmask, signal.SIG_BLOCK, [])
    items = iter([partial(stopping.wait, 0.5), blocked])
    _, there = in_order(operator.call, items, 2, lambda: None)
    assert signal.SIGINT in there - blocked()


def test_a_pool_on_windows_has_no_more_processes_than_it_can_wait_for(monkeypatch):
    sizes = []

    def pool(size, *_):
        sizes.append(size)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(jobs, "ProcessPoolExecutor", pool)
    for platform in ("win32", "linux"):
        monkeypatch.setattr(jobs, "sys", SimpleNamespace(platform=platform))
        assert list(in_order(str, iter([1]), 128, lambda: None)) == ["1"]
    assert sizes == [61, 127]
