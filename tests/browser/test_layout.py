import pytest
from player import won_record
from playwright.sync_api import expect

from upcard.engine.cards import DECK

SIZES = [(320, 568), (568, 320), (390, 760), (844, 390), (768, 1024), (1280, 720), (2560, 1440)]

# Wider than DejaVu Sans, whatever fonts this machine has.
WIDE_FONT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(':root { font-family: "DejaVu Sans", Verdana } * { letter-spacing: 0.06em }');
  document.adoptedStyleSheets = [sheet];
}"""


def longest_column():
    """A game in which column 7 holds six face-down cards and a whole king-to-ace run."""
    run = [rank + "SH"[index % 2] for index, rank in enumerate("KQJT98765432A")]
    rest = [card for card in DECK if card not in run]
    moves = [move for card in run[1:] for move in ("D", f"{card}-7")]
    return {"game": "klondike", "draw": 1, "deal": rest[:27] + run + rest[27:], "moves": moves}


def nearly_won(game):
    record = won_record(game)
    return record | {"moves": record["moves"][:-1]}


def at_each_size(player):
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        yield width, height


@pytest.mark.parametrize("game", ["klondike", "osmosis", "peek", "bridesmaids"])
def test_everything_fits_on_the_screen(player, game):
    player.resume(longest_column() if game == "klondike" else nearly_won(game))
    player.page.evaluate(WIDE_FONT)
    for width, height in at_each_size(player):
        [table] = player.boxes("#table")
        for box in player.boxes(".card, .spot"):
            assert table["left"] <= box["left"] < box["right"] <= table["right"] + 0.5, width
            assert table["top"] <= box["top"] < box["bottom"] <= table["bottom"] + 0.5, width
        for box in player.boxes("#table, button"):
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
        [bar], [name] = player.boxes(".status"), player.boxes(".title strong")
        assert bar["left"] <= name["left"] < name["right"] <= bar["right"], width


@pytest.mark.parametrize("game", ["Klondike", "Osmosis", "Peek", "Bridesmaids"])
def test_each_game_has_its_rules_page(player, game):
    rules = player.visit(f"?game={game}").menu("How to play")
    expect(rules).to_contain_text(f"How to play {game}")
    expect(rules).to_contain_text("Can every deal be won?")
