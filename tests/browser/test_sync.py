"""Two browsers, one player."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from browsers import kept, serving, until
from linking import DEVICES, close, link, link_unseen, sync
from player import before_finish, ending, result_of, won_record
from playwright.sync_api import expect
from sweep import long_journey, sample

DEAL = {"game": "klondike", "draw": 1, "deal": 138}
AWAY = "game=golf&deal=2"
FULL_WIDTH = 0xFEE0  # from a letter to its twin among the Japanese ones


@pytest.fixture
def pair(device):
    """A phone with a game in progress, and a computer that has just been linked to it."""
    phone, computer = device(touch=True), device()
    link_unseen(phone, computer)
    phone.open(DEAL).play(["AD-F", "D"])
    phone.expect_in_step()
    sync(phone)
    computer.visit()
    expect(computer.page.locator(".moves")).to_have_text("2 moves")
    computer.game = phone.game
    return phone, computer


def notice(player):
    return player.page.locator(".notice")


def test_nothing_is_sent_until_one_tap_and_then_a_cleared_browser_gets_its_results_back(player):
    calls, page = [], player.page
    page.on("request", lambda request: "/api/" in request.url and calls.append(request.url))
    player.open(DEAL).play(["AD-F"])
    player.give_up()
    dialog = player.reload().menu(DEVICES)
    expect(dialog).to_contain_text("Nothing is sent")
    assert calls == []
    player.button("Keep my results safe").click()
    expect(dialog).to_contain_text("safe on the server. No other device is linked yet")
    token = json.loads(page.evaluate("localStorage['upcard.link']"))["token"]
    assert token not in page.evaluate("document.cookie")

    player.leave()
    cleared = {"origin": player.url.rstrip("/"), "storageTypes": "local_storage,indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", cleared)
    expect(notice(player.visit(f"?{AWAY}"))).to_contain_text("back from the server")
    assert player.history() == ["Given up · Klondike, draw 1"]

    player.menu(DEVICES)
    page.context.set_offline(True)
    player.button("Delete my data from the server").click()
    player.button("Delete it").click()
    expect(dialog).to_contain_text("Nothing was deleted")
    expect(dialog).to_contain_text("out of reach")
    page.context.set_offline(False)
    player.button("Delete it").click()
    expect(dialog).to_contain_text("Nothing is sent")
    until(player, lambda: not page.context.cookies())


@long_journey
def test_results_played_offline_on_both_reach_each_once_and_a_restored_backup_gets_them_again(
    device, tmp_path
):
    record, move = before_finish(won_record("klondike"))
    file = tmp_path / "upcard.sqlite"
    with (
        serving("--database", str(file)) as (address, _),
        closing(sqlite3.connect(file)) as live,
        closing(sqlite3.connect(":memory:")) as backup,
    ):
        phone, computer = both = device(touch=True, address=address), device(address=address)
        link_unseen(phone, computer)
        live.backup(backup)
        computer.page.clock.set_fixed_time("2020-01-01")  # a clock that is years out
        computer.open({"game": "peek", "deal": 5}).move("D")
        old = result_of(won_record("osmosis"), daily="2026-06-01")
        phone.store({f"result.{old['id']}": old}).resume(record)
        for player in both:
            sync(player)
            player.menu(DEVICES)  # so that the dialogs have arrived
            expect(player.button("Link a device")).to_be_visible()
            close(player)
            player.page.context.set_offline(True)
        phone.move(move)
        phone.expect_won()
        close(phone)
        computer.give_up()
        expect(computer.menu(DEVICES)).to_contain_text("out of reach")
        close(computer)
        phone.page.context.set_offline(False)
        sync(phone)
        backup.backup(live)
        computer.page.context.set_offline(False)
        for player in (phone, computer, phone):
            sync(player)

        for player in both:
            assert player.history() == [
                "Given up · Peek, draw 3",
                "Won · Klondike, draw 3",
                "Won · Osmosis, draw 3, reshuffled",
            ]
            player.menu("Daily deals")
            assert player.figures()["Days won"] == "1"


@pytest.mark.parametrize(
    ("choice", "line"), sample([("This device", "4C-1"), ("The other device", "4S-1")], 1)
)
@long_journey
def test_a_game_goes_between_devices_and_the_player_chooses_where_it_forks(pair, choice, line):
    phone, computer = pair
    computer.expect_in_step()
    computer.move("D")
    sync(computer)
    sync(phone)
    phone.expect_in_step()

    computer.page.context.set_offline(True)
    phone.tap("4S")
    computer.tap("4C")
    expect(phone.page.locator(".moves")).to_have_text("4 moves")
    sync(phone)
    computer.page.context.set_offline(False)
    expect(computer.menu(DEVICES)).to_contain_text("waits for your choice")
    close(computer)
    computer.button("Choose").click()
    with computer.page.expect_request("**/api/results/*"):
        computer.page.get_by_role("button", name=choice).click()
    sync(computer)
    sync(phone)
    phone.game.play(line)
    for player in pair:
        player.expect_in_step()
        assert player.history() == ["Other line · Klondike, draw 1"]
    assert phone.statistics()["Played"] == "0"

    phone.give_up()
    sync(phone)
    sync(computer)
    expect(computer.page.locator(".moves")).to_have_text("0 moves")
    assert computer.history() == ["Given up · Klondike, draw 1", "Other line · Klondike, draw 1"]


def test_devices_are_linked_by_a_code_that_works_once_and_are_unlinked(pair, device):
    phone, computer = pair
    tablet = device().visit(f"?{AWAY}")
    code = link(tablet, phone)  # which brings the computer along
    expect(tablet.page.get_by_text("from another device has arrived")).to_be_visible()
    dialog = computer.menu(DEVICES)
    expect(dialog).to_contain_text("up to date")
    expect(dialog.locator(".inline strong", has_text="Chrome")).to_have_text(
        [re.compile(r"\(1\)"), re.compile(r"\(2\)")]
    )
    field = dialog.get_by_label("Code from another device")
    field.fill(f"{computer.url}#link={code.lower()}")
    expect(field).to_have_value(code.lower())
    computer.button("Use code").click()
    expect(dialog.get_by_role("alert")).to_contain_text("wrong, used or older")

    # A device that has yet to learn that it was unlinked links afresh, and shows that it waits.
    held = []
    computer.page.route("**/api/links", lambda route: held.append(route), times=1)  # noqa: PLW0108
    computer.page.route("**/api/games", lambda route: route.abort())
    listed = phone.menu(DEVICES)
    expect(phone.button("Unlink")).to_have_count(2)
    phone.button("Unlink").first.click()
    phone.button("Unlink it").click()
    expect(phone.button("Unlink")).to_have_count(1)
    computer.button("Link a device").click()
    expect(dialog).to_contain_text("Waiting for the server")
    until(computer, lambda: held)
    held[0].continue_()
    expect(dialog.locator("output")).to_be_visible()
    expect(dialog).not_to_contain_text("did not answer")

    tablet.menu(DEVICES)
    tablet.button("Delete my data from the server").click()
    tablet.button("Delete it").click()
    expect(tablet.page.get_by_role("dialog")).to_contain_text("Nothing is sent")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    expect(listed).not_to_contain_text("Last used")
    close(phone)
    expect(notice(phone)).to_contain_text("no longer linked")
    phone.expect_in_step()


def test_a_game_is_won_across_two_tabs_and_two_devices_and_counts_once(device):
    record, moves = ending(won_record("klondike"))
    computer, phone = device(service_workers="allow"), device(touch=True)
    link_unseen(computer, phone)
    kept(computer.resume(record)).play(moves[:2])
    computer.expect_in_step()
    # Before the next round of sharing is due, and past the service worker.
    computer.page.goto("about:blank")
    phone.visit().game = computer.game
    until(
        phone, lambda: sync(phone) or f"{len(phone.game.moves)} " in phone.page.inner_text(".moves")
    )
    phone.expect_in_step()
    phone.play(moves[2:4])
    phone.expect_in_step()
    sync(phone)
    tab = computer.visit().second_tab().visit()
    computer.expect_in_step()
    tab.expect_in_step()
    tab.play(moves[4:])
    for player in (tab, computer):
        player.expect_won()
        player.page.get_by_role("button", name="Close").click()
    for player in (tab, computer, phone):
        sync(player)
        assert player.history() == ["Won · Klondike, draw 3"]
    expect(notice(phone)).to_contain_text("was won on another device")
    assert phone.statistics().items() >= {"Played": "1", "Won": "1"}.items()


@pytest.mark.parametrize("linked", [False, True])
@long_journey
def test_a_code_typed_in_japanese_waits_for_its_own_enter_and_outlasts_a_lost_answer(
    player, linked
):
    page, api, sent = player.page, f"{player.url}api", []
    token = page.request.post(f"{api}/players").json()["token"]
    code = page.request.post(f"{api}/links", headers={"Authorization": f"Bearer {token}"}).json()
    if linked:
        link_unseen(player)

    def lose_the_first_answer(route):
        if route.request.method != "POST":
            return route.fallback()
        sent.append(route.fetch())
        return route.fulfill(response=sent[-1]) if sent[1:] else route.abort()

    page.route("**/api/devices", lose_the_first_answer)
    player.visit().menu(DEVICES).get_by_role("textbox").focus()
    player.compose("".join(chr(ord(sign) + FULL_WIDTH) for sign in code["code"]))
    expect(page.locator("dialog progress, dialog .warning")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    assert len(sent) == 1
    player.button("Use code").click()
    expect(player.button("Unlink")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)
