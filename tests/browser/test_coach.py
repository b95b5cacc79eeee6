"""The coach, against the real solver."""

import json
import re

import pytest
from browsers import file_host, kept, until
from coaching import DEAD_ENDS, FOLLOW_WINNING_MOVES, thrown_away
from command import upcard
from player import before_finish, save_of, won_record
from playwright.sync_api import expect
from sweep import long_journey, sample

from upcard import Game

LAMP = {"lamp": True}
COUNT_QUESTIONS = """() => {
  const post = Worker.prototype.postMessage;
  window.questions = 0;
  Worker.prototype.postMessage = function (order, ...rest) {
    window.questions += order?.short !== undefined; // the coach's, and not the light bulb's
    post.call(this, order, ...rest);
  };
}"""


def lamp(player):
    return player.page.locator(".lamp")


def helped(player):
    """The deals of the saves that are marked as helped."""
    stored = player.page.evaluate("({...localStorage})")
    saves = [json.loads(value) for key, value in stored.items() if ".game." in key]
    return {save["record"]["deal"] for save in saves if save.get("helped")}


def notice(player):
    return player.page.locator(".notice")


@pytest.mark.parametrize(
    ("name", "other"), sample([("klondike", "freecell"), ("osmosis", "spider")], 1)
)
@long_journey
def test_offline_a_spoilt_game_is_rewound_and_games_are_won_by_the_coach(
    device, tmp_path, name, other
):
    assert upcard("export", tmp_path / "cards").returncode == 0
    record = thrown_away(name)
    *before, losing = record["moves"]
    with file_host(tmp_path) as (address, _):
        player = kept(device(address=f"{address}cards/", service_workers="allow").visit())
    player.page.context.set_offline(True)
    player.resume(record | {"moves": before}, LAMP, touched=2e12)
    expect(lamp(player)).to_have_text("Still winnable")
    player.move(losing)
    expect(lamp(player)).to_have_text("No longer winnable")
    player.play(["D"] * 5)
    player.reload().button("Coach").click()  # with nothing remembered
    player.page.locator(".strip").get_by_role("button", name="Take me back").dblclick()
    expect(notice(player)).to_contain_text("The game was lost here")
    player.game.seek(len(before))
    player.expect_in_step()
    expect(player.page.locator(".blamed")).to_have_count(1)
    player.button("Play it").click()
    expect(lamp(player)).to_have_text("Still winnable")
    player.page.evaluate(FOLLOW_WINNING_MOVES)
    player.expect_won()
    expect(lamp(player)).to_have_text("Won")
    player.page.keyboard.press("Escape")
    expect(player.menu("Backup")).not_to_contain_text(re.compile("link a device", re.IGNORECASE))

    player.store({"settings": {"version": 1}}).visit(f"?game={other}").options()
    player.page.get_by_label("Winnable").check()
    player.page.get_by_label("Hard").check()
    player.button("Deal").click()
    expect(player.page.locator(".deal")).to_contain_text("Hard")
    player.page.evaluate(COUNT_QUESTIONS)
    player.button("Coach").click()
    player.button("Winning move").click()
    expect(notice(player)).to_contain_text("Seeing every card")
    expect(player.page.locator(".hint").first).to_be_visible()
    player.button("Play it").click()
    player.page.evaluate(FOLLOW_WINNING_MOVES)
    player.expect_won()
    dialog = player.page.get_by_role("dialog")
    expect(dialog).to_contain_text("With the solver")
    # Cards that go up by themselves never take the player off the line.
    assert player.page.evaluate("() => window.questions") == 1
    player.button("Statistics").click()
    dialog.get_by_role("button", name=other).click()
    assert player.figures()["Helped or repeat wins"] == "1"
    expect(player.page.get_by_role("row", name="Hard 1 1 100%")).to_be_visible()
    expect(player.page.get_by_text("Win a game to set a time")).to_have_count(0)
    expect(player.page.locator(".times")).to_have_count(0)


def test_a_deal_that_never_could_be_won_says_so_and_offers_no_way_back(player):
    player.resume({"game": "klondike", "draw": 3, "deal": 1}, LAMP)
    for _ in range(2):
        expect(lamp(player)).to_have_text("This deal cannot be won")
        expect(player.button("Take me back")).to_have_count(0)
        player.move("D")


