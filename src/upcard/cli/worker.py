"""A process of `upcard solve`: answers each line of JSON that `workers` sends with another."""

import json
import os
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from ..engine.game import Game
from ..solver.solve import prepare, solve


def _listen(requests: SimpleQueue[bytes]) -> None:
    with open(sys.stdin.fileno(), "rb", closefd=False) as lines:
        for line in lines:
            if line.endswith(b"\n"):
                requests.put(line)
    os._exit(0)  # the command has ended, however abruptly, so no search may outlive it


def _answer(line: bytes) -> dict[str, object]:
    request = json.loads(line)
    if "family" in request:
        prepare(request["family"])
        return {}
    return vars(solve(Game.from_record(request["record"]), seconds=request["seconds"]))


def main() -> None:
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=[requests], daemon=True).start()
    # Numba's debugging aids print, which must not be taken for an answer.
    answers, sys.stdout = sys.stdout, sys.stderr
    with suppress(BrokenPipeError):
        while True:
            print(json.dumps(_answer(requests.get())), file=answers, flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
