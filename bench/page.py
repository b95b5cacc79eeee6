"""The page's speed in Chromium, on a phone-sized screen with the CPU slowed 4x."""

import json
import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count, product, takewhile
from pathlib import Path
from random import Random
from statistics import median
from threading import Event, Thread

from browsers import PHONE, kept, launch
from player import Player, before_finish, result_of, won_record
from playwright.sync_api import Browser, CDPSession, sync_playwright
from report import heading, percentile, row, table

from upcard import Game
from upcard.engine.catalogue import GAMES
from upcard.engine.rules.game_type import GameType
from upcard.server import create_app
from upcard.server.http.listener import listen, run
from upcard.server.http.page import BUILT_PAGE
from upcard.solver import solve

PROBES = (Path(__file__).parent / "probes.js").read_text()
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}
USUAL_GAMES = ("klondike", "spider", "pyramid", "forty-thieves")
WORKERS_BYTES = """() => performance.getEntriesByType("resource")
  .reduce((sum, file) => sum + file.transferSize, 0)"""
AFTER_THE_ENGINE = ("assets/extras", "assets/guides")
SITES = ExitStack()
VISITS = 7
TAPS = 12
BETWEEN_TAPS_MS = 400
SETTLED_MS = 3000
DEAL_MS = 750
WIN_MS = 4200
FRAME = 1000 / 60


@contextmanager
def site(page: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["UPCARD_DATABASE"] = f"{folder}/upcard.sqlite3"  # never the user's own
        listener, ready = listen("127.0.0.1", 0), Event()
        Thread(
            target=run, args=(create_app(page=page), listener, ready.set, ready.clear), daemon=True
        ).start()
        assert ready.wait(30), "the server did not start"
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"


@cache
def baseline() -> str | None:
    """Serves the built page of another commit, if UPCARD_BASELINE names its folder."""
    folder = os.environ.get("UPCARD_BASELINE")
    return SITES.enter_context(site(Path(folder))) if folder else None


def slow_down(devtools: CDPSession, rate: int) -> None:
    """A slowed process spins a core until it is told otherwise, even after its page has gone."""
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})


class Finger(Player):
    """Its `way` is a "press" that lasts a while, a "click" of no length, or a "key"."""

    way = "press"

    def tap_at(self, point: tuple[float, float]) -> None:
        if self.way == "click":
            self.page.mouse.click(*point)
            return
        self.fingers("touchStart", point)
        self.page.wait_for_timeout(70)
        self.fingers("touchEnd")


@contextmanager
def phone(browser: Browser, url: str, slowed: int = 4) -> Iterator[tuple[Finger, CDPSession]]:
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


def chosen_games() -> list[GameType]:
    """Those that the command line names, or one of each kind."""
    names = [kind.name for kind in GAMES if kind.name in sys.argv] or USUAL_GAMES
    return [kind for kind in GAMES if kind.name in names]


def has_taps(game: Game) -> bool:
    legal = game.legal_moves()
    return not game.finish() and bool("D" in legal or game.rules.taps(game.position))


def long_game(moves: int, name: str = "klondike") -> Game:
    """A few hints, then moves that lead nowhere, as from a player who is going round in circles."""
    for deal in range(7, 100):
        game, chance = Game(name, deal=deal), Random(1)
        for _ in range(6):
            game.play(game.hint() or game.legal_moves()[0])
        while len(game.moves) < moves and (legal := game.legal_moves()):
            idle = [move for move in legal if not move.endswith("F")]
            # A stock that never comes round again is kept for when nothing else moves.
            shifts = [move for move in idle if move != "D" or name != "spider"]
            game.play(chance.choice(shifts or idle or legal))
        if len(game.moves) == moves and has_taps(game):
            return game
    raise AssertionError(f"no game of {name} lasts {moves} moves")


def beside(ours: list[float], theirs: list[float]) -> str:
    if not theirs:
        return f"{median(ours):.0f} ms"
    ratio = median(ours) / median(theirs)
    return f"{median(ours):.1f} ms, {ratio:.2f}x the baseline's {median(theirs):.1f} ms"


def in_baseline(name: str) -> str:
    """Klondike stands in for a game that the baseline lacks."""
    return name if Path(os.environ["UPCARD_BASELINE"], name).is_dir() else "klondike"


def first_visit(browser: Browser, url: str) -> None:
    def slowly(address: str, *, until_running: bool) -> dict[str, float]:
        with phone(browser, address) as (player, devtools):
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
            shown = visit(player)
            if not until_running:
                return shown
            started = player.page.evaluate("probes.started")
            started["bytes"] += player.page.workers[0].evaluate(WORKERS_BYTES)
            return shown | started

    for kind in chosen_games():
        ours, theirs = [], []
        for turn in range(3):
            ours.append(slowly(f"{url}{kind.name}/", until_running=not turn))
            if old := baseline():
                theirs.append(slowly(f"{old}{in_baseline(kind.name)}/", until_running=False))
        shown = beside(*([each["shown"] for each in visits] for visits in (ours, theirs)))
        engine = f"{ours[0]['running'] / 1000:.1f} s and {ours[0]['bytes'] / 1000:.0f} KB"
        row(f"First visit to the cards: {kind.title}", f"{shown}; the engine after {engine}")


