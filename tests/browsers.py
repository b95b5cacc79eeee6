"""A real server and a real Chromium, for the browser tests and the benchmarks."""

import os
import shutil
import socket
import tempfile
from contextlib import contextmanager

from command import running

PHONE = {
    "viewport": {"width": 390, "height": 760},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def launch(playwright, *arguments):
    # The shell first: the whole browser builds its own toolbar for every test's window.
    usual = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    names = [os.environ.get("UPCARD_CHROMIUM"), *usual]
    found = next(filter(None, (shutil.which(name) for name in names if name)), None)
    # Without a graphics card, plain software drawing is much faster than an emulated one.
    return playwright.chromium.launch(executable_path=found, args=["--disable-gpu", *arguments])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(*arguments, port=None):
    """Runs `upcard serve`, and gives its address and its process.

    Its database is new and temporary, unless `--database` names one.
    """
    port = port or free_port()
    with (
        tempfile.TemporaryDirectory() as folder,
        running(
            *("serve", "--no-browser", "--port", str(port), *arguments),
            env=os.environ | {"UPCARD_DATABASE": f"{folder}/upcard.sqlite3"},
        ) as process,
    ):
        assert str(port) in process.stdout.readline(), process.stderr.read()
        yield f"http://127.0.0.1:{port}/", process
