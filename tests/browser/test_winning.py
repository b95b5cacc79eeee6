import pytest
from browsers import until
from player import before_finish, result_of, won_record
from playwright.sync_api import expect
from sweep import long_journey, sample

WEB_VIEW = (
    "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Version/4.0 Chrome/130.0.0.0 Mobile Safari/537.36"
)


@pytest.mark.parametrize(("game", "touch"), sample([("klondike", False), ("osmosis", True)], 1))
@long_journey
def test_a_whole_game_is_won(device, game, touch):
    record = won_record(game)
    player = device(touch=touch, **({"user_agent": WEB_VIEW} if touch else {})).open(record)
    player.play(record["moves"])
    player.expect_won()
    moves = len(player.game.moves) + len(player.game.finish() or [])
    assert player.figures()["Moves"] == str(moves)
    assert len(player.shown()) == 52


@long_journey
def test_one_undo_takes_back_the_finish_and_the_move_that_set_it_off(player):
    record, move = before_finish(won_record("klondike"))
    player.resume(record).move(move)
    player.expect_won()
    assert "Score" in player.figures()
    player.button("Statistics").click()
    expect(player.page.get_by_role("dialog", name="Statistics")).to_be_visible()
    player.page.keyboard.press("Escape")
    player.expect_won()
    player.reload().expect_won()
    player.button("Undo move").click()
    player.game.undo()
    player.expect_in_step()
    player.button("Redo move").click()
    player.expect_won()
    player.button("Play again").click()
    expect(player.page.locator(".moves")).to_have_text("0 moves")
    assert player.statistics().items() >= {"Played": "1", "Won": "1", "Win rate": "100%"}.items()


@long_journey
def test_a_rotation_during_the_finish_still_ends_in_one_win(device):
    record, move = before_finish(won_record("klondike"))
    player = device(touch=True, animated=True).resume(record)
    player.move(move)
    expect(player.button("Hint")).to_be_disabled()  # won, while the cards are still on their way
    player.resize(760, 390)
    player.expect_won()
    boxes = player.boxes("[data-card]")
    assert len(boxes) == 52
    assert all(box["top"] > -1 and box["bottom"] < 391 for box in boxes)
    player.page.keyboard.press("Escape")
    assert player.statistics()["Won"] == "1"


def test_a_win_is_celebrated_before_its_dialog_which_a_tap_brings_at_once(device):
    record, move = before_finish(won_record("osmosis"))
    player = device(touch=True, animated=True)
    page = player.page
    page.clock.install(time=0)
    player.resume(record).move(move)
    player.button("Finish").tap()
    expect(player.button("Hint")).to_be_disabled()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 0.2"))
    until(player, lambda: page.clock.run_for(100) or page.locator(".celebrating").count())
    page.clock.run_for(500)  # for the last move's double tap to be over
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.tap_at((200, 300))
    until(player, lambda: page.clock.run_for(1) or page.get_by_role("dialog").count())
    player.expect_won()


def test_osmosis_offers_the_finish_and_waits(player):
    record, move = before_finish(won_record("osmosis"))
    player.resume(record)
    expect(player.button("Finish")).to_have_count(0)
    player.move(move)
    expect(player.button("Finish")).to_be_visible()
    player.expect_in_step()
    player.button("Finish").click()
    player.expect_won()
    player.button("Undo move").click()
    player.expect_in_step()


@long_journey
def test_the_win_waits_for_an_open_menu_and_keeps_its_time(device):
    record, move = before_finish(won_record("klondike"))
    player, slower = device(animated=True), result_of(record | {"deal": 1})
    player.page.clock.install(time=0)
    player.store({f"result.{slower['id']}": slower}).resume(record, seconds=20)
    player.page.clock.pause_at(600)
    player.move(move)
    player.page.clock.run_for(100)
    expect(player.page.locator(".moves")).to_have_text(f"{len(player.game.moves)} moves")
    player.page.clock.run_for(200)
    expect(player.button("Hint")).to_be_disabled()
    player.button("Menu").click()
    player.page.clock.run_for(10_000)
    player.page.keyboard.press("Escape")
    player.page.clock.resume()
    player.expect_won()
    first = player.figures()["Time"]
    player.button("Undo move").click()
    player.page.clock.run_for(6000)
    player.button("Redo move").click()
    player.expect_won()
    assert player.figures()["Time"] == first
    player.page.keyboard.press("Escape")
    expect(player.menu("History").locator(".row-button").first).to_be_visible()
    expect(player.page.get_by_role("dialog")).to_contain_text(f"moves, {first}")
