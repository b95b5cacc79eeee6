import re
import time

import pytest
from browsers import until
from player import ANSWERED, DOUBLE_CLICK_MS, face_up
from playwright.sync_api import expect
from sweep import sample

from upcard import Game
from upcard.engine.catalogue import GAMES

# Columns end in 5H KC 4S QH AD 6S 4C.
DEAL = {"game": "klondike", "draw": 1, "deal": 138}
LIT = re.compile(r"\bhint")


def test_undo_cuts_into_an_animation_and_leaves_no_hidden_card_in_the_page(device):
    player = device(animated=True).open(DEAL)
    player.play(["AD-F", "D"])
    player.button("Undo move").click()
    player.button("Undo move").click()
    player.page.evaluate(ANSWERED)  # while the cards are still turning
    # Path data has "8C" too, and the backs' picture "%3C".
    markup = re.sub(r' d="[^"]*"|data:image[^"]*?&quot;', "", player.page.inner_html("#app"))
    named = re.findall(r"\b[2-9TJQKA][CDHS]\b", markup)
    assert set(named) == {"5H", "KC", "4S", "QH", "AD", "6S", "4C"}
    expect(player.page.locator(".card .face")).to_have_count(7)

    player.game.seek(0)
    [undo] = player.boxes('[aria-label="Undo move"]')
    player.move("D")
    player.tap("AD")
    player.page.mouse.click(undo["x"] + 10, undo["y"] + 10)
    player.expect_in_step()
    expect(player.button("Redo move")).to_be_enabled()


def test_a_double_click_makes_one_move(player):
    player.resume(DEAL | {"moves": "4S-1"})  # 3H now fits on 4S, and lay beneath it
    player.button("Undo move").click()
    player.game.undo()
    [box] = player.boxes('[data-card="4S"]')
    player.page.mouse.dblclick(box["x"] + 30, box["y"] + 30)
    player.game.play("4S-1")
    assert "3H-1" in player.game.legal_moves()
    player.expect_in_step()


@pytest.mark.parametrize("touch", sample([False, True], 1))
def test_quick_taps_on_the_stock_all_count_and_sound(device, touch):
    player = device(touch=touch, animated=True).resume(DEAL, {"sounds": True})
    player.page.evaluate("window.notes = 0, void (OscillatorNode.prototype.stop = () => notes++)")
    stock = player.spot("stock")
    for _ in range(27):
        player.tap_at(stock)
    # In one task, so that the last two must wait for the engine.
    player.page.evaluate(
        "[...'ddd'].map((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))"
    )
    player.game.play_listed(["D"] * 30)
    player.expect_in_step()
    assert player.page.evaluate("notes") == 30


def test_a_drag_brings_the_cards_on_top_and_a_refused_one_goes_home(player):
    player.resume(DEAL | {"moves": "4C-1"})
    player.drag("5H", "2")
    player.expect_in_step()
    player.move("5H-6", drag=True)
    player.expect_in_step()


def test_a_foundation_card_is_dragged_back_but_not_tapped_back(player):
    player.resume({"game": "klondike", "draw": 1, "deal": 962, "moves": "AS-F"})
    player.tap("AS")
    player.expect_in_step()
    player.move("AS-7", drag=True)
    player.expect_in_step()


@pytest.mark.parametrize(("touch", "slide"), [(True, 12), (False, 7)])
def test_a_press_that_slides_a_little_is_a_tap(device, touch, slide):
    record = {"game": "klondike", "draw": 3, "deal": 17, "moves": "5H-5 6S-7"}
    player = device(touch=touch).resume(record)
    x, y = player.grip("AS")
    player.carry((x, y), (x, y + slide))
    player.let_go()
    player.game.play("AS-F")
    player.expect_in_step()


def test_a_quick_drag_is_no_fling_that_would_swallow_the_next_tap(device):
    player = device(touch=True).open(DEAL)
    player.page.evaluate(
        "addEventListener('touchmove', (event) => { window.kept = event.defaultPrevented })"
    )
    (x, y), (to_x, to_y) = player.grip("5H"), player.spot("6")
    player.fingers("touchStart", (x, y))
    for step in range(1, 7):
        player.fingers("touchMove", (x + (to_x - x) * step / 6, y + (to_y - y) * step / 6))
    player.let_go()
    assert player.page.evaluate("kept")
    player.button("Undo move").tap()
    expect(player.button("Redo move")).to_be_enabled()
    player.expect_in_step()


INTERRUPTIONS = {
    "cancel": lambda player: player.fingers("touchCancel"),
    "second finger": lambda player: player.fingers(
        "touchStart", player.spot("6"), player.spot("stock")
    ),
    "rotation": lambda player: player.resize(760, 390),
    "blur": lambda player: player.page.evaluate("dispatchEvent(new Event('blur'))"),
}


def test_an_interrupted_drag_moves_nothing(device):
    player = device(touch=True, animated=True).open(DEAL)
    for name, interrupt in INTERRUPTIONS.items():
        player.carry(player.grip("5H"), player.spot("6"))
        expect(player.page.locator(".held"), name).to_have_count(1)
        interrupt(player)
        expect(player.page.locator(".held"), name).to_have_count(0)
        if name != "cancel":
            player.let_go()
        player.expect_in_step()
    player.move("5H-6", drag=True)
    player.expect_in_step()


