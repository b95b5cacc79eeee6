"""Keyboard, screen reader, "tap, then tap", the settings, and axe-core."""

import re

import pytest
from player import before_finish, ending, face_up, result_of, won_record
from playwright.sync_api import expect
from samples import ROOT
from sweep import SWEEP, sample

DEAL = {"game": "klondike", "draw": 1, "deal": 138}
AXE = (ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
CARD_NAME = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")


def name(card):
    return f"{RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"


def focused(player):
    return player.page.locator(":focus")


def said(player):
    return player.page.locator("#announcer")


def until_the_finish(player, moves, make):
    for move in moves:
        make(move)
        player.game.play(move)
        if player.game.finish():
            return


def keys_for(game, move):
    if move == "D":
        return ["d"]
    card, place = move.split("-")
    keys = ["w"]
    for number, pile in enumerate(game.position.piles, 1):
        if card in pile:
            keys = [str(number)] + ["ArrowUp"] * (len(pile) - 1 - pile.index(card))
    return keys + (["Enter"] if place == "F" else ["Space", place])


@pytest.mark.parametrize("game", sample(["klondike", "osmosis"], 1, seed=1))
def test_a_game_is_won_by_keyboard_alone(player, game):
    (record, moves), keyboard = ending(won_record(game), 25 if SWEEP else 8), player.page.keyboard
    player.resume(record)
    keyboard.press("ArrowRight")

    def press(move):
        for key in keys_for(player.game, move):
            keyboard.press(key)
        player.boxes("#table")  # the arrows go by the cards as they lie

    until_the_finish(player, moves, press)
    if game == "osmosis":
        expect(player.button("Finish")).to_be_visible()
        keyboard.press("Tab")
        keyboard.press("Tab")
        keyboard.press("Enter")
    player.expect_won()
    expect(focused(player)).to_have_text("Play again")
    keyboard.press("Enter")
    expect(player.page.locator(".moves")).to_have_text("0 moves")


def test_arrows_and_keys(player):
    player.open(DEAL)
    for key, label in [
        ("ArrowDown", "Stock: 24 cards"),
        ("ArrowDown", "Column 1: 5 of hearts"),
        ("Space", "Column 1: 5 of hearts"),
        *(("ArrowRight", f"Column {column}") for column in range(2, 7)),
        ("Space", "Column 6: 5 of hearts, on 6 of spades, on 5 face down"),
        ("ArrowUp", "6 of spades, under 1 card in column 6"),
        ("u", "Column 6: 6 of spades"),
        ("ArrowUp", "Foundation 3: empty"),
    ]:
        player.page.keyboard.press(key)
        expect(focused(player)).to_have_accessible_name(re.compile(f"^{label}"))
    for key, line in [
        ("r", "The 5 of hearts to column 6. Column 1 is empty."),
        ("h", "Try the ace of diamonds to the foundation."),
        ("d", "Drew 2 of clubs. 23 left."),
        ("m", "6 legal moves. The king of clubs to column 1."),
        ("t", "Stock: 23 cards. Waste: 2 of clubs. Foundation 1: empty."),
    ]:
        player.page.keyboard.press(key)
        expect(said(player)).to_contain_text(line)
    player.page.keyboard.press("?")
    expect(player.page.get_by_role("dialog", name="Keys")).to_contain_text("Pick a card up")


def test_pile_keys_work_at_once_and_a_wrong_column_is_refused(player):
    player.open({"game": "klondike", "draw": 1, "deal": 7})
    [move] = [m for m in player.game.legal_moves() if m[:2] == player.game.position.piles[3][-1]]
    for key in ("4", "Space", "5"):
        player.page.keyboard.press(key)
    expect(player.page.locator(".notice")).to_contain_text("does not go on")
    player.page.keyboard.press(move[-1])
    player.game.play(move)
    player.expect_in_step()


def test_a_screen_reader_wins_hearing_every_uncovered_card_and_no_hidden_one(player):
    record, moves = ending(won_record("klondike"), 15 if SWEEP else 6)
    player.resume(record)
    for move in moves:
        card, _, place = move.partition("-")
        where = "the foundation" if place == "F" else f"column {place}"
        label = f"The {name(card)} to {where}" if place else "Turn the stock"
        said(player).evaluate("(region) => region.replaceChildren()")
        # A screen reader activates a button with a bare click.
        player.button("The table and its moves, in words").dispatch_event("click")
        player.button(label).dispatch_event("click")
        before = face_up(player.game)
        player.game.play(move)
        if player.game.finish():
            break
        expect(said(player)).to_contain_text(name(card) if place else re.compile("Drew|Turned"))
        heard = set(CARD_NAME.findall(said(player).inner_text()))
        assert {name(card) for card in face_up(player.game) - before} <= heard
        readable = set(CARD_NAME.findall(player.page.locator("main").aria_snapshot().lower()))
        assert heard | readable <= {name(card) for card in face_up(player.game)}
    player.expect_won()


def test_a_game_is_won_by_tap_then_tap(device):
    record, moves = ending(won_record("klondike"), 12 if SWEEP else 6)
    player = device(touch=True).resume(record, {"tapTwice": True})

    def tap_twice(move):
        card, _, place = move.partition("-")
        if not place:
            player.tap_at(player.spot("stock"))
            return
        player.tap(card)
        expect(player.card(card)).to_have_class(re.compile("picked"))
        player.tap_apart(player.spot("F4" if place == "F" else place))

    until_the_finish(player, moves, tap_twice)
    player.expect_won()


def test_settings_take_effect_and_last(player):
    dialog = player.open(DEAL).menu("Settings")
    dialog.get_by_label("Send up cards").check()  # which acts at once
    player.game.play("AD-F")
    player.expect_in_step()
    dialog.get_by_label("Send up cards").uncheck()
    stock = player.spot("stock")
    pink = player.card("5H").locator("svg").evaluate("(card) => getComputedStyle(card).color")
    for label in ("Classic red", "Left-handed layout", "Keep score", "Play sounds"):
        dialog.get_by_label(label).check()
    player.reload().move("4S-1")
    assert player.spot("stock")[0] > stock[0] + 500
    expect(player.card("5H").locator("svg")).not_to_have_css("color", pink)
    expect(player.page.locator(".score")).to_have_text("20 points")
    player.button("Undo move").click()
    expect(player.page.locator(".score")).to_have_text("15 points")
    player.menu("Settings").get_by_label("Hide the clock and score").check()
    expect(player.page.locator(".score")).to_have_count(0)
    expect(player.page.locator(".time")).to_have_text("Pause")


def test_the_classic_look_takes_one_tap_and_one_to_undo(device):
    player = device(touch=True).open(DEAL)
    assert player.spot("F1")[1] > player.spot("1")[1]
    expect(player.menu("Settings").get_by_label("Letter keys")).to_have_count(0)
    player.button("Close").tap()
    player.menu("Classic look")
    expect(player.page.locator(".score")).to_be_visible()
    assert player.spot("F1")[1] < player.spot("1")[1]
    player.button("Undo").tap()
    expect(player.page.locator(".score")).to_have_count(0)
    player.button("Menu").tap()
    expect(player.button("Restart this deal")).to_be_visible()
    expect(player.button("Keys")).to_have_count(0)


def test_klondike_sends_up_needless_cards_if_asked_and_one_undo_takes_all_back(device):
    player = device(touch=True, animated=True).resume(DEAL, {"autoUp": True})
    player.move("D")
    while move := player.game.rules.automatic_move(player.game.position):
        player.game.play(move)
    assert player.game.moves[1] == "AD-F"
    expect(player.page.locator('#handles [aria-label$="1: ace of diamonds"]')).to_have_count(1)
    player.expect_in_step()
    player.reload().button("Undo move").click()
    player.game.seek(0)
    player.expect_in_step()


def screens(player):
    """Opens each screen in turn."""
    escape = lambda: player.page.keyboard.press("Escape")  # noqa: E731
    player.button("Coach").click()
    player.button("Winning move").click()
    expect(player.button("Play it")).to_be_visible()
    yield "table, coach and notice"
    player.button("Dismiss").click()
    for opener in ("Menu", "New game", "Deal 745", "Pause 1:00"):
        player.page.get_by_role("button", name=opener.split()[0]).first.click()
        yield opener
        escape()
    for row in (
        "Switch game",
        "Daily deals",
        "Settings",
        "How to play",
        "Statistics",
        "Medals",
        "Devices and backup",
    ):
        opened = player.menu(row).filter(has_not=player.page.get_by_role("heading", name="Menu"))
        expect(opened).to_be_visible()  # some are loaded only now
        yield row
        escape()
    player.page.keyboard.press("?")
    yield "keys"
    escape()
    player.menu("Devices and backup").get_by_role("button", name="Link a device").click()
    expect(player.button("Unlink this")).to_be_visible()
    yield "link code"
    escape()
    player.button("The table and its moves, in words").press("Enter")
    yield "in words"
    escape()
    player.menu("History")
    yield "history"
    player.page.get_by_role("button", name="Won").first.click()
    yield "review"
    player.button("Close review").click()
    player.move(before_finish(won_record("klondike"))[1])
    player.expect_won()
    yield "won"
    player.visit("?game=peek&deal=5")
    yield "peek"
    player.button("Rules and tips").click()
    expect(player.button("Back to the game")).to_be_visible()
    yield "guide"
    for game in sample(["pyramid", "gaps", "accordion", "calculation", "crescent", "clock"], 1):
        player.visit(f"?game={game}&deal=5")
        yield game
    player.visit("?game=freecell")
    for row in ("Change the rules", "Enter a game"):
        expect(player.from_picker(row).get_by_role("group").first).to_be_visible()
        yield row
        escape()


VIOLATIONS = """async (tables) => {
  const found = [];
  // Axe walks every element on each run, and these hundreds are hidden from everyone.
  for (const art of document.querySelectorAll("#table[aria-hidden] svg")) art.innerHTML = "";
  // What lies behind a modal dialog is out of reach, and has been checked by itself.
  const within = document.querySelector("dialog:modal") ?? document;
  for (const table of tables) {
    document.documentElement.dataset.table = table;
    const options = table === tables[0]
      ? { rules: { "target-size": { enabled: true } } } : { runOnly: ["color-contrast"] };
    const terse = { resultTypes: ["violations"], selectors: false, preload: false };
    const { violations } = await axe.run(within, { ...options, ...terse });
    for (const { id, nodes } of violations)
      found.push(...nodes.map(({ html }) => `${table}, ${id}: ${html}`));
  }
  return found;
}"""
TABLES = ["green", "dark", "light", "blue", "wine", "walnut"]


@pytest.mark.parametrize("touch", [False, True] if SWEEP else [False])
def test_axe_finds_nothing_on_any_screen(device, touch):
    """The first screen is checked on every table, and each other on one of them."""
    player, record = device(touch=touch), won_record("klondike")
    result = result_of(record, daily="2026-12-01")
    player.store({f"result.{result['id']}": result})
    player.resume(before_finish(record)[0], {"score": True, "lamp": True})
    found = {}
    for number, screen in enumerate(screens(player)):
        if not player.page.evaluate("'axe' in window"):
            player.page.evaluate(f"() => {{ {AXE} }}")
        tables = sample(TABLES, 1, seed=number) if number else TABLES
        if violations := player.page.evaluate(VIOLATIONS, tables):
            found[screen] = violations
    assert found == {}
