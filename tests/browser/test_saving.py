import json

import pytest
from player import result_of, won_record
from playwright.sync_api import expect
from sweep import long_journey, sample

from upcard import Game

DEAL = {"game": "klondike", "draw": 1, "deal": 138}
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@long_journey
def test_undo_and_redo_outlast_a_reload_a_restart_and_a_new_game(device):
    player = device(animated=True).open(DEAL)
    player.play(["AD-F", "D", "4S-1"])
    player.reload().expect_in_step()  # in mid-animation
    for _ in range(3):
        player.button("Undo move").click()
    expect(player.button("Undo move")).to_be_disabled()
    player.page.emulate_media(reduced_motion="reduce")
    player.reload()
    for _ in range(3):
        player.button("Redo move").click()
    player.expect_in_step()

    player.menu("Restart this deal")
    player.button("Undo move").click()
    player.expect_in_step()
    player.button("New game").press("Enter")
    expect(player.page.get_by_role("dialog")).to_contain_text("Dealing gives up")
    player.page.keyboard.press("Enter")  # a stray one, which gives up nothing
    expect(player.page.get_by_role("heading", name="New game")).to_be_focused()
    player.expect_in_step()
    player.button("Deal").click()
    player.button("Undo").click()
    player.expect_in_step()
    assert player.statistics()["Played"] == "0"


@long_journey
def test_switching_games_or_opening_a_review_keeps_each_game_in_progress(player):
    player.open(DEAL).play(["AD-F"])
    player.page.get_by_title("Switch game").click()
    player.page.get_by_role("button", name="Peek Osmosis").click()
    player.page.get_by_label("Reshuffle").check()
    player.button("Deal").click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.tap_at(player.spot("stock"))
    player.page.get_by_title("Switch game").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("Draw 3, reshuffled · 1 move")
    player.page.get_by_role("dialog").get_by_role("button", name="Klondike", exact=True).click()
    player.expect_in_step()
    assert player.statistics()["Played"] == "0"

    # A shared review lasts until it is closed.
    timeline = player.page.locator(".timeline")
    player.page.goto(player.url + "#game=klondike&draw=3&deal=7&moves=D,D")
    expect(timeline).to_be_visible()
    player.reload().button("Play from here").click()
    player.button("Keep playing").click()
    expect(timeline).to_be_visible()
    player.button("Close review").click()
    player.reload().expect_in_step()
    expect(timeline).to_have_count(0)


def test_a_link_resumes_its_own_game_and_asks_before_replacing_another(player):
    player.resume(DEAL | {"moves": ["AD-F"]})
    player.visit("?game=klondike&draw=1&deal=138").expect_in_step()
    player.visit("?game=klondike&draw=3&deal=7").button("Keep playing").click()
    player.expect_in_step()
    player.open({"game": "klondike", "draw": 3, "deal": 7}).button("Give up and deal").click()
    player.expect_in_step()
    player.button("Deal 7").click()
    expect(player.page.get_by_label("Link", exact=True).first).to_have_value(
        f"{player.url}?game=klondike&draw=3&deal=7"
    )


@pytest.mark.parametrize(
    ("query", "cause"),
    sample(
        [
            ("game=poker&deal=1", "no game called “poker”"),
            ("game=klondike&deal=0", "“0” is not a deal number"),
            ("game=bridesmaids&draw=1&deal=1", "no “1” under"),
            ("game=klondike&redeal=shuffle&deal=1", "no “shuffle” under"),
            ("deal=<b>x</b>", "“<b>x</b>” is not"),
        ],
        2,
    ),
)
def test_a_bad_link_gets_a_message_and_a_normal_game(player, query, cause):
    expect(player.visit(f"?{query}").page.locator(".notice")).to_contain_text(cause)
    assert len(player.shown()) == 7


@pytest.mark.parametrize(
    "sabotage",
    sample(
        [
            "Storage.prototype.setItem = () => {throw new DOMException('', 'QuotaExceededError')}",
            """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name,
           { get() { throw new DOMException("", "SecurityError") } })""",
        ],
        1,
    ),
)
def test_play_goes_on_without_storage(player, sabotage):
    player.page.add_init_script(sabotage)
    player.open(DEAL).play(["AD-F", "D"])
    player.expect_in_step()
    expect(player.page.locator(".notice")).to_contain_text("not being saved")
    player.give_up()
    assert player.statistics()["Played"] == "1"


