"""A page with the engine and the solver's client alone, on a static host under a sub-path."""

import subprocess
import tempfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from samples import ROOT


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def solver_page():
    """Gives its address and its folder. Once it has loaded, `window.solve` is the client's."""
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "games")
        subprocess.run(["node", ROOT / "tests/solver/page/build.mjs", folder], check=True)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=root)) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield f"http://127.0.0.1:{server.server_port}/games/", folder
            finally:
                server.shutdown()


def opened(page, address):
    page.goto(address)
    page.wait_for_function("() => window.solve !== undefined")
    return page


def as_in_page(solution):
    return {"verdict": solution.verdict, "line": solution.moves, "nodes": solution.nodes}
