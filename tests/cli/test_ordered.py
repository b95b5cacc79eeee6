from itertools import count
from threading import Event

import pytest
from command import TIMEOUT

from upcard.cli.ordered import MOST_AHEAD, in_order


def test_work_goes_on_behind_a_slow_item_but_only_so_far():
    done, caught_up, go_on = [], Event(), Event()

    def work(item):
        if item == 0:
            go_on.wait(TIMEOUT)
        done.append(item)
        if item == MOST_AHEAD:
            caught_up.set()
        return item

    furthest = []

    def on_wait():
        if caught_up.is_set() and not go_on.is_set():
            furthest.append(max(done))
            if len(furthest) == 2:  # a whole tick after the window filled
                go_on.set()

    items = range(3 * MOST_AHEAD)
    assert list(in_order(work, iter(items), 2, on_wait)) == list(items)
    assert furthest[-1] == MOST_AHEAD + 1


def test_an_error_in_reading_comes_after_the_answers_before_it():
    found = in_order(str, (6 // (2 - item) for item in count()), 3, lambda: None)
    assert [next(found), next(found)] == ["3", "6"]
    with pytest.raises(ZeroDivisionError):
        next(found)
