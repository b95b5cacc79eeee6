from playwright.sync_api import expect


def test_freecell_is_won_by_touch(device):
    player = device(touch=True).open({"game": "freecell", "deal": 8})
    player.tap(player.game.position.piles[0][0])
    expect(player.page.locator(".notice")).to_contain_text("do not go down in alternating colours")
    player.follow_hints()
    player.expect_won()
    assert player.figures()["Moves"] == str(len(player.game.moves) + len(player.game.finish()))