@pytest.mark.parametrize(("name", "deal"), sample(DEAD_ENDS, 1))
def test_a_dead_game_is_lost_and_announced_once_and_costs_no_records(device, name, deal):
    *before, last = DEAD_ENDS[name, deal].split()
    player = device(touch=True).with_clock()
    player.resume({"game": name, "draw": 3, "deal": deal, "moves": before}).resize(320, 568)
    player.move(last)
    panel = player.page.get_by_role("region", name="No more moves")
    left = 52 - sum(map(len, player.game.position.foundations))
    expect(panel).to_contain_text(f"{left} cards left")
    expect(panel.get_by_role("button")).to_have_text(
        ["Undo", "Take me back", "Restart", "Review", "New game", ""]
    )
    [box] = player.boxes(".dead-end")
    until(player, lambda: all(card["bottom"] <= box["top"] for card in player.boxes(".card")))
    time = player.page.inner_text(".time")
    player.button("Dismiss").click()
    player.move("D")
    player.let_time_pass()
    expect(panel).to_have_count(0)
    assert (player.page.inner_text(".time"), helped(player)) == (time, set())
    assert player.history() == [f"Lost · {name.title()}, draw 3"]

    player.button("Hint").click()
    expect(panel).to_be_visible()
    switch = player.menu("Settings").get_by_label("Say when no moves are left")
    switch.uncheck()
    expect(player.page.locator(".dead-end")).to_have_count(0)
    switch.check()
    player.page.keyboard.press("Escape")
    expect(panel).to_be_visible()
    player.button("Coach").click()
    player.page.locator(".coach").get_by_role("button", name="Take me back").click()
    expect(notice(player)).to_contain_text(re.compile("never be won|was lost here"))
    assert helped(player) == {deal}
    [said], [bar] = player.boxes(".notice"), player.boxes(".status")
    until(player, lambda: all(card["bottom"] <= said["top"] + 1 for card in player.boxes(".card")))
    assert bar["bottom"] <= said["top"]


def test_the_lamp_spares_a_waiting_game_until_the_player_agrees(player):
    waiting = save_of(Game.from_record({"game": "klondike", "deal": 138, "moves": "D"}))
    player.store({f"game.{waiting['id']}": waiting | {"daily": "2026-06-01"}})
    player.open({"game": "osmosis", "deal": 2}).button("Coach").click()
    expect(lamp(player)).to_contain_text("sets no records")

    # Without its solver the coach says so, and tries again.
    player.page.route("**/*.wasm", lambda route: route.abort())
    player.button("Can I still win?").click()
    expect(lamp(player)).to_have_text("The solver did not load")
    assert not helped(player)
    player.page.unroute("**/*.wasm")
    player.play(["D", "D"])
    player.page.get_by_label("Check every move").check()
    expect(lamp(player)).to_have_text(re.compile("winnable"))
    player.visit("?game=klondike")
    expect(lamp(player)).to_contain_text("sets no records")
    assert helped(player) == {2}
    player.button("Check this game").click()
    expect(lamp(player)).to_have_text("Still winnable")
    assert helped(player) == {2, 138}


@long_journey
def test_show_me_pauses_steps_and_plays_to_the_win(player):
    record, _ = before_finish(won_record("klondike"))
    player.page.clock.install(time=0)
    player.resume(record | {"moves": record["moves"][:-8]}).button("Coach").click()
    player.page.clock.pause_at(600)
    player.button("Show me").click()
    player.button("Pause").click()
    player.page.clock.run_for(5000)
    player.expect_in_step()
    player.button("Step").click()
    expect(player.page.locator(".moves")).to_have_text(f"{len(player.game.moves) + 1} moves")
    player.button("Speed 1\u00d7").click()
    player.button("Play").click()
    player.page.clock.resume()  # a leap could end before the engine's last answer
    player.expect_won()


@long_journey
def test_a_given_up_game_is_reviewed_shared_and_saved(device, tmp_path):
    record = thrown_away("klondike")
    lost_at = f"Lost at move {len(record['moves'])}"
    record = record | {"moves": [*record["moves"], "D", "D"]}
    player = device().resume(record)
    player.button("New game").click()
    player.button("Deal").click()
    player.menu("History").get_by_role("button", name="Given up").click()
    player.button(lost_at).click()
    expect(player.page.locator(".blamed")).to_have_count(1)
    player.button("Next move").click()
    expect(player.page.locator(".timeline")).to_contain_text(f"Move {len(record['moves']) - 2} of")
    player.tap_at(player.spot("stock"))  # a review takes no moves
    player.button("Share").first.click()
    link = player.page.get_by_label("Link", exact=True).input_value()
    with player.page.expect_download() as saving:
        player.button("Save as a record file").click()
    assert json.loads(saving.value.path().read_text()) == record
    player.page.keyboard.press("Escape")
    player.button("Close review").click()
    expect(player.page.locator(".moves")).to_have_text("0 moves")

    friend = device(touch=True)
    friend.page.goto(link)
    ask = friend.page.get_by_role("button", name="would set no records")
    expect(ask).to_be_visible()
    friend.button("Play from here").click()
    expect(friend.page.locator(".deal")).to_contain_text(f"Deal {record['deal']}")
    assert not helped(friend)

    faulty = tmp_path / "games.jsonl"
    faulty.write_text(
        '{"game": "peek", "deal": 1}\n{"game": "klondike", "deal": 138, "moves": "KC-1"}'
    )
    dialog = friend.menu("History")
    dialog.get_by_label("Open a record file").set_input_files(faulty)
    expect(dialog).to_contain_text(re.compile("Peek.*record 2: move 1.*KC does not fit on 5H"))
    file = tmp_path / "game.json"
    file.write_text(json.dumps(record, indent=2).lower(), encoding="utf-16")
    dialog.get_by_label("Open a record file").set_input_files(file)
    ask.click()
    friend.button(lost_at).click()
    assert helped(friend) == {record["deal"]}
    friend.button("Play from here").click()
    friend.game = Game.from_record(record | {"moves": record["moves"][:-3]})
    friend.expect_in_step()
