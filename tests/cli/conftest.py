import os

import pytest


@pytest.fixture
def endless_compile(tmp_path):
    """An environment in which importing Numba says so on standard error, and never ends."""
    (tmp_path / "numba.py").write_text(
        "import sys, threading\n"
        "print('importing numba', file=sys.stderr, flush=True)\n"
        "threading.Event().wait()\n"
    )
    return os.environ | {"PYTHONPATH": str(tmp_path)}
