"""How long the lamp and the rewind take in the real page."""

from browsers import DESKTOP, launch, serving
from player import Player, save_of
from playwright.sync_api import sync_playwright
from report import heading, percentile, row, table

from upcard import Game

KINDS = [("klondike", 1), ("klondike", 3), ("osmosis", 1), ("osmosis", 3), ("bridesmaids", 3)]
DEALS = range(1, 21)
POSITIONS_A_GAME = 10

UNTIL = """const until = (done) => new Promise((resolve) => {
    const watch = new MutationObserver(() => done() && (watch.disconnect(), resolve()));
    watch.observe(document.body, { subtree: true, childList: true, attributes: true });
  });"""
# A position arrives as another tab's move does. The time runs from when the table has it.
TIME_LAMP = f"""async (save) => {{
  {UNTIL}
  const lamp = document.querySelector(".lamp");
  const key = `upcard.game.${{save.id}}`;
  localStorage[key] = JSON.stringify({{ ...save, touched: Date.now() + 1000 }});
  dispatchEvent(new StorageEvent("storage", {{ key }}));
  const began = performance.now();
  await until(() => !lamp.matches(".thinking, .unlit"));
  return {{ ms: performance.now() - began, verdict: lamp.textContent }};
}}"""
TIME_REWIND = f"""async () => {{
  {UNTIL}
  const began = performance.now();
  document.querySelector(".strip .pill").click();
  await until(() => document.querySelector(".notice"));
  return performance.now() - began;
}}"""
SETTINGS = {"lamp": True, "deadEnds": False}


def hinted(name: str, draw: int, deal: int) -> Game:
    """Played by the hints, short of the finish, in which the lamp is never asked."""
    game = Game(name, deal=deal, draw=draw)
    while not game.finish() and (move := game.hint()):
        game.play(move)
    game.undo()
    return game


def measure(player: Player, game: Game, lamps: list[dict], rewinds: list[float]) -> None:
    end = game.made
    answered = player.page.locator(".lamp:not(.thinking, .unlit)")
    player.resume(game.to_record() | {"moves": []}, SETTINGS, helped=True)
    answered.wait_for()
    for made in sorted(
        {-(-end * (part + 1) // POSITIONS_A_GAME) for part in range(POSITIONS_A_GAME)}
    ):
        # Once a game is lost, the page knows every later answer without asking.
        if made and answered.inner_text() == "Still winnable":
            game.seek(made)
            lamps.append(player.page.evaluate(TIME_LAMP, save_of(game) | {"helped": True}))
    if answered.inner_text() == "No longer winnable":
        game.seek(end)
        player.resume(game.to_record(), SETTINGS, helped=True)  # with nothing remembered
        answered.wait_for()
        rewinds.append(player.page.evaluate(TIME_REWIND))


if __name__ == "__main__":
    heading("Coach")
    lamps, rewinds = [], []
    with serving() as (url, _), sync_playwright() as playwright:
        player = Player(launch(playwright).new_page(reduced_motion="reduce", **DESKTOP), url)
        for name, draw in KINDS:
            for deal in DEALS:
                measure(player, hinted(name, draw, deal), lamps, rewinds)
    table("Answer", "Count", "Target", "95th percentile", "Median", "Slowest")
    for label, target, times in [
        ("Lamp", 50, [lamp["ms"] for lamp in lamps]),
        ("Rewind", 200, rewinds),
    ]:
        figures = (f"{percentile(times, share):.0f} ms" for share in (0.95, 0.5, 1))
        row(label, len(times), f"{target} ms", *figures)
    print(f"\nUndecided positions: {sum(lamp['verdict'] == 'Not known' for lamp in lamps)}")