def test_each_thumb_taps_by_itself(device):
    player = device(touch=True).open(DEAL)

    def overlapping(first, second):
        player.fingers("touchStart", first)
        player.fingers("touchStart", first, second)
        player.fingers("touchEnd", first)
        player.let_go()

    overlapping(player.grip("AD"), player.grip("4C"))
    for move in ("AD-F", "4C-1"):
        player.game.play(move)
    player.expect_in_step()
    while not player.game.position.waste or not (move := waste_tap(player.game)):
        player.move("D")
    overlapping(player.grip(move[:2]), player.spot("stock"))  # whose card would cover the first
    player.game.play(move)
    player.game.play("D")
    player.expect_in_step()

    x, y = player.spot("2")
    resting, now = (x, y + 300), time.time()
    player.fingers("touchStart", resting, timestamp=now - 1)
    [undo] = player.boxes('[aria-label="Undo move"]')
    for point in (player.spot("stock"), (undo["x"] + 20, undo["y"] + 20)):
        player.fingers("touchStart", resting, point)
        player.fingers("touchEnd", None, point)
        player.boxes("#table")
    expect(player.button("Redo move")).to_be_enabled()
    player.fingers("touchStart", resting, player.grip("5H"))
    player.fingers("touchMove", resting, player.spot("6"))
    player.fingers("touchEnd", None, player.spot("6"))
    player.let_go()
    player.game.play("5H-6")
    player.expect_in_step()


def waste_tap(game):
    return game.rules.taps(game.position).get(game.position.waste[-1])


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_tap_on_a_dialog_plays_no_card_beneath(device, touch):
    player = device(touch=touch).open(DEAL)
    x, y = player.grip("AD")
    player.button("Menu").click()
    player.page.locator("dialog").evaluate(  # with Close over the ace
        """(dialog, [x, y]) => {
          const { left, top } = dialog.querySelector("button").getBoundingClientRect();
          dialog.style.transform = `translate(${x - left - 20}px, ${y - top - 20}px)`;
        }""",
        [x, y + 20],
    )
    player.double_tap((x, y + 20))
    expect(player.page.locator("dialog")).to_have_count(0)
    player.expect_in_step()
    player.page.wait_for_timeout(DOUBLE_CLICK_MS + 100)
    player.move("AD-F")
    player.expect_in_step()


def test_keys_before_the_engine_runs_mean_the_table_as_it_will_be(player):
    player.game = game = Game("freecell", deal=GAMES[4].first_deal)
    held = []
    player.page.route("**/micropython*.wasm", lambda route: held.extend([route]))
    player.page.goto(f"{player.url}freecell/")
    expect(player.page.locator("#handles button").first).to_be_attached()
    for cell in ("C1", "C2", "C3"):
        for key in ("2", "Space", "c"):
            player.page.keyboard.press(key)
        game.play(f"{game.position.piles[1][-1]}-{cell}")
        while up := game.rules.automatic_move(game.position):
            game.play(up)
    until(player, lambda: held)
    held[0].continue_()
    player.ready().expect_in_step()


@pytest.mark.parametrize("late", sample(["micropython*.wasm", "page-*.js"], 1))
def test_the_cards_are_shown_and_take_taps_before_the_rest_has_arrived(device, late):
    player = device(touch=True, animated=True)
    page, player.game = player.page, Game(deal=GAMES[0].first_deal)
    for visit in ("the first", "a later one"):
        page.context.route(f"**/{late}", lambda _: None)  # never answered
        page.goto(player.url, wait_until="commit")
        expect(page.locator("[data-card]")).to_have_count(len(face_up(player.game)))
        player.play([player.game.hint(), "D", "D"])
        assert page.locator(".moves").count() == 0, visit
        page.context.unroute(f"**/{late}")
        player.reload().expect_in_step()


def test_osmosis_says_why_a_card_cannot_go(player):
    player.resume({"game": "osmosis", "draw": 1, "deal": 754, "moves": ["D"] * 34 + ["8S-F"]})
    rules, position = player.game.rules, player.game.position
    refusals = {
        pile.cards(position)[-1]: why.code
        for pile in rules.piles
        if rules.movable(position, pile)
        and (
            why := rules.refusal(
                position, (pile, 1, rules.home(position, pile.cards(position)[-1]))
            )
        )
    }
    causes = {"needs_base_rank": "to start their row", "needs_rank_above": "in the row above"}
    assert refusals
    for card, reason in refusals.items():
        player.tap(card)
        expect(player.page.locator(".notice")).to_contain_text(causes[reason])
    player.tap_at(player.spot("1"))
    expect(player.page.locator(".notice")).to_have_text(re.compile("^That card is face down"))
    player.expect_in_step()


@pytest.mark.parametrize("animated", [False, True])
def test_the_hint_lights_a_card_and_its_destination_and_reduced_motion_is_respected(
    device, animated
):
    player = device(animated=animated).open(DEAL)
    player.button("Hint").click()
    expect(player.card("AD")).to_have_class(LIT)
    expect(player.page.locator('[data-pile="F1"]')).to_have_class(LIT)
    player.resize(1000, 700)
    expect(player.card("AD")).to_have_class(LIT)
    player.move("AD-F")
    expect(player.page.locator(".hint, .hint-target")).to_have_count(0)
    player.spot("stock")
    count = """(key) => {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      return document.getAnimations().length;
    }"""
    assert (player.page.evaluate(count, "d") > 0) == animated


def test_when_nothing_helps_the_hint_offers_ways_out(player):
    game = Game(deal=2, draw=3)
    while move := game.hint():
        game.play(move)
    player.resume(game.to_record(), {"deadEnds": False}).button("Hint").click()
    expect(player.page.locator(".notice")).to_contain_text("No move that helps")
    player.button("Restart").click()
    player.game.seek(0)
    player.expect_in_step()
