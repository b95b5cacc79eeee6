import gc
import os

import pytest
from playwright.sync_api import sync_playwright

# At its usual pace, the collector takes an eighth of the run, walking the libraries and the tests.
gc.set_threshold(100_000, 5, 20)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _no_real_database(tmp_path_factory):
    """No test, nor any process that it starts, opens the user's own database."""
    os.environ["UPCARD_DATABASE"] = str(tmp_path_factory.mktemp("data") / "upcard.sqlite3")
    for name in ("UPCARD_LIMIT", "UPCARD_TRUSTED_PROXY"):
        os.environ.pop(name, None)


@pytest.fixture(scope="session")
def playwright():
    """A process can run only one, and any test may follow any other in it."""
    with sync_playwright() as started:
        yield started