def pages_of(name: str, url: str) -> list[tuple[str, str]]:
    """The addresses to compare, ours first, each with its game."""
    return [(url, name)] + ([(old, in_baseline(name))] if (old := baseline()) else [])


def first_load(browser: Browser, url: str) -> None:
    """The packed bytes of all that a first visit fetches until the engine runs."""

    def fetched(address: str, name: str, folder: Path) -> int:
        with browser.new_context(**PHONE, service_workers="block") as context:
            asked = []
            context.on("request", lambda request: asked.append(request.url.removeprefix(address)))
            Player(context.new_page(), address).visit(f"{name}/")
        # The page asks for nothing more until the engine has answered, and then for its extras.
        needed = takewhile(lambda path: not path.startswith(AFTER_THE_ENGINE), asked)
        files = {folder / (path + "index.html" * path.endswith("/") + ".br") for path in needed}
        return sum(file.stat().st_size for file in files)

    folders = [BUILT_PAGE, Path(os.environ.get("UPCARD_BASELINE", ""))]
    for kind in chosen_games():
        pages = zip(pages_of(kind.name, url), folders, strict=False)
        ours, *theirs = (fetched(*page, folder) for page, folder in pages)
        beside_it = "".join(f", {ours - size:+,} on the baseline's {size:,}" for size in theirs)
        row(f"First load: {kind.title}", f"{ours:,} bytes{beside_it}")


def later_visit(browser: Browser, url: str) -> None:
    """A service worker falls asleep half a minute after its last request."""
    for kind in chosen_games():
        pages = pages_of(kind.name, url)
        times: dict[tuple[str, bool, bool], list[float]] = defaultdict(list)
        with phone(browser, url, slowed=1) as (player, devtools):
            devtools.send("ServiceWorker.enable")
            for player.url, name in pages:
                kept(player.resume(long_game(40, name).to_record()))
            for _, asleep, (address, _name) in product(range(VISITS), (True, False), pages):
                player.page.goto("about:blank")
                if asleep:
                    devtools.send("ServiceWorker.stopAllWorkers")
                else:
                    devtools.send("ServiceWorker.startWorker", {"scopeURL": address})
                player.page.wait_for_timeout(250)
                slow_down(devtools, 4)
                times["shown", asleep, address == url].append(visit(player, address)["shown"])
                times["adorned", asleep, address == url].append(
                    player.page.evaluate("probes.adorned")
                )
                slow_down(devtools, 1)
                player.ready()
        for title, mark, asleep in [
            ("Later visit to the cards", "shown", False),
            ("To the last ornament", "adorned", False),
            ("To the cards, with the service worker asleep", "shown", True),
        ]:
            row(
                f"{title}: {kind.title}",
                beside(times[mark, asleep, True], times["shown", asleep, False]),
            )


@contextmanager
def tap_times(browser: Browser, player: Player) -> Iterator[list[float]]:
    """From each tap until its frame goes to the compositor.

    They come from a trace, since Chromium holds a script's own tasks back while a finger is down.
    """
    times: list[float] = []
    categories = ["blink.user_timing", "disabled-by-default-devtools.timeline"]
    browser.start_tracing(page=player.page, categories=categories)
    yield times
    events = json.loads(browser.stop_tracing())["traceEvents"]

    def named(name: str) -> list[dict[str, float]]:
        return sorted((e for e in events if e["name"] == name), key=lambda event: event["ts"])

    commits = named("Commit")
    for tap, frame in zip(named("tap"), named("frame"), strict=True):
        commit = next(e for e in commits if e["tid"] == frame["tid"] and e["ts"] > frame["ts"])
        times.append((commit["ts"] + commit["dur"] - tap["ts"]) / 1000)


def tap_around(player: Finger) -> None:
    """Cards and the stock by turns, or by key the stock alone. At an end, a move is undone."""
    game = player.game
    for turn in range(TAPS):
        choices = sorted(game.rules.taps(game.position).values())
        if "D" in game.legal_moves() and (player.way == "key" or not (choices and turn % 2)):
            choices = ["D"]
        made = len(game.moves)
        if player.way == "key":
            player.page.keyboard.press("d")
            game.play("D")
        else:
            player.move(choices[turn % len(choices)])
        player.page.wait_for_timeout(BETWEEN_TAPS_MS)
        if not has_taps(game) or "D" not in game.legal_moves():
            player.page.keyboard.press("u")
            game.seek(made)
            player.page.wait_for_timeout(BETWEEN_TAPS_MS)
    player.expect_in_step()


