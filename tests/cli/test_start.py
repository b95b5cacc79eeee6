import subprocess
import sys
import tomllib

from command import assert_refused, upcard
from samples import ROOT, VECTORS


def test_the_version_is_the_projects():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert upcard("--version").stdout == f"upcard {project['version']}\n"


def test_help_lists_the_commands():
    text = upcard("--help").stdout
    assert all(command in text for command in ("serve", "replay", "autoplay", "solve"))


def test_an_unknown_command_gets_one_line():
    assert_refused(upcard("reply"), "'reply'")


def test_a_command_that_does_not_serve_loads_no_server():
    command = [sys.executable, "-X", "importtime", "-m", "upcard", "replay", VECTORS / "wins.jsonl"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "upcard.engine" in imports
    assert not [name for name in ("fastapi", "starlette", "uvicorn") if name in imports]


def test_importing_upcard_loads_no_numba():
    code = "import upcard, upcard.cli, upcard.server, upcard.solver, sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "upcard.solver.solve" in modules
    assert not {"numba", "numpy"} & set(modules)
