"""The light bulb and its plans, against the real worker."""

import re
from itertools import count

import pytest
from browsers import file_host, kept, until
from command import upcard
from playwright.sync_api import expect
from sweep import long_journey

from scripts.deals import files
from upcard import Game
from upcard.solver.bulb import Bulb
from upcard.solver.coach import plans
from upcard.solver.hints import answered, best_hint

NOTE_A_SEARCH = """window.Worker = class extends Worker {
  constructor(...details) {
    super(...details);
    this.addEventListener("message", ({ data }) => (window.searched ||= !!data?.solution));
  }
}"""


def notice(player):
    return player.page.locator(".notice")


def helped(player):
    return "helped" in player.page.evaluate("JSON.stringify({...localStorage})")


@pytest.fixture
def offline(device, tmp_path):
    """A player who has visited a file host once, and now has no network."""
    assert upcard("export", tmp_path / "cards").returncode == 0
    with file_host(tmp_path) as (address, _):
        player = kept(device(address=f"{address}cards/", service_workers="allow").visit())
    player.page.context.set_offline(True)
    player.page.add_init_script(NOTE_A_SEARCH)
    return player


def warmed(player):
    """Once a search has answered, the bulb always waits for it."""
    until(player, lambda: player.page.evaluate("window.searched"))
    return player


def follow_the_bulb(player, move):
    """Expects it to light this move, and taps. Gives its reason."""
    player.page.keyboard.press("h")
    lit = ":not([data-card])" if move == "D" else f'[data-card="{move[:2]}"]'
    expect(player.page.locator(f".hint{lit}")).to_be_attached()
    reason = notice(player).inner_text()
    player.tap_apart(player.spot("stock") if move == "D" else player.grip(move[:2]))
    return reason


def hinted_line(game):
    """The best hints' moves up to the win or its finish, or None if they lose."""
    while not game.won and not game.finish():
        if not (move := best_hint(game.rules, game.position)):
            return None
        game.play(move)
    return game.moves


@pytest.mark.parametrize("name", ["tripeaks", "yukon"])
@long_journey
def test_offline_an_easy_deal_is_won_by_the_bulb_alone(offline, name):
    # The hints lose some easy deals, so only one that they win is left to be dealt.
    easy = [deal for deal, grade in files.read("graded", name).items() if grade == "easy"]
    deal, line = next((n, line) for n in easy if (line := hinted_line(Game(name, deal=n))))
    used = {"version": 1, "deals": [each for each in easy if each != deal]}
    player = warmed(offline.store({f"dealt.{name}": used}).visit(f"?game={name}&deal=1"))
    player.options().get_by_label("Winnable").check()
    player.page.get_by_label("Easy").check()
    player.button("Deal").click()
    expect(player.page.locator(".deal")).to_have_text(f"Deal {deal} Easy")
    for move in line:
        follow_the_bulb(player, move)
    player.expect_won()
    assert not helped(player)


def with_a_long_plan():
    """A game of Spider whose next plan turns up a card in three to five moves, and has a rival."""
    for deal in count(1):
        game = Game("spider", deal=deal, suits=2)
        game.play("D")
        first, *others = answered(plans.choices(Bulb(), game, game.made))
        if first["code"] == "dig" and 2 < len(first["moves"]) < 6 and others:
            return game, first, others[0]
    raise AssertionError


def test_a_plan_has_a_purpose_a_rival_and_a_preview_and_can_be_played(device):
    game, first, second = with_a_long_plan()
    player, length = device(touch=True).resume(game.to_record()), len(first["moves"])
    purpose = f"Turns up a card in column {first['pile']} in {length} moves."
    player.resize(320, 568)
    player.button("Hint").click()
    expect(notice(player)).to_contain_text(purpose)
    [meant], [said] = player.boxes(".meant"), player.boxes(".notice")
    assert "card" not in meant  # it lies face down
    assert all(card["bottom"] <= said["top"] + 1 for card in player.boxes(".card"))

    shown = player.shown()
    player.button("Preview").click()
    expect(player.page.locator(".aside-strip")).to_contain_text(f"{length} of {length}:")
    expect(player.button("Next")).to_be_disabled()
    assert player.shown() == shown
    player.button("Back").click()
    player.expect_in_step()

    player.button("Another plan").click()
    chances = [f"{int(100 * each['chance'] + 0.5)}%" for each in (second, first)]
    expect(notice(player)).to_contain_text("Plan 2: {}. The first plan: {}.".format(*chances))
    player.button("Play it").click()
    for move in second["moves"]:
        player.game.play(move)
    player.expect_in_step()
    assert not helped(player)


def test_gentle_hints_tell_that_there_is_a_move_then_the_card_then_the_place(player):
    game = next(
        g for n in count(1) if best_hint((g := Game("golf", deal=n)).rules, g.position) != "D"
    )
    player.resume(game.to_record(), {"gentleHints": True})
    for lit, words in enumerate(["There is a good move", "Look at the", "Clears|goes up|Uncovers"]):
        player.button("Hint").click()
        expect(notice(player)).to_contain_text(re.compile(words))
        expect(player.page.locator(".hint, .hint-target")).to_have_count(lit)
    expect(player.page.locator("#announcer")).to_contain_text("to the foundation")


def test_without_the_search_the_bulb_gives_the_quick_hint(player):
    game = Game(deal=53, draw=3)
    player.page.route("**/*_player*.wasm", lambda route: route.abort())
    player.open(game.to_record()).button("Hint").click()
    expect(player.page.locator(f'.hint[data-card="{game.hint()[:2]}"]')).to_be_attached()
    expect(notice(player)).to_contain_text("Turns up")


# The prover reports at once that it is alive, and gives up when the test says so.
SLOW_PROVER = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (order) {
  if (order?.short !== false || order.nodes) return post.call(this, order);
  const report = (solution) => this.onmessage?.({ data: { id: order.id, solution } });
  const alive = setInterval(report, 200);
  window.seconds = order.seconds;
  window.giveUp = () => {
    clearInterval(alive);
    report({ verdict: "unknown", line: [], nodes: 1, outOfTime: true });
  };
};"""


def test_an_undecided_question_has_the_chance_and_a_plan_and_offers_a_longer_search(player):
    player.page.add_init_script(SLOW_PROVER)
    player.open({"game": "aces-up", "deal": 3}).button("Coach").click()
    player.button("Can I still win?").click()
    expect(notice(player)).to_contain_text(re.compile("Still looking. Estimated chance.*Best plan"))
    expect(player.page.locator(".hint")).to_be_attached()
    until(player, lambda: player.page.evaluate("!!window.giveUp"))
    player.page.evaluate("giveUp()")
    expect(notice(player)).to_contain_text("Not decided in the time. Estimated chance")
    player.button("Search longer").click()
    until(player, lambda: player.page.evaluate("window.seconds") == 60)
    assert not helped(player)
