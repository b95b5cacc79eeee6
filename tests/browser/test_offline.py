"""The page with no network, on a file host, on plain HTTP, and through an update."""

import json
import re
import shutil
from base64 import b64encode
from datetime import datetime
from functools import partial
from hashlib import sha256
from types import SimpleNamespace

import pytest
from browsers import DESKTOP, file_host, kept, launch, serving, until
from command import upcard
from player import Player, ending, won_record
from playwright.sync_api import expect
from sweep import long_journey, sample

from scripts.challenges.__main__ import FOLDER as CHALLENGES
from upcard import Game
from upcard.cli.export import write_site
from upcard.server.http.page import BUILT_PAGE

LOOK_FOR_UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  window.worker = registration.installing ?? registration.waiting ?? registration.active;
}"""
RELEASES = "async () => (await caches.keys()).filter((name) => name.includes(' release '))"
SCRIPTS = """() => performance.getEntriesByType("resource")
  .map(({ name }) => name.split("/").pop()).filter((name) => name.endsWith(".js"))"""
ACTIVE_WORKERS = """async () => (await navigator.serviceWorker.getRegistrations())
  .filter(({ active }) => active?.state === "activated").length"""
WEBVIEW = (
    "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Version/4.0 Chrome/130.0.0.0 Mobile Safari/537.36"
)
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Mobile/15E148"
)
IN_APP_AGENTS = [
    WEBVIEW,
    f"{WEBVIEW} [FB_IAB/FB4A;FBAV/490.0.0.0;] Instagram 356.0.0.0 Android",
    f"{WEBVIEW} MicroMessenger/8.0.50 Line/14.18.0/IAB",
    f"{IPHONE} [FBAN/FBIOS;FBAV/490.0.0.0] Instagram 356.0.0.0",
    f"{IPHONE} GSA/340.0.0 Safari/604.1",
]


@pytest.fixture(scope="module")
def next_page(tmp_path_factory):
    """Another release, in which every script has another name. A second build would take long."""
    folder = tmp_path_factory.mktemp("next") / "page"
    shutil.copytree(BUILT_PAGE, folder, ignore=shutil.ignore_patterns("*.br", "*.gz"))
    scripts = list(folder.glob("assets/*.js"))
    names = re.compile("|".join(re.escape(script.name) for script in scripts))
    for script in scripts:
        script.rename(script.with_suffix(".2.js"))
    listing = (folder / "sw.js").read_text(encoding="utf-8")
    for file in [*folder.rglob("*.html"), *folder.glob("assets/*.js")]:
        before = file.read_bytes()
        file.write_bytes(names.sub(renamed, before.decode()).encode())
        listing = listing.replace(integrity(before), integrity(file.read_bytes()))
    listing = re.sub(r"release-[0-9a-f]{16}", "release-" + "2" * 16, names.sub(renamed, listing))
    (folder / "sw.js").write_text(listing, encoding="utf-8")
    return folder


def renamed(name):
    return name[0].removesuffix(".js") + ".2.js"


def integrity(content):
    return b64encode(sha256(content).digest()).decode()


def update(player):
    """Looks for an update, and gives the state that the new worker ends in."""
    player.page.evaluate(LOOK_FOR_UPDATE)
    until(player, lambda: player.page.evaluate("worker.state") in ("activated", "redundant"))
    return player.page.evaluate("worker.state")


def clear_http_cache(player):
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def runs_only(player, page):
    scripts = set(player.page.evaluate(SCRIPTS))
    return scripts and scripts <= {file.name for file in page.rglob("*.js")}


def win_across_a_reload(player, record):
    """The game is saved a few moves from its end, which are then played."""
    start, moves = ending(record, 3)
    player.resume(start, touched=2e12).play(moves[:2])
    player.reload().expect_in_step()
    player.play(moves[2:])
    if player.game.rules.offers.finish == "offered":
        player.button("Finish").click()
    player.expect_won()


def deal_a_winnable_game(player):
    player.options()
    player.page.get_by_role("radio", name="Winnable").click()
    player.button("Deal").click()
    expect(player.page.locator(".deal")).to_contain_text("Medium")


def meet_a_challenge(player):
    easy = json.loads((CHALLENGES / "0.jsonl").read_text().splitlines()[1])[0]
    player.page.clock.set_fixed_time(datetime(2026, 1, 2, 12))  # noqa: DTZ001
    player.reload().page.locator(".today").click()
    player.page.locator(".challenges button").first.click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.game = Game.from_record(easy["record"])
    player.play(easy["line"].split())
    expect(player.page.get_by_role("dialog", name="Goal met")).to_be_visible()


def test_everything_works_offline_after_one_visit(device):
    record = won_record("klondike")
    # The server is stopped, since Playwright's offline switch may not reach a service worker.
    with serving() as (address, _):
        player = kept(device(address=address, service_workers="allow").open(record))
        assert player.page.evaluate("async () => (await fetch('api/health')).ok")
    clear_http_cache(player)
    assert player.page.evaluate("fetch('api/health').then(() => false, () => true)")
    win_across_a_reload(player, record)
    player.page.keyboard.press("Escape")
    assert player.statistics()["Won"] == "1"
    deal_a_winnable_game(player)
    for game in [*sample(("spider", "pyramid", "forty-thieves"), 1), "bridesmaids"]:
        player.open({"game": game, "deal": 2}).expect_in_step()
    player.button("Hint").click()
    expect(player.page.locator(".hint, .hint-target").first).to_be_attached()
    expect(player.menu("How to play")).to_contain_text("How to play Bridesmaids")
    player.page.keyboard.press("Escape")
    player.button("Rules and tips").click()  # the kept page has none, so it is written now
    expect(player.page.locator("#about")).to_contain_text("How to play Bridesmaids")
    meet_a_challenge(player)


@long_journey
def test_an_export_is_won_under_a_sub_path_and_downloaded_once(device, tmp_path):
    assert upcard("export", tmp_path / "games/upcard").returncode == 0
    record = won_record("osmosis")
    with file_host(tmp_path) as (address, sent):
        player = device(address=f"{address}games/upcard/", service_workers="allow")
        kept(player.open(record))
        until(player, lambda: "/games/upcard" in sent)
        win_across_a_reload(player, record)
        assert player.page.evaluate(ACTIVE_WORKERS) == 1
    assert all(f"{path}/".startswith("/games/upcard/") for path in sent)
    hashed = [path for path in sent if "/assets/" in path]
    assert sorted(hashed) == sorted(set(hashed))
    player.page.goto(f"{address}games/upcard")  # offline, and without its last slash
    expect(player.page.locator("[data-card]").first).to_be_visible()


@long_journey
def test_with_a_host_that_allows_more_an_address_works_offline_with_no_slash(device, tmp_path):
    write_site(BUILT_PAGE, tmp_path / "cards")
    with file_host(tmp_path, [("Service-Worker-Allowed", "/")]) as (address, sent):
        player = kept(device(address=f"{address}cards/", service_workers="allow").visit())
        until(player, lambda: "/cards" in sent)
        until(player, lambda: player.page.evaluate(ACTIVE_WORKERS) == 2)
    clear_http_cache(player)
    player.page.goto(f"{address}cards?game=klondike&deal=1")
    expect(player.card("7D")).to_be_visible()


def test_the_game_starts_in_the_browsers_inside_apps(device):
    for agent in sample(IN_APP_AGENTS, 1):
        page = device(touch=True, user_agent=agent).visit().page
        expect(page.locator("[data-card]").first, agent).to_be_visible()
        page.close()


@long_journey
def test_a_game_is_won_and_saved_on_plain_http(browser, url):
    record, errors = won_record("osmosis"), []
    playwright = SimpleNamespace(chromium=browser.browser_type)
    with launch(playwright, "--host-resolver-rules=MAP upcard.test 127.0.0.1") as mapped:
        page = mapped.new_page(reduced_motion="reduce", **DESKTOP)
        page.on("pageerror", lambda error: errors.append(error.stack))
        player = Player(page, url.replace("127.0.0.1", "upcard.test")).open(record)
        assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
        win_across_a_reload(player, record)
        player.reload().expect_won()
        page.keyboard.press("Escape")
        assert player.statistics()["Won"] == "1"
    assert errors == []


@long_journey
def test_an_update_waits_until_it_is_whole_keeps_the_game_and_mixes_nothing(
    device, tmp_path, next_page
):
    record = won_record("klondike")
    for name in ("", "inner"):
        write_site(BUILT_PAGE, tmp_path / name)
    with file_host(tmp_path) as (address, _):
        old = device(address=f"{address}inner/", service_workers="allow")
        kept(old.visit())
        neighbour = old.page.evaluate(RELEASES)
        old.url = address
        old.open(record).play(record["moves"][:5])
        until(old, lambda: len(old.page.evaluate(RELEASES)) == 2)
        kept(old).page.evaluate("window.neverReloaded = true")

        write_site(next_page, tmp_path)
        script = min(tmp_path.glob("assets/bridesmaids-3-*.js"))
        whole = script.read_bytes()
        script.write_bytes(whole[:1000])
        assert update(old) == "redundant"
        assert len(old.page.evaluate(RELEASES)) == 2
        new = Player(old.page.context.new_page(), address).visit()
        assert runs_only(new, BUILT_PAGE)
        assert update(new) == "redundant"  # so that load's own check is over

        script.write_bytes(whole)
        new.reload()  # which looks for the update by itself
        until(new, lambda: len(new.page.evaluate(RELEASES)) == 3)
        # Chromium can stall a reload that meets the takeover, so that is waited for.
        assert update(new) == "activated"
        old.page.bring_to_front()
        clear_http_cache(old)
        old.play(record["moves"][5:10])
        new.game = old.game
        new.reload().expect_in_step()
        assert runs_only(new, next_page)

        # The old tab's list of deals is a script that it has not loaded, and the host has deleted.
        old.page.bring_to_front()
        old.options()
        old.page.get_by_role("radio", name="Winnable").click()
        expect(old.page.get_by_role("radio", name="Medium")).to_be_visible()
        assert runs_only(old, BUILT_PAGE)
        assert old.page.evaluate("window.neverReloaded")

        new.page.close()
        old.reload().expect_in_step()
        assert runs_only(old, next_page)
        until(old, lambda: len(old.page.evaluate(RELEASES)) == 2)
        assert neighbour[0] in old.page.evaluate(RELEASES)


@long_journey
def test_the_page_can_be_installed(browser, url, tmp_path):
    # With a profile, since nothing can be installed from a private window.
    with_profile = partial(browser.browser_type.launch_persistent_context, tmp_path)
    with launch(SimpleNamespace(chromium=SimpleNamespace(launch=with_profile))) as context:
        player = kept(Player(context.new_page(), url).visit())
        devtools = context.new_cdp_session(player.page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
