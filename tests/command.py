"""Runs `upcard` as a user does, in a process of its own."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

# UPCARD_COMMAND names an installed copy to test in place of the checkout.
_INSTALLED = os.environ.get("UPCARD_COMMAND")
UPCARD = [_INSTALLED] if _INSTALLED else [sys.executable, "-m", "upcard"]
TIMEOUT = 120  # seconds; only so that a hang fails


def upcard(*arguments, stdin=""):
    return subprocess.run(
        [*UPCARD, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=TIMEOUT,
        check=False,
    )


@contextmanager
def running(*arguments, env=None):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*UPCARD, *arguments], encoding="utf-8", env=env, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def as_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def assert_refused(result, cause):
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert line.startswith("upcard: ")
    assert cause in line
