import pytest
from fonts import bring_fonts
from player import before_finish, won_record
from playwright.sync_api import expect
from sweep import SWEEP

from upcard import Game
from upcard.engine.model.cards import DECK

# web/tests/layout.test.ts lays out every game. These are the ones that strain the page most.
NAMES = ["klondike", "peek", "pyramid", "mrs-mop", "beleaguered-castle"]
NAMES += ["gaps", "accordion", "monte-carlo", "calculation", "crescent", "clock", "flower-garden"]
SIZES = [(320, 568), (568, 320), (390, 760), (844, 390), (768, 1024), (1280, 720), (2560, 1440)]

# Wider than any font that a phone has.
WIDE_FONT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { letter-spacing: 0.06em }");
  document.adoptedStyleSheets.push(sheet);
}"""


def longest_column():
    """A game in which column 7 holds six face-down cards and a whole king-to-ace run."""
    run = [rank + "SH"[index % 2] for index, rank in enumerate("KQJT98765432A")]
    rest = [card for card in DECK if card not in run]
    moves = [move for card in run[1:] for move in ("D", f"{card}-7")]
    return {"game": "klondike", "draw": 1, "deal": rest[:27] + run + rest[27:], "moves": moves}


def under_way(name):
    if name == "klondike":
        return longest_column()
    game = Game(name, deal=2)
    while len(game.moves) < 20 and (move := game.hint()):
        game.play(move)
    return game.to_record()


def overlaps(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.5 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.5


def at_each_size(player, sizes=SIZES):
    for width, height in sizes:
        player.resize(width, height)
        yield width, height


@pytest.mark.parametrize("game", NAMES if SWEEP else ["klondike", "flower-garden"])
def test_everything_fits_on_the_screen_and_nothing_covers_a_card(device, game):
    player = device(touch=True, device_scale_factor=1)
    bring_fonts(player.page)
    player.resume(under_way(game), {"leftHanded": NAMES.index(game) % 2 == 1})
    if player.button("Coach").count():
        player.button("Coach").click()
    player.page.evaluate(WIDE_FONT)
    for width, height in at_each_size(player):
        [table] = player.boxes("#table")
        covers = player.boxes(".strip, .status, .toolbar")
        for box in player.boxes(".card:not(.undrawn), .spot"):
            assert not any(overlaps(box, cover) for cover in covers), width
            assert table["left"] <= box["left"] < box["right"] <= table["right"] + 0.5, width
            assert table["top"] <= box["top"] < box["bottom"] <= table["bottom"] + 0.5, width
        for box in player.boxes("#table, #app button:not(#handles *)"):  # handles lag a frame
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
        [band] = player.boxes(".messages")
        assert band["left"] <= table["left"] < table["right"] <= band["right"], width
        [bar], [name] = player.boxes(".status"), player.boxes(".title strong")
        assert bar["left"] <= name["left"] < name["right"] <= bar["right"], width


def test_a_message_and_finish_show_whole_in_their_place_and_move_no_card(player):
    record, move = before_finish(won_record("osmosis"))
    dead_end = Game(deal=2, draw=3)
    while hint := dead_end.hint():
        dead_end.play(hint)
    for start, shown in [(dead_end.to_record(), ".notice"), (record, ".finish")]:
        player.resume(start, {"deadEnds": False})
        before = player.boxes(".spot")
        player.move(move) if shown == ".finish" else player.button("Hint").click()
        expect(player.page.locator(shown)).to_be_visible()
        assert player.boxes(".spot") == before
        for size in at_each_size(player, SIZES[:4]):
            [place] = player.boxes(".messages")
            for box in player.boxes(".finish, .notice, .notice p, .notice button"):
                assert place["top"] - 2 <= box["top"] < box["bottom"] <= place["bottom"], size
                assert place["left"] <= box["left"] < box["right"] <= place["right"], size


def test_new_game_shows_every_choice_on_a_small_phone_on_its_side(player):
    bring_fonts(player.page)
    player.resize(568, 320)
    player.resume(under_way("klondike")).options()
    body = player.page.locator(".dialog-body")
    expect(body.get_by_label("Deal number")).to_be_in_viewport(ratio=1)
    assert body.evaluate("(body) => body.scrollHeight - body.clientHeight") <= 1


def test_the_rules_are_those_in_force_and_any_other_game_s(player):
    player.visit("?game=klondike&draw=3&passes=3").button("Rules and tips").click()
    expect(player.page.locator("#about")).to_contain_text("go through the stock 3 times")
    expect(player.page.get_by_role("heading", name="How to play Klondike")).to_be_in_viewport()
    player.button("Back to the game").click()
    rules = player.menu("How to play")
    expect(rules).to_contain_text("turn 3 cards onto the waste")
    expect(rules).to_contain_text("go through the stock 3 times")
    rules.get_by_label("Game", exact=True).select_option("yukon")
    expect(rules).to_contain_text("with all that lies on it, in order or not")
