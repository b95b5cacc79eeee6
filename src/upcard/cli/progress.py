"""A progress bar on standard error, when that is a terminal.

Not Rich's, which would take over standard output, wrap the answers and redraw itself for each.
"""

import os
import sys
import time
from datetime import timedelta

_BAR_WIDTH = 24
_FIRST_AFTER = 0.5  # seconds: a quick answer needs no bar
_EVERY = 0.1


class Progress:
    def __init__(self, total: int | None, done: int, *, wanted: bool) -> None:
        self.done = done
        self._total = total
        self._on = wanted and sys.stderr is not None and sys.stderr.isatty()
        self._began = time.monotonic()
        self._due = self._began + _FIRST_AFTER
        self._shown = 0  # how many characters

    def draw(self) -> None:
        now = time.monotonic()
        if self._on and now >= self._due:
            self._due = now + _EVERY
            # A line that wrapped could not be drawn over.
            columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            line = self._line(now - self._began).ljust(self._shown)[: columns - 1]
            self._shown = len(line)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._shown:
            # Two more, for the ^C that a terminal echoes.
            columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            blank = " " * min(self._shown + 2, columns - 1)
            print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)
            self._shown = 0

    def _line(self, seconds: float) -> str:
        clock = timedelta(seconds=int(seconds))
        if self._total is None:
            return f"{self.done:,} answered  {clock}"
        bar = ("#" * (_BAR_WIDTH * self.done // self._total)).ljust(_BAR_WIDTH, "-")
        return f"[{bar}] {self.done:,} of {self._total:,}  {clock}"
