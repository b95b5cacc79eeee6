"""Every word fits: in six languages, on the smallest phone both ways up, with long values."""

from uuid import uuid4

import pytest
from fonts import bring_fonts
from languages import words_of
from player import before_finish, won_record
from playwright.sync_api import expect
from sweep import SWEEP, long_journey

from upcard import Game

# Text that leaves the screen or its box, lies on other text, or breaks inside a short label.
MISFITS = """(within) => {
  const texts = [], faults = [], SCROLLS = ".sheet, .dialog-body";
  for (const root of document.querySelectorAll(within)) {
    const walk = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walk.nextNode()) {
      const node = walk.currentNode, parent = node.parentElement, range = new Range();
      if (!node.data.trim() || parent.closest(".unseen, svg, option, textarea")) continue;
      if (!parent.checkVisibility({ visibilityProperty: true })) continue;
      range.selectNode(node);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0.5);
      const box = parent.closest("button, label, .notice, .strip, .status, .dialog-body, dialog");
      const edge = box.getBoundingClientRect(), scrolls = parent.closest(SCROLLS);
      const outside = (line, { left, right, top, bottom }) =>
        line.left < left - 1 || line.right > right + 1
        || (!scrolls && (line.top < top - 3 || line.bottom > bottom + 3));
      const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
      if (lines.some((line) => outside(line, edge) || outside(line, screen)))
        faults.push(`cut: ${node.data}`);
      const isWord = /^[\\p{L}ー]{1,5}$|^[\\p{sc=Latin}\\d]+$/u.test(node.data.trim());
      if (isWord && new Set(lines.map(({ top }) => Math.round(top))).size > 1)
        faults.push(`broken: ${node.data}`);
      const layer = scrolls ?? parent.closest(".notice");
      texts.push(...lines.map((line) => ({ node, line, layer })));
    }
  }
  for (const [index, a] of texts.entries()) {
    for (const b of texts.slice(0, index)) {
      const across = Math.min(a.line.right, b.line.right) - Math.max(a.line.left, b.line.left);
      const down = Math.min(a.line.bottom, b.line.bottom) - Math.max(a.line.top, b.line.top);
      if (a.node !== b.node && a.layer === b.layer && across > 1 && down > a.line.height / 2)
        faults.push(`overlap: ${a.node.data} / ${b.node.data}`);
    }
  }
  return faults;
}"""
BARS = ".status, .toolbar, .messages, .strip"
# German has the longest words, and Japanese breaks anywhere.
LANGUAGES = ["ja", *(["de", "en", "fr", "pt", "es"] if SWEEP else [])]


def dead_end():
    game = Game("osmosis", deal=1083, redeal="keep")
    while move := game.hint():
        game.play(move)
    return game.to_record()


def looking(device, language):
    """`look` adds to `found` whatever does not fit, upright and on the side."""
    words, found = words_of(language), {}
    player = device(locale=language, touch=True, device_scale_factor=1)
    page, sizes = player.page, [(568, 320), (320, 568)]
    bring_fonts(page, f"{words}日本語")

    def look(name, within=BARS):
        sizes.reverse()  # so that it starts with the size that the window has
        for width, height in sizes:
            player.resize(width, height)
            if faults := page.evaluate(MISFITS, within):
                found[f"{name} at {width}"] = faults

    return words, player, look, found


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_is_cut_broken_or_covered(device, language):
    words, player, look, found = looking(device, language)
    page = player.page

    def look_at_dialog(name):
        expect(page.locator("dialog")).to_be_visible()
        look(name, "dialog")
        page.keyboard.press("Escape")

    longest = {"seconds": 99 * 3600, "difficulty": "medium"}
    player.resume({"game": "spider", "suits": 4, "deal": 4294967295}, {"score": True}, **longest)
    look("Spider")
    player.resize(320, 568)
    [label] = player.boxes(".left")
    assert label["right"] <= 320
    for game in [
        "beleaguered-castle",
        *SWEEP * ["la-belle-lucie", "forty-and-eight", "calculation"],
    ]:
        player.resume({"game": game, "deal": 4294967295}, daily="2026-09-30", **longest)
        look(f"the long name of {game}")

    for button in ("newGame", "menu"):
        page.locator(".toolbar").get_by_label(words["buttons"][button], exact=True).click()
        look_at_dialog(button)
    for row in ("settings", "statistics", "medals", "daily", "devices"):
        player.button(words["buttons"]["menu"]).click()
        page.locator("dialog").get_by_role("button", name=words[row]["title"], exact=True).click()
        look_at_dialog(row)
    player.resume({"game": "klondike", "deal": 7})
    for row, last in [("change", words["house"]["save"]), ("enter", words["entry"]["position"])]:
        page.locator(".status .title").click()
        page.get_by_role("button", name=words["houses"][row]).click()
        expect(player.button(last)).to_be_enabled()
        if row == "enter":
            player.button(last).click()
            expect(page.locator(".card-keys")).to_be_visible()
        look_at_dialog(row)

    record, move = before_finish(won_record("klondike"))
    player.resume(record)
    player.resize(320, 568)
    player.button(words["coach"]["title"]).click()
    expect(player.button(words["coach"]["winningMove"])).to_be_visible()
    assert player.spot("stock")[1] > player.spot("1")[1]  # it stays by the thumb
    look("coach")
    player.button(words["coach"]["winningMove"]).click()
    expect(player.button(words["coach"]["playIt"])).to_be_visible()
    look("the coach's sentence")
    player.button(words["coach"]["title"]).click()
    player.move(move)
    look_at_dialog("won")
    player.resume(dead_end(), id=str(uuid4()), touched=4e12)
    expect(page.get_by_text(words["notices"]["noMoreMoves"]).first).to_be_visible()
    look("no more moves")
    assert not found, "\n".join(f"{screen}: {faults}" for screen, faults in found.items())


@pytest.mark.parametrize("language", LANGUAGES[:1] + LANGUAGES[1:] * SWEEP)
@long_journey
def test_plans_reviews_and_puzzles_fit_too(device, language):
    words, player, look, found = looking(device, language)
    page = player.page
    teaching = words["teaching"]
    player.resume({"game": "spider", "suits": 2, "deal": 3, "moves": "D"})
    player.button(words["buttons"]["hint"]).click()
    player.button(teaching["plans"]["other"]).click()
    expect(page.locator(".notice small")).to_be_visible()
    look("a plan")
    page.goto(f"{player.url}#game=spider&suits=1&deal=5&moves=D,D,D,D")
    expect(page.locator(".summary .key")).to_be_visible()
    look("a review")
    page.locator(".mistakes button").first.click()
    expect(player.button(teaching["analysis"]["try"])).to_be_visible()
    look("a mistake")
    player.button(teaching["analysis"]["try"]).click()
    expect(page.locator(".aside-strip")).to_be_visible()
    player.tap_at(player.spot("stock"))
    expect(player.button(teaching["puzzles"]["again"])).to_be_visible()
    look("a wrong try")
    assert not found
