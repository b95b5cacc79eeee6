"""How long the lamp and the rewind take in the real page, against a server on loopback."""

from browsers import DESKTOP, launch, serving
from player import Player, save_of
from playwright.sync_api import sync_playwright
from report import heading, percentile, row, table

from upcard import Game
from upcard.engine.hints import autoplay

KINDS = [("klondike", 1), ("klondike", 3), ("osmosis", 1), ("osmosis", 3), ("bridesmaids", 3)]
DEALS = range(1, 41)
POSITIONS_A_GAME = 10

# Each position arrives as another tab's save would, so the page remembers nothing about it.
TIME_POSITION = """async ([save, rewind]) => {
  const until = (done) => new Promise((resolve) => {
    const watch = new MutationObserver(() => done() && (watch.disconnect(), resolve()));
    watch.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const lamp = document.querySelector(".lamp");
  const key = `upcard.game.${save.id}`;
  localStorage[key] = JSON.stringify(save);
  let began = performance.now();
  dispatchEvent(new StorageEvent("storage", { key }));
  await until(() => lamp.matches(".thinking"));
  await until(() => !lamp.matches(".thinking"));
  const times = { lamp: performance.now() - began, decided: !lamp.matches(".unknown") };
  if (!rewind || !lamp.matches(".unwinnable")) return times;
  began = performance.now();
  document.querySelector(".strip .pill").click();
  await until(() => document.querySelector(".notice"));
  const moved = !!document.querySelector(".blamed");
  return { ...times, rewind: performance.now() - began, moved };
}"""


def measure(player: Player) -> list[dict[str, float]]:
    found = []
    for name, draw in KINDS:
        for deal in DEALS:
            game = Game(name, deal=deal, draw=draw)
            for move in autoplay(game.rules, game.position):
                game.play(move)
            # The page itself plays a Klondike finish, so the lamp is never asked in one.
            while game.won or (name == "klondike" and game.finish()):
                game.undo()
            end = game.made
            for made in sorted(
                {-(-end * (part + 1) // POSITIONS_A_GAME) for part in range(POSITIONS_A_GAME)}
            ):
                game.seek(made)
                # The page follows a save with more time on it, even if its moves read the same.
                save = save_of(game) | {"seconds": 100 * (len(found) + 1)}
                found.append(player.page.evaluate(TIME_POSITION, [save, made == end]))
    return found


if __name__ == "__main__":
    heading("Coach")
    with serving() as (url, _), sync_playwright() as playwright:
        page = launch(playwright).new_page(reduced_motion="reduce", **DESKTOP)
        player = Player(page, url).resume({"game": "klondike", "deal": 1}, {"lamp": True})
        page.locator(".lamp.winnable").wait_for(timeout=120_000)  # the solver has compiled
        times = measure(player)
    table("Answer", "Count", "Median", "95th percentile", "Slowest")
    for label, values in {
        "Lamp": [each["lamp"] for each in times],
        "Rewind": [each["rewind"] for each in times if "rewind" in each],
        "Rewind, where a move lost the game": [
            each["rewind"] for each in times if each.get("moved")
        ],
    }.items():
        row(
            label, len(values), *(f"{percentile(values, share):.0f} ms" for share in (0.5, 0.95, 1))
        )
    print(f"\nUndecided positions: {sum(not each['decided'] for each in times)}")
