from playwright.sync_api import expect


def test_spider_is_won_by_touch(device):
    player = device(touch=True).open({"game": "spider", "deal": 8})
    expect(player.page.locator(".left")).to_have_attribute("data-mark", "5 deals")
    player.move("D")
    expect(player.page.locator(".left")).to_have_attribute("data-mark", "4 deals")
    expect(player.page.locator(".shaded").first).to_be_visible()
    player.button("Undo move").tap()
    player.game.undo()
    player.follow_hints()
    player.expect_in_step()
    player.button("Finish").tap()
    player.expect_won()
    assert len(player.boxes("[data-card]")) == 104
