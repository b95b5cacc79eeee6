"""Gives each thread of `upcard solve` a process to search in.

Threads alone would not do: most deals spend longer in Python, writing their line, than in the
search, and a search that waits for the GIL has that wait counted in its time.
"""

import json
import os
import subprocess
import sys
import threading
import time
from typing import Any

from ..engine.game import Game
from ..solver import Solution

# Loading compiled code from the cache takes less than this many seconds, and compiling more.
_LONGEST_LOAD = 3


class Workers:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._own = threading.local()
        self._processes: list[subprocess.Popen[bytes]] = []
        self._prepared: set[str] = set()
        self._preparing = threading.Lock()
        self._preparing_since: float | None = None

    def solve(self, game: Game) -> Solution:
        if not game.won and game.rules.family not in self._prepared:
            self._prepare(game.rules.family)
        return Solution(**self._ask({"record": game.to_record(), "seconds": self._seconds}))

    def are_compiling(self) -> bool:
        since = self._preparing_since
        return since is not None and time.monotonic() - since > _LONGEST_LOAD

    def stop(self) -> None:
        """Ends every search and compilation now."""
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.wait()

    def _prepare(self, family: str) -> None:
        """One process compiles, and the others then find its work in the cache."""
        self._process()  # meanwhile, theirs can start
        with self._preparing:
            if family not in self._prepared:
                self._preparing_since = time.monotonic()
                self._ask({"family": family})
                self._preparing_since = None
                self._prepared.add(family)

    def _process(self) -> "subprocess.Popen[bytes]":
        if not hasattr(self._own, "process"):
            self._own.process = _start()
            self._processes.append(self._own.process)
        process: subprocess.Popen[bytes] = self._own.process
        return process

    def _ask(self, request: dict[str, object]) -> dict[str, Any]:
        process = self._process()
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
            answer: dict[str, Any] = json.loads(process.stdout.readline())
        except (OSError, ValueError):
            raise OSError("a search ended abruptly; if memory ran out, lower --jobs") from None
        return answer


def _start() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        # With this process's own path, so that both run the same Upcard.
        [sys.executable, "-P", "-m", f"{__package__}.worker"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Out of reach of the terminal's Ctrl-C, which would print a traceback for each.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
