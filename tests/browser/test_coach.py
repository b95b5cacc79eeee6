"""The coach, against the real solver."""

import json
import re
from functools import cache
from itertools import count

import pytest
from browsers import serving
from player import before_finish, won_record
from playwright.sync_api import expect

from upcard import Game
from upcard.solver import solve

GAMES = ["klondike", "osmosis"]
LAMP = {"lamp": True}


@cache
def thrown_away(name):
    """A record of hints whose last move loses a game that could be won."""
    for deal in count(1):
        game = Game(name, deal=deal, draw=3)
        while solve(game, nodes=5000).verdict == "winnable" and (move := game.hint()):
            game.play(move)
        if 0 < len(game.moves) < 30 and solve(game, nodes=5000).verdict == "unwinnable":
            game.undo()
            if solve(game, nodes=5000).verdict == "winnable" and game.redo():
                return game.to_record()
    raise AssertionError


def lamp(player):
    return player.page.locator(".lamp")


def notice(player):
    return player.page.locator(".notice")


# Clicks in the page, since a hundred round trips would take most of a minute.
FOLLOW_WINNING_MOVES = """async () => {
  const button = (name) =>
    [...document.querySelectorAll("button")].find((b) => b.textContent === name);
  const tick = () => new Promise((done) => setTimeout(done));
  const won = () => document.querySelector('[aria-label="Hint"]').disabled;
  for (let moves = 0; moves < 400 && !won(); moves++) {
    button("Winning move").click();
    while (!button("Play it") && !won()) await tick();
    button("Play it")?.click();
    await tick();
  }
}"""


@pytest.mark.parametrize("name", GAMES)
def test_a_winnable_deal_is_won_by_following_winning_moves(player, name):
    questions = []
    player.page.on("request", lambda request: "solve" in request.url and questions.append(request))
    player.visit(f"?game={name}&draw=3").button("New game").click()
    player.page.get_by_label("Winnable").check()
    player.page.get_by_label("Hard").check()
    player.button("Deal").click()
    expect(player.page.locator(".deal")).to_contain_text("Hard")
    player.button("Coach").click()
    player.button("Winning move").click()
    expect(notice(player)).to_contain_text("Seeing the hidden cards")
    expect(player.page.locator(".hint").first).to_be_visible()
    player.page.evaluate(FOLLOW_WINNING_MOVES)
    player.expect_won()
    assert len(questions) == 1  # it kept to its line
    expect(player.page.get_by_role("dialog")).to_contain_text("With the solver")
    player.button("Statistics").click()
    figures = player.figures()
    assert (figures["Winnable deals"], figures["Marked wins"]) == ("100%", "1")
    assert not figures["Random deals"].endswith("%")
    expect(player.page.locator(".times")).to_have_count(0)


@pytest.mark.parametrize("name", GAMES)
def test_a_losing_move_turns_the_lamp_and_the_rewind_lands_just_before_it(player, name):
    record = thrown_away(name)
    *before, losing = record["moves"]
    player.resume(record | {"moves": before}, LAMP)
    expect(lamp(player)).to_have_text("Still winnable")
    player.move(losing)
    expect(lamp(player)).to_have_text("No longer winnable")
    player.play(["D"] * 5)
    player.reload().button("Take me back").click()  # with nothing remembered
    expect(notice(player)).to_contain_text("The game was lost here")
    player.game.seek(len(before))
    player.expect_in_step()
    expect(player.page.locator(".blamed")).to_have_count(1)
    player.button("Play it").click()
    expect(lamp(player)).to_have_text("Still winnable")


def test_a_deal_that_never_could_be_won_says_so(player):
    player.open({"game": "klondike", "draw": 3, "deal": 2})
    while move := player.game.hint():
        player.move(move)
    player.button("Hint").click()
    player.button("Can I still win?").click()
    player.button("Take me back").click()
    expect(notice(player)).to_contain_text("could never be won")
    player.expect_in_step()


def test_the_rewind_says_no_more_than_the_solver_decided(player):
    record = thrown_away("klondike")
    undecided = len(record["moves"])
    record = record | {"moves": [*record["moves"], "D"]}

    def answer(route):
        if len(route.request.post_data_json["moves"]) == undecided:
            route.fulfill(json={"verdict": "unknown", "moves": []})
        else:
            route.continue_()

    player.page.route("**/api/solve*", answer)
    player.resume(record, LAMP).button("Take me back").click()
    expect(notice(player)).to_contain_text(f"lost between moves {undecided} and {undecided + 1}")
    expect(player.page.locator(".blamed")).to_have_count(0)


def test_a_late_answer_for_an_older_position_is_dropped(player):
    record, held = thrown_away("klondike"), []
    player.page.route("**/api/solve*", lambda route: held.extend([route]), times=1)
    player.resume(record | {"moves": record["moves"][:-1]}, LAMP)
    expect(lamp(player)).to_have_text("Looking…")
    player.move(record["moves"][-1])
    expect(lamp(player)).to_have_text("No longer winnable")
    held[0].fulfill(json={"verdict": "winnable", "moves": ["D"]})
    player.expect_in_step()
    expect(lamp(player)).to_have_text("No longer winnable")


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
    player.game.play(solve(player.game).moves[0])
    player.expect_in_step()
    player.button("Speed 1\u00d7").click()
    player.button("Play").click()
    player.page.clock.run_for(60_000)
    player.expect_won()


@pytest.mark.parametrize("name", GAMES)
def test_with_the_server_stopped_the_coach_says_so_and_play_goes_on(device, name):
    with serving() as (address, server):
        player = device(address=address).open({"game": name, "deal": 7})
        server.kill()
        server.wait()
    player.button("Coach").click()
    player.page.get_by_label("Lamp").check()
    expect(lamp(player)).to_have_text("Not known: no server")
    player.button("Winning move").click()
    expect(notice(player)).to_contain_text("out of reach")
    player.play(["D", "D"])
    player.expect_in_step()
    assert '"helped"' not in json.dumps(player.page.evaluate("({...localStorage})")).replace(
        "\\", ""
    )


def test_a_busy_server_gets_a_line(player):
    player.page.route("**/api/solve*", lambda route: route.fulfill(status=503))
    player.visit().button("Coach").click()
    player.button("Can I still win?").click()
    expect(notice(player)).to_contain_text("busy")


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
    expect(friend.button(lost_at)).to_be_visible()
    friend.button("Close review").click()
    file = tmp_path / "game.json"
    file.write_text(json.dumps(record, indent=2).lower(), encoding="utf-16")
    friend.menu("History").get_by_label("Open a record file").set_input_files(file)
    friend.button(lost_at).click()
    friend.button("Play from here").click()
    friend.game = Game.from_record(record | {"moves": record["moves"][:-3]})
    friend.expect_in_step()


def test_a_faulty_record_file_names_the_cause(player, tmp_path):
    file = tmp_path / "games.jsonl"
    file.write_text(
        '{"game": "peek", "deal": 1}\n{"game": "klondike", "deal": 138, "moves": "KC-1"}'
    )
    dialog = player.visit().menu("History")
    dialog.get_by_label("Open a record file").set_input_files(file)
    expect(dialog).to_contain_text(re.compile("Peek.*record 2: move 1.*KC does not fit on 5H"))
