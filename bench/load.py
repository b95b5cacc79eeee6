"""How many whole games one server process stores, on loopback, on SQLite and on PostgreSQL.

Requests fall due at a steady rate whatever the server does, and each is timed from when it was
due, so a stall counts against every request that it delays.

    bench/load.py [SECONDS]
"""

import asyncio
import json
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from browsers import serving
from report import heading, percentile, row, table
from samples import vectors
from server.postgres import cluster, find_programs

RATE = 100  # results a second
SECONDS = 60
TARGET_MS = 250  # for the 99th percentile
PLAYERS = 200
CONNECTIONS = 64
FLAT_OUT_CONNECTIONS = 8
FLAT_OUT_SECONDS = 3
TIMEOUT = 10  # seconds for an answer, and for the last of a run
FIRST_TIMEOUT = 120  # the solver may have to compile

# The usual temporary folder may be memory, where a sync costs nothing.
ON_DISK = "/var/tmp" if Path("/var/tmp").is_dir() else None
WINS = vectors("wins")


class Connection:
    """Just enough HTTP. A client library would take as much of the processor as the server."""

    def __init__(self, port: int, timeout: int = TIMEOUT) -> None:
        self._port = port
        self._timeout = timeout
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, method: str, path: str, token: str = "", body: object = None) -> Any:  # noqa: ANN401
        """The answer's JSON. Raises OSError unless its status is 200."""
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        sent = "" if body is None else json.dumps(body)
        writer.write(
            f"{method} /api/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Length: {len(sent)}\r\n\r\n{sent}".encode()
        )
        try:
            async with asyncio.timeout(self._timeout):
                head = await reader.readuntil(b"\r\n\r\n")
                length = head.partition(b"content-length: ")[2].partition(b"\r")[0]
                answer = await reader.readexactly(int(length))
        except (OSError, EOFError) as error:
            self.close()
            raise OSError(repr(error)) from None
        if head.split()[1] != b"200":
            raise OSError(answer.decode())
        return json.loads(answer)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


class Player:
    """Sends what a linked page sends."""

    def __init__(self, token: str, number: int) -> None:
        self._token = token
        self._win = WINS[number % len(WINS)]
        self._game = str(uuid4())
        self._revision = 0
        self._cursor = ""
        self.acknowledged = 0

    async def finish(self, connection: Connection) -> None:
        result = {
            "record": self._win | {"moves": " ".join(self._win["moves"])},
            "won": True,
            "seconds": 240,
            "finished_at": "2026-03-01T12:00:00.000Z",
            "game_id": str(uuid4()),
        }
        await connection.ask("PUT", f"results/{uuid4()}", self._token, result)
        self.acknowledged += 1

    async def look(self, connection: Connection) -> int:
        """Returns how many results the server has."""
        page = await connection.ask("GET", f"results?after={self._cursor}", self._token)
        self._cursor = page["cursor"]
        await connection.ask("GET", "games", self._token)
        return page["total"]

    async def play(self, connection: Connection) -> None:
        await self.look(connection)
        half = self._win["moves"][: len(self._win["moves"]) // 2]
        save = {"version": 1, "id": self._game, "record": self._win | {"moves": half}, "undone": []}
        change = {"base": self._revision, "save": save}
        answer = await connection.ask("PUT", f"games/{self._game}", self._token, change)
        self._revision = answer["revision"]


Action = Callable[[Player, Connection], Awaitable[object]]


async def steady(port: int, players: list[Player], seconds: int) -> tuple[list[float], int]:
    """The milliseconds that each result took from when it was due, and how many failed."""
    connections = [Connection(port) for _ in range(CONNECTIONS)]
    # In turn, so that none is idle long enough for the server to close it.
    free: asyncio.Queue[Connection] = asyncio.Queue()
    for connection in connections:
        free.put_nowait(connection)
    times = []

    async def send(player: Player, due: float) -> None:
        connection = await free.get()
        try:
            await player.finish(connection)
            times.append((time.perf_counter() - due) * 1000)
        except OSError as error:
            print(error, file=sys.stderr)
        finally:
            free.put_nowait(connection)

    start, sending = time.perf_counter(), []
    for number in range(RATE * seconds):
        due = start + number / RATE
        await asyncio.sleep(due - time.perf_counter())
        sending.append(asyncio.create_task(send(players[number % len(players)], due)))
    _, late = await asyncio.wait(sending, timeout=TIMEOUT)
    for task in late:
        task.cancel()
    for connection in connections:
        connection.close()
    return times, len(sending) - len(times)


async def flat_out(port: int, players: list[Player], action: Action) -> float:
    """How many times a second `action` is done when each connection asks again at once."""
    start = time.perf_counter()

    async def repeat(own: list[Player]) -> int:
        connection, done = Connection(port), 0
        while time.perf_counter() - start < FLAT_OUT_SECONDS:
            await action(own[done % len(own)], connection)
            done += 1
        connection.close()
        return done

    shares = [players[first::FLAT_OUT_CONNECTIONS] for first in range(FLAT_OUT_CONNECTIONS)]
    return sum(await asyncio.gather(*map(repeat, shares))) / (time.perf_counter() - start)


async def measure(name: str, port: int, seconds: int) -> bool:
    """Prints a row, and returns whether the target was met."""
    connection = Connection(port, FIRST_TIMEOUT)
    for game in ("klondike", "osmosis"):  # or the solver would load during the run
        await connection.ask("POST", "solve?seconds=0.01", body={"game": game, "deal": 1})
    tokens = [(await connection.ask("POST", "players"))["token"] for _ in range(PLAYERS)]
    players = [Player(token, number) for number, token in enumerate(tokens)]
    times, errors = await steady(port, players, seconds)
    # This also brings each cursor up to date, as a page's would be.
    missing = [player.acknowledged - await player.look(connection) for player in players]
    errors += sum(count for count in missing if count > 0)
    connection.close()
    playing, looking, finishing = [
        await flat_out(port, players, action)
        for action in (Player.play, Player.look, Player.finish)
    ]
    waits = [percentile(times or [float("inf")], share) for share in (0.5, 0.99, 1)]
    row(
        *(name, f"{len(times):,}", errors),
        *(f"{wait:.0f} ms" for wait in waits),
        *(f"{rate:.0f}" for rate in (finishing, playing, looking)),
    )
    return not errors and waits[1] < TARGET_MS


@contextmanager
def sqlite() -> Iterator[str]:
    with tempfile.TemporaryDirectory(dir=ON_DISK) as folder:
        yield f"{folder}/upcard.sqlite3"


@contextmanager
def postgres() -> Iterator[str]:
    with cluster(parent=ON_DISK) as started:
        yield started.new_database()


def main() -> None:
    seconds = int(sys.argv[1]) if sys.argv[1:] else SECONDS
    moves = sum(len(win["moves"]) for win in WINS) / len(WINS)
    heading(f"Load: {RATE} won games a second for {seconds} s, of {moves:.0f} moves on average")
    table(
        *("Database", "Stored", "Errors", "Median", "99th percentile", "Slowest"),
        *("Most results a second", "Most playing rounds a second", "Most idle rounds a second"),
    )
    met = []
    for name, database in {"SQLite": sqlite, "PostgreSQL": postgres}.items():
        if database is postgres and not find_programs():
            print("PostgreSQL is not installed, so it was skipped.")
            continue
        with database() as url, serving("--database", url) as (address, _):
            met.append(asyncio.run(measure(name, urlsplit(address).port, seconds)))
    if not all(met):
        sys.exit(f"The target is no error, and a 99th percentile under {TARGET_MS} ms.")


if __name__ == "__main__":
    main()
