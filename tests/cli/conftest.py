import os

import pytest


@pytest.fixture
def endless_load(tmp_path):
    """An environment in which importing Wasmtime says so on standard error, and never ends."""
    (tmp_path / "wasmtime.py").write_text(
        "import sys, threading\n"
        "print('importing wasmtime', file=sys.stderr, flush=True)\n"
        "threading.Event().wait()\n"
    )
    return os.environ | {"PYTHONPATH": str(tmp_path)}
