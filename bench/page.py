"""The page's speed in Chromium, on a phone-sized screen with the CPU slowed 4x."""

import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from threading import Event, Thread

from browsers import PHONE, launch
from player import Player, before_finish, result_of, save_of, won_record
from playwright.sync_api import Browser, CDPSession, sync_playwright
from report import heading, percentile, row, table
from samples import play_seeded

from upcard import Game
from upcard.server import create_app
from upcard.server.http.listener import listen, run
from upcard.server.http.page import BUILT_PAGE

PROBES = (Path(__file__).parent / "probes.js").read_text()
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}
VISITS = 9
FRAME = 1000 / 60


@contextmanager
def site() -> Iterator[str]:
    """The real server, with a bare page beside the game that only starts MicroPython."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["UPCARD_DATABASE"] = f"{folder}/upcard.sqlite3"  # never the user's own
        page = shutil.copytree(BUILT_PAGE, Path(folder, "page"))
        script, wasm = (
            next(page.glob(f"assets/micropython*.{end}")).name for end in ("js", "wasm")
        )
        (page / "assets/bare.js").write_text(
            f'import "./{script}"; await loadMicroPython({{ url: "assets/{wasm}" }});'
            'document.body.innerHTML = "<p data-card>Ready</p>";'
        )
        (page / "bare.html").write_text(
            '<!doctype html><script type="module" src="assets/bare.js"></script>'
        )
        listener, ready = listen("127.0.0.1", 0), Event()
        Thread(
            target=run, args=(create_app(page=page), listener, ready.set, ready.clear), daemon=True
        ).start()
        assert ready.wait(30), "the server did not start"
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"


def slow_down(devtools: CDPSession, rate: int) -> None:
    """A slowed process spins a core until it is told otherwise, even after its page has gone."""
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})


class Finger(Player):
    def tap_at(self, point: tuple[float, float]) -> None:
        """A real press lasts a while. Sent at once, the release would queue behind it."""
        self.fingers("touchStart", point)
        self.page.wait_for_timeout(70)
        self.fingers("touchEnd")


@contextmanager
def phone(browser: Browser, url: str, slowed: int = 4) -> Iterator[tuple[Player, CDPSession]]:
    with browser.new_context(**PHONE) as context:
        player = Finger(context.new_page(), url, touch=True)
        player.page.add_init_script(PROBES)
        devtools = context.new_cdp_session(player.page)
        slow_down(devtools, slowed)
        yield player, devtools
        slow_down(devtools, 1)


def visit(player: Player, address: str = "") -> dict[str, float]:
    player.page.goto(address or player.url, wait_until="commit")
    return player.page.evaluate("probes.loaded")


def spread(times: list[float]) -> str:
    return f"{percentile(times, 0.95):.0f} ms (median {median(times):.0f} ms)"


def long_game(moves: int) -> Game:
    return play_seeded(Game(deal=7, draw=3), 1, moves=moves, care=0)


def first_visit(browser: Browser, url: str) -> None:
    visits = []
    for _ in range(3):
        with phone(browser, url) as (player, devtools):
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
            visits.append(visit(player))
    row("Transferred before the first move", "350 KB", f"{visits[0]['bytes'] / 1000:.0f} KB")
    row(
        "First visit: table painted",
        "1 s",
        f"{median(each['painted'] for each in visits) / 1000:.2f} s",
    )
    row(
        "First visit: playable",
        "3 s",
        f"{median(each['playable'] for each in visits) / 1000:.2f} s",
    )


def later_visit(browser: Browser, url: str) -> None:
    """The bare page has an origin of its own, and so no service worker."""
    bare = url.replace("127.0.0.1", "localhost") + "bare.html"
    with phone(browser, url, slowed=1) as (player, devtools):
        player.resume(long_game(300).to_record())
        player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        visit(player, bare)
        ours, theirs = [], []
        for _ in range(VISITS):
            for times, address in ((ours, url), (theirs, bare)):
                player.page.goto("about:blank")
                player.page.wait_for_timeout(300)
                slow_down(devtools, 4)
                times.append(visit(player, address)["playable"])
                slow_down(devtools, 1)
                player.page.wait_for_timeout(700)
    game_ms, bare_ms = median(ours), median(theirs)
    ratio = f"{game_ms / bare_ms:.2f}x ({game_ms:.0f} ms, bare {bare_ms:.0f} ms)"
    row("Later visit, resuming 300 moves", "2x the bare page", ratio)


def taps(browser: Browser, url: str) -> None:
    with phone(browser, url) as (player, _):
        [felt] = player.visit().boxes("#table")
        for _turn in range(25):
            player.page.wait_for_timeout(300)
            player.tap_at((felt["width"] / 2, felt["bottom"] - 100))
        times = player.page.evaluate("probes.responses")
    row("A tap on bare felt, which does nothing, 95th percentile", "", spread(times))
    for made in (10, 2000):
        with phone(browser, url) as (player, _):
            player.resume(long_game(made).to_record())
            game = player.game
            for turn in range(60):
                choices = sorted(game.rules.taps(game.position, game.legal_moves()).values())
                player.move(choices[0] if choices and turn % 2 else "D")
                player.page.wait_for_timeout(300)
            times = player.page.evaluate("probes.responses")
        row(
            f"Tap to first moving frame from move {made:,}, 95th percentile",
            "50 ms",
            spread(times),
        )


def frames(browser: Browser, url: str) -> None:
    def on_time(label: str) -> None:
        gaps = player.page.evaluate("probes.stopFrames()")
        drawn = sum(gap < 1.5 * FRAME for gap in gaps)
        row(f"Frames on time in {label}", "95%", f"{drawn / len(gaps):.1%} of {len(gaps)}")

    record, move = before_finish(won_record("klondike"))
    with phone(browser, url) as (player, _):
        player.resume(record)
        x, y = player.grip(max(player.game.position.piles, key=len)[0])
        player.page.wait_for_timeout(2000)
        player.page.evaluate("probes.startFrames()")
        player.fingers("touchStart", (x, y))
        for step in range(240):
            player.fingers("touchMove", (20 + abs(step * 6 % 680 - 340), y + 40 + step))
        on_time("a drag")
        player.fingers("touchCancel")
        player.move(move)
        player.page.evaluate("probes.startFrames()")
        player.expect_won()
        player.boxes(".card")
        on_time("the finish and the win")


def hints(browser: Browser, url: str) -> None:
    times = []
    for name, draw in [("klondike", 1), ("klondike", 3), ("osmosis", 3), ("bridesmaids", 3)]:
        with phone(browser, url) as (player, _):
            player.resume({"game": name, "draw": draw, "deal": 1})
            player.page.wait_for_timeout(2000)
            [button] = player.boxes('[aria-label="Hint"]')
            for deal in range(1, 21):
                game = play_seeded(Game(name, deal=deal, draw=draw), deal, moves=deal * 4, care=0.9)
                if game.won or game.finish():
                    continue
                player.page.evaluate("probes.adopt", save_of(game) | {"seconds": 100 * deal})
                player.page.wait_for_timeout(250)
                player.tap_at((button["x"] + 10, button["y"] + 10))
                player.page.wait_for_timeout(100)
            times += player.page.evaluate("probes.responses")
    row(
        "Hint shown, 95th percentile",
        "150 ms",
        spread(times),
    )


def memory(browser: Browser, url: str) -> None:
    with phone(browser, url, slowed=1) as (player, devtools):
        player.visit()
        sizes = []
        for games in (20, 180):
            player.page.evaluate("probes.playGames", games)
            player.page.wait_for_timeout(1500)
            devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")
            wasm = player.page.evaluate("probes.wasmBytes()")
            sizes.append((heap["usedSize"] + heap["embedderHeapUsedSize"] + wasm) / 1e6)
    row(
        "Memory after 200 games",
        "1.2x that after 20",
        f"{sizes[1] / sizes[0]:.2f}x ({sizes[1]:.1f} MB)",
    )


def idle(browser: Browser, url: str) -> None:
    with phone(browser, url) as (player, _):
        player.resume(long_game(10).to_record()).page.wait_for_timeout(3000)
        browser.start_tracing(
            page=player.page, categories=["disabled-by-default-devtools.timeline.frame"]
        )
        player.page.wait_for_timeout(10_000)
        events = json.loads(browser.stop_tracing())["traceEvents"]
    row(
        "Frames drawn in 10 idle seconds",
        "The clock's 10",
        sum(event["name"] == "DrawFrame" for event in events),
    )


def statistics(browser: Browser, url: str) -> None:
    """The worst case: every result is of the game and draw that the page opens on."""
    record, now = won_record("klondike"), datetime.now(UTC)
    results = [
        result_of(
            record | {"deal": deal},
            won=deal % 3 > 0,
            seconds=60 + deal * 7919 % 500,
            finished_at=(now - timedelta(hours=3 * deal)).isoformat(),
        )
        for deal in range(1, 10_001)
    ]
    for slowed in (1, 4):
        with phone(browser, url, slowed) as (player, _):
            player.resume(record | {"moves": []}).statistics()  # which makes the database
            player.page.evaluate("probes.fileResults", json.dumps(results))
            player.reload().button("Menu").click()
            took = player.page.evaluate("probes.openStatistics()")
            assert player.figures()["Played"] == "10,000"
        speed = "CPU slowed" if slowed > 1 else "full speed"
        row(f"Statistics open with 10,000 results, {speed}", "1 s", f"{took:.0f} ms")


if __name__ == "__main__":
    heading("Page")
    with site() as address, sync_playwright() as playwright:
        chromium = launch(playwright)
        print(f"Chromium {chromium.version}")
        table("What", "Target", "Measured")
        for part in (first_visit, later_visit, taps, frames, hints, memory, idle, statistics):
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                part(chromium, address)
