"""How long a fresh checkout takes to serve the game, and a fresh install to solve a deal."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from report import heading, row, table
from samples import ROOT

# With nothing compiled yet. Downloads may come from the package managers' own caches.
FRESH = {name: value for name, value in os.environ.items() if not name.startswith("UPCARD_")}


def run(*command: object, cwd: Path) -> str:
    words = list(map(str, command))
    return subprocess.check_output(words, cwd=cwd, env=FRESH, text=True)


def make_run(clone: Path) -> float:
    command = ["make", "run", f"ARGS=--no-browser --port 0 --database {clone / 'bench.sqlite3'}"]
    began = time.perf_counter()
    with subprocess.Popen(
        command, cwd=clone, env=FRESH, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as make:
        assert any(line.startswith("Upcard is at") for line in make.stdout)
        os.killpg(make.pid, signal.SIGTERM)
    return time.perf_counter() - began


def first_solve(clone: Path, folder: Path) -> float:
    """Installing from Git builds the wheel, and installs that."""
    run(sys.executable, "-m", "venv", "installed", cwd=folder)
    pip = ["installed/bin/pip", "--quiet", "--disable-pip-version-check"]
    run(*pip, "install", f"git+{clone.as_uri()}", cwd=folder)
    assert "numba" not in run(*pip[:1], "freeze", cwd=folder)
    began = time.perf_counter()
    assert ": winnable" in run("installed/bin/upcard", "solve", "--deals", 7, cwd=folder)
    return time.perf_counter() - began


if __name__ == "__main__":
    heading("Installing")
    table("Of the last commit", "Target", "Result")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run("git", "clone", "--quiet", ROOT, "clone", cwd=folder)
        row("`make run` until the game is served", "120 s", f"{make_run(folder / 'clone'):.0f} s")
        seconds = first_solve(folder / "clone", folder)
        row("First `upcard solve` of one deal after an install", "2 s", f"{seconds:.2f} s")