def test_two_windows_follow_each_other_and_take_no_quick_move_back(player):
    other = player.open(DEAL).second_tab().visit()
    other.move("4S-1")
    player.expect_in_step()
    stock = player.spot("stock")
    for _ in range(30):
        player.tap_at(stock)
        player.game.play("D")
        player.page.wait_for_timeout(20)
    other.expect_in_step()
    player.expect_in_step()


@long_journey
def test_a_double_tap_on_menu_presses_nothing_in_it(device):
    player = device(touch=True, viewport={"width": 320, "height": 568}).open(DEAL)
    player.play(["AD-F"])
    [menu] = player.boxes('[aria-label="Menu"]')
    # Sent at once, so that a busy machine cannot part the two.
    for kind in ["touchStart", "touchEnd"] * 2:
        point = [(menu["x"] + 30, menu["y"] + 10)] if kind == "touchStart" else []
        player.fingers(kind, *point, timestamp=1.8e9)
    expect(player.page.get_by_role("dialog", name="Menu")).to_be_visible()
    player.expect_in_step()


@long_journey
def test_an_installed_app_that_starts_empty_offers_once_to_bring_the_results_over(player):
    player.with_clock().page.add_init_script(
        """const ask = matchMedia;
        window.matchMedia = (query) => ask(query.includes("standalone") ? "all" : query)"""
    )
    player.open(DEAL).button("Bring them over").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("export a file there")
    player.reload().let_time_pass()
    expect(player.button("Bring them over")).to_have_count(0)


@pytest.mark.parametrize("kept", sample([True, False], 1))
@long_journey
def test_storage_that_the_browser_may_clear_is_named_once(player, kept):
    player.page.add_init_script(f"navigator.storage.persisted = async () => {json.dumps(kept)}")
    player.page.clock.install()
    # Not after one win: only once there is something to lose.
    for games, said in [(1, False), (9, not kept), (0, False)]:
        results = [result_of(won_record("peek")) for _ in range(games)]
        player.store({f"result.{result['id']}": result for result in results})
        player.open(DEAL).statistics()  # by now the page has read its results
        player.page.clock.run_for(3000)
        player.statistics()
        expect(player.page.get_by_text("may clear your results")).to_have_count(int(said))
    ways = player.menu("Devices and backup").get_by_text("add Upcard to the home screen")
    expect(ways).to_have_count(int(not kept))


@long_journey
def test_the_clock_runs_from_the_first_move_while_the_game_is_in_sight(player):
    page = player.page
    page.clock.install(time=0)
    player.open(DEAL)
    page.clock.pause_at(600)

    def after_a_minute(shown):
        page.clock.run_for(60_100)
        expect(page.locator(".time")).to_have_text(f"Pause {shown}")

    after_a_minute("0:00")
    player.move("D")
    page.clock.run_for(100)
    expect(page.locator(".moves")).to_have_text("1 move")
    after_a_minute("1:00")
    page.evaluate(HIDE, True)
    after_a_minute("1:00")
    page.evaluate(HIDE, False)
    page.locator(".time").click()
    after_a_minute("1:00")
    player.button("Resume").click()
    player.menu("Restart this deal")
    expect(page.locator(".moves")).to_have_text("0 moves")
    after_a_minute("2:00")
    player.reload()
    after_a_minute("3:00")


def test_the_first_releases_links_open_what_they_did(player):
    player.visit("?game=peek&draw=1&redeal=shuffle&deal=9")
    player.game = Game("peek", draw=1, redeal="shuffle", deal=9)
    player.play(["D"])
    player.visit("?deal=7").game = Game(deal=7)
    player.expect_in_step()
    expect(player.visit("?game=peek").page.locator(".moves")).to_have_text("1 move")
    player.page.goto(player.url + "#game=klondike&draw=3&deal=17&moves=5H-5,6S-7,AS-F")
    player.page.get_by_label("Timeline").fill("3")
    expect(player.page.locator(".timeline")).to_contain_text("Move 3 of 3: the ace of spades")
