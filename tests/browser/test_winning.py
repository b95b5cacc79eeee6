import pytest
from player import before_finish, won_record
from playwright.sync_api import expect
from samples import vectors


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
@pytest.mark.parametrize("game", ["klondike", "osmosis", "peek", "bridesmaids"])
def test_each_game_is_won(device, game, touch):
    record = won_record(game)
    player = device(touch=touch).open(record)
    player.play(record["moves"])
    player.expect_won()
    moves = len(player.game.moves) + len(player.game.finish() or [])
    assert player.figures()["Moves"] == str(moves)
    assert len(player.shown()) == 52


def test_one_undo_takes_back_the_finish_and_the_move_that_set_it_off(player):
    record, move = before_finish(won_record("klondike"))
    player.resume(record).move(move)
    player.expect_won()
    player.reload().expect_won()
    player.button("Undo move").click()
    player.game.undo()
    player.expect_in_step()
    player.button("Redo move").click()
    player.expect_won()
    player.page.keyboard.press("Escape")
    assert player.statistics().items() >= {"Played": "1", "Won": "1"}.items()


def test_an_ending_that_needs_a_search_finishes_by_itself(player):
    player.resume(vectors("endings")[0]).expect_won()


def test_a_rotation_during_the_finish_still_ends_in_one_win(device):
    record, move = before_finish(won_record("klondike"))
    player = device(touch=True, animated=True).resume(record)
    player.move(move)
    expect(player.button("Hint")).to_be_disabled()  # won, while the cards are still on their way
    player.page.set_viewport_size({"width": 760, "height": 390})
    player.expect_won()
    boxes = player.boxes("[data-card]")
    assert len(boxes) == 52
    assert all(box["top"] > -1 and box["bottom"] < 391 for box in boxes)
    player.page.keyboard.press("Escape")
    assert player.statistics()["Won"] == "1"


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


def test_playing_again_after_a_win_counts_no_loss(player):
    record, move = before_finish(won_record("klondike"))
    player.resume(record).move(move)
    player.button("Play again").click()
    expect(player.page.locator(".moves")).to_have_text("0 moves")
    assert player.statistics().items() >= {"Played": "1", "Win rate": "100%", "Streak": "1"}.items()
