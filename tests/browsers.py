"""A real server and a real Chromium, for the browser tests and the benchmarks."""

import os
import shutil
import socket
import tempfile
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import httpx2
from command import TIMEOUT, running, wait_until

PHONE = {
    "viewport": {"width": 390, "height": 760},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# For pages that live for seconds, and whose pixels nobody looks at. With no memory for tiles,
# Chromium styles, lays out and paints as ever, and fills no pixel. Only a search is optimised.
THRIFTY = ("--force-gpu-mem-available-mb=1", "--js-flags=--wasm-tiering-budget=200000000")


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
        address = f"http://127.0.0.1:{port}/"
        # The database is opened late, and on a busy machine a first request could give up on it.
        with httpx2.Client(base_url=address, trust_env=False, timeout=TIMEOUT) as client:
            wait_until(lambda: client.get("api/health").json()["database"] == "up")
        yield address, process


@contextmanager
def file_host(folder, headers=()):
    """An awkward host, which mistypes .wasm and redirects index.html. Gives what it sent, too."""
    sent = []

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder)

        def do_GET(self):
            del self.headers["If-Modified-Since"]  # too coarse for two exports in one second
            if not self.path.endswith("/index.html"):
                return super().do_GET()
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix("index.html"))
            return self.end_headers()

        def guess_type(self, path):
            return "text/plain" if path.endswith(".wasm") else super().guess_type(path)

        def end_headers(self):
            self.send_header("Cache-Control", "max-age=600")
            for name, value in headers:
                self.send_header(name, value)
            super().end_headers()

        def log_message(self, *_):
            sent.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", sent
        finally:
            server.shutdown()


def until(player, condition):
    for _ in range(1200):  # only so that a hang fails
        if condition():
            return
        player.page.wait_for_timeout(50)
    raise AssertionError("it never happened")


def kept(player):
    until(player, lambda: player.page.evaluate("!!navigator.serviceWorker.controller"))
    return player