def taps(browser: Browser, url: str) -> None:
    with phone(browser, url) as (player, _):
        [felt] = player.resume({"game": "klondike", "deal": 7}).boxes("#table")
        player.page.wait_for_timeout(SETTLED_MS)
        with tap_times(browser, player) as bare:
            for _turn in range(2 * TAPS):
                player.tap_at((20, felt["bottom"] - 200))
                player.page.wait_for_timeout(BETWEEN_TAPS_MS / 2)
    row("A tap on bare felt, which does nothing", spread(bare))
    for kind, speed in product(chosen_games(), ("normal", "off")):
        found = []
        with phone(browser, url, slowed=1) as (player, devtools):
            player.resume({"game": kind.name, "deal": 7}, {"speed": speed, "deadEnds": False})
            player.page.wait_for_timeout(SETTLED_MS)
            slow_down(devtools, 4)
            for player.way in ("press", "click", "key"):
                with tap_times(browser, player) as times:
                    tap_around(player)
                found.append(f"{median(times) / median(bare):.1f}x ({median(times):.0f} ms)")
        row(
            f"A press, a click, a key, to its frame: {kind.title}, animation {speed}",
            ", ".join(found),
        )


def clicks(browser: Browser, url: str) -> None:
    """Ours and the baseline's by turns, so that the machine's moods fall on both."""
    for kind in chosen_games():
        times: list[list[float]] = [[], []]
        with ExitStack() as phones:
            players = []
            for address, name in pages_of(kind.name, url):
                player, devtools = phones.enter_context(phone(browser, address, slowed=1))
                kept(player.resume({"game": name, "deal": 7}, {"deadEnds": False}))
                player.way = "click"
                players.append((player, devtools))
            player.page.wait_for_timeout(SETTLED_MS)
            for _, (own, (player, devtools)) in product(
                range(2), zip(times, players, strict=False)
            ):
                slow_down(devtools, 4)
                with tap_times(browser, player) as found:
                    tap_around(player)
                slow_down(devtools, 1)
                own.extend(found)
        row(f"A click to its frame: {kind.title}", beside(*times))


def before_its_finish(name: str) -> tuple[dict[str, object], str]:
    for deal in count(1):
        if line := solve(Game(name, deal=deal), nodes=50_000).moves:
            return before_finish({"game": name, "deal": deal, "moves": line})
    raise AssertionError


def frames(browser: Browser, url: str) -> None:
    def on_time(player: Player) -> str:
        gaps = player.page.evaluate("probes.stopFrames()")
        return f"{sum(gap < 1.5 * FRAME for gap in gaps) / len(gaps):.0%}"

    for kind in chosen_games():
        record, move = before_its_finish(kind.name)
        with phone(browser, url, slowed=1) as (player, devtools):
            page = player.resume(record).page
            rules, position = player.game.rules, player.game.position
            source = next(pile for pile in reversed(rules.piles) if rules.movable(position, pile))
            x, y = player.grip(source.cards(position)[-1], source.id)
            page.wait_for_timeout(SETTLED_MS)
            slow_down(devtools, 4)
            page.evaluate("probes.startFrames()")
            player.fingers("touchStart", (x, y))
            for step in range(90):
                player.fingers("touchMove", (20 + abs(step * 8 % 680 - 340), 200 + 3 * step))
            drag = on_time(player)
            player.fingers("touchCancel")
            player.move(move)
            if player.game.rules.offers.finish == "offered" and not player.game.won:
                player.button("Finish").click()
            page.evaluate("probes.startFrames()")
            page.evaluate("probes.appears('.celebrating')")
            finish = on_time(player)
            page.evaluate("probes.startFrames()")
            page.wait_for_timeout(WIN_MS)
            win = on_time(player)
            page.evaluate("probes.dealAgain()")
            page.wait_for_timeout(DEAL_MS)
            deal = on_time(player)
        shares = f"{deal}, {drag}, {finish}, {win}"
        row(f"Frames on time in the deal, a drag, the finish, the win: {kind.title}", shares)


def memory(browser: Browser, url: str) -> None:
    with phone(browser, url, slowed=1) as (player, devtools):
        player.visit()
        sizes = []
        for games in (20, 180):
            player.page.evaluate("probes.playGames", games)
            player.page.wait_for_timeout(1500)
            devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")
            sizes.append((heap["usedSize"] + heap["embedderHeapUsedSize"]) / 1e6)
    row(
        "The page's JavaScript and DOM memory after 200 games, beside that after 20",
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
        row(f"Statistics open with 10,000 results, {speed}", f"{took:.0f} ms")


if __name__ == "__main__":
    heading("Page")
    with SITES, site(BUILT_PAGE) as address, sync_playwright() as playwright:
        chromium = launch(playwright)
        print(f"Chromium {chromium.version}")
        table("What", "Measured")
        visits = (first_load, first_visit, later_visit)
        for part in (*visits, clicks, taps, frames, memory, idle, statistics):
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                part(chromium, address)
