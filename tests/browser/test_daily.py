"""The day's deals, the one streak and calendar, and the trophy."""

import json
import re
from datetime import UTC, datetime

from linking import link_unseen, sync
from player import result_of, won_record
from playwright.sync_api import expect
from samples import ROOT
from sweep import long_journey

from upcard import Game
from upcard.solver import solve

# Half an hour before midnight in London, when Tokyo is well into the 25th.
EVE = datetime(2026, 12, 24, 23, 30, tzinfo=UTC)


def today(player):
    player.page.locator(".toolbar .today").click()
    return player.page.get_by_role("dialog")


def deal_daily(player, game, label):
    """From the open dialog. Gives the save."""
    title = re.compile(f"^{game}(?![a-z])")  # Spider, and not Spiderette
    player.page.locator(".deals .row-button").filter(has_text=title).click()
    expect(player.page.locator(".title")).to_contain_text(game)
    expect(player.page.locator(".deal")).to_contain_text(f"Daily, {label}")
    return json.loads(player.page.evaluate("localStorage['upcard.game.' + history.state.game]"))


def win(player, save, seconds):
    """Comes back to the game with one move of a winning line left to redo. Gives its length."""
    *made, last = solve(Game.from_record(save["record"])).moves
    played = {"record": save["record"] | {"moves": made}, "undone": [last], "seconds": seconds}
    player.store({f"game.{save['id']}": save | played}).visit().button("Redo move").click()
    player.expect_won()
    return len(made) + 1


def marked_days(player):
    marked = player.page.locator(".calendar button:has(.icon)")
    return marked.evaluate_all("(days) => days.map((day) => day.ariaLabel)")


def with_results(player, results):
    player.page.clock.install(time=EVE)
    return player.store({f"result.{result['id']}": result for result in results}).visit()


def test_the_daily_deal_follows_the_local_date_and_a_link_to_it_is_the_daily_deal(device):
    london, tokyo = device(timezone_id="Europe/London"), device(timezone_id="Asia/Tokyo")
    for player in (london, tokyo):
        player.page.clock.install(time=EVE)
        expect(today(player.visit()).locator(".deals .row-button")).to_have_count(5 + 3)
    on_the_24th = deal_daily(london, "Klondike", "Dec 24")["record"]["deal"]
    on_the_25th = deal_daily(tokyo, "Klondike", "Dec 25")["record"]["deal"]
    assert on_the_24th != on_the_25th

    today(london)
    expect(london.button("December 25, 2026")).to_be_disabled()
    london.page.clock.fast_forward("31:00")
    expect(london.button("December 25, 2026")).to_be_enabled()
    assert deal_daily(london, "Klondike", "Dec 25")["record"]["deal"] == on_the_25th

    tokyo.visit("?game=klondike&deal=7&daily=2026-12-24")
    expect(tokyo.page.locator(".deal")).to_have_text("Deal 7")
    tokyo.visit(f"?game=klondike&deal={on_the_24th}&daily=2026-12-24")
    expect(tokyo.page.locator(".deal")).to_contain_text("Daily, Dec 24")


@long_journey
def test_days_won_on_two_devices_make_one_streak_and_one_set_of_totals(device):
    phone, computer = device(touch=True, timezone_id="UTC"), device(timezone_id="UTC")
    link_unseen(phone, computer)
    # The 21st to the 23rd, as the last release stored them.
    earlier = json.loads((ROOT / "tests/fixtures/browser/dailies.json").read_bytes())
    late = result_of(won_record("peek"), daily="2026-12-20", late=True)
    with_results(computer, [*earlier, late])
    computer.button("Today\u2019s deals: not played yet. 3 days in a row").click()
    assert computer.figures()["Days won"] == "4"
    computer.page.keyboard.press("Escape")
    today(with_results(phone, []))
    moves = win(phone, deal_daily(phone, "Spider", "Dec 24"), seconds=600)
    phone.page.keyboard.press("Escape")
    for player in (computer, phone, computer):
        sync(player)

    minutes = (600 + sum(result["seconds"] for result in [*earlier, late])) // 60
    games = {"spider", *(result["record"]["game"] for result in [*earlier, late])}
    for player in (phone, computer):
        totals = player.statistics()
        assert int(totals.pop("Time played").split(":")[0]) in (minutes, minutes + 1)
        assert totals.pop("Games tried").startswith(f"{len(games)}/")
        assert totals == {"Played": "5", "Won": "5", "Win rate": "100%", "Days in a row": "4"}
        today(player)
        figures = {"Days in a row": "4", "Best run": "4", "Days won": "5", "Trophies": "0"}
        assert player.figures() == figures
        assert marked_days(player) == [
            "December 20, 2026, won, caught up later",
            *(f"December {day}, 2026, won" for day in range(21, 25)),
        ]

    # The win was on the phone, and its dialog is long gone.
    expect(computer.page.get_by_text(re.compile(rf"Won · {moves} moves · par \d+"))).to_be_visible()
    computer.button("Share: Spider").click()
    expect(computer.page.get_by_label("Link", exact=True)).to_have_value(
        re.compile(
            rf"I won .* of Dec 24 \(Spider, 1 suit\): {moves} moves, 10:0\d, par \d+\. "
            r"4 days in a row\. \S+\?game=spider&suits=1&deal=\d+&daily=2026-12-24"
        )
    )


@long_journey
def test_the_last_day_won_alone_earns_the_trophy_and_a_helped_one_does_not(device):
    won = won_record("klondike")
    results = [result_of(won | {"deal": day}, daily=f"2026-11-{day:02}") for day in range(1, 31)]
    results[8]["helped"] = True
    player = with_results(device(timezone_id="UTC"), results)
    today(player).get_by_label("Previous month").click()
    expect(player.page.locator(".trophy")).to_contain_text("29 of 30 days")
    expect(player.page.locator(".trophy")).to_contain_text("Gold for November 2026")
    player.button("November 9, 2026, won with the coach").click()
    moves = win(player, deal_daily(player, "FreeCell", "Nov 9"), seconds=60)
    dialog = player.page.get_by_role("dialog")
    expect(dialog).to_contain_text("The trophy of November 2026 is yours")
    expect(dialog).to_contain_text(re.compile("(over|under|Exactly) par"))
    over = moves - int(player.figures()["Par"])
    expect(dialog).to_contain_text(f"{abs(over)} move" if over else "Exactly par")
    player.button("Next daily").click()
    expect(player.page.locator(".title")).to_contain_text("Spider")
    expect(player.page.locator(".deal")).to_contain_text("Daily, Nov 9")
