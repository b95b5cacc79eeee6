"""How soon Today, a challenge, Medals and a link to beat show, with the CPU slowed 4x.

The player has a year of results. Each screen is timed from its click to the frame that shows it.
"""

from datetime import date, timedelta
from statistics import median

from browsers import PHONE, kept, launch, serving
from player import Player, before_finish, result_of, won_record
from playwright.sync_api import Locator, sync_playwright
from report import heading, row, table

RUNS = 3
SLOWED = 4
CLICK_AND_WAIT = """async (control, selector) => {
  const start = performance.now();
  control.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector));
  return performance.now() - start;
}"""


def timed(control: Locator, shown: str) -> float:
    return float(control.evaluate(CLICK_AND_WAIT, shown))


def one_round(player: Player) -> dict[str, float]:
    page, times = player.page, {}
    record, move = before_finish(won_record("klondike"))
    player.resume(record, touched=4e12)
    page.wait_for_timeout(3000)  # until the page is at rest
    times["Today"] = timed(page.locator(".today"), ".challenges .entry")
    times["Medals"] = timed(player.button("Medals"), ".achievements")
    page.keyboard.press("Escape")
    player.move(move)
    times["Beat my game"] = timed(player.button("Beat my game"), ".chat")
    page.keyboard.press("Escape")
    player.expect_won()
    page.locator(".today").click()
    times["A challenge"] = timed(page.locator(".challenges button").first, ".gauge")
    return times


def main() -> None:
    won, first = won_record("klondike"), date(2026, 1, 1)
    results = [
        result_of(won | {"deal": n + 1}, daily=f"{first + timedelta(n)}") for n in range(365)
    ]
    rounds = []
    with serving() as (url, _), sync_playwright() as playwright:
        browser = launch(playwright)
        for _ in range(RUNS):
            with browser.new_context(**PHONE, reduced_motion="reduce") as context:
                player = Player(context.new_page(), url, touch=True)
                kept(player.store({f"result.{each['id']}": each for each in results}).visit())
                devtools = context.new_cdp_session(player.page)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
                rounds.append(one_round(player))
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})  # or it spins on
    heading("Screens")
    table("Screen", f"Median of {RUNS}")
    for name in rounds[0]:
        row(name, f"{median(times[name] for times in rounds):.0f} ms")


if __name__ == "__main__":
    main()
