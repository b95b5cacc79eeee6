import json
import re
from datetime import UTC, datetime, timedelta

from player import result_of, won_record
from playwright.sync_api import expect
from sweep import long_journey

from scripts.deals import files
from upcard import Game
from upcard.solver.grades import grade
from upcard.solver.hints import answered

EVE = datetime(2026, 12, 24, 23, 30, tzinfo=UTC)


def deal_number(player):
    return int(player.page.locator(".deal").inner_text().split()[1])


def test_no_winnable_deal_repeats_before_the_rest_are_used(player):
    def deal_easy():
        before = deal_number(player)
        player.options()
        player.page.get_by_label("Winnable").check()
        player.page.get_by_label("Easy").check()
        player.button("Deal").click()
        expect(player.page.locator(".deal")).not_to_contain_text(re.compile(rf"Deal {before}\b"))
        return deal_number(player)

    player.visit()
    first = deal_easy()
    # Of the deals near it, only the first is still unused.
    used = [deal for deal in range(first - 20_000, first + 20_000) if deal != first]
    player.store({"dealt.klondike-1": {"version": 1, "deals": used}}).visit("?game=klondike&deal=1")
    assert deal_easy() == first
    assert (
        first
        in json.loads(player.page.evaluate("localStorage['upcard.dealt.klondike-1']"))["deals"]
    )


def test_a_listed_deal_says_that_it_is_fair_only_if_it_was_asked_for(player):
    fair = player.page.get_by_role("dialog").get_by_text("can be won without peeking")
    player.visit().options()
    player.page.get_by_label("Winnable").check()
    player.page.get_by_label("Hard").check()
    expect(fair).to_be_visible()
    player.button("Deal").click()
    expect(player.page.locator(".deal")).to_contain_text("Hard")
    player.page.locator(".deal").click()
    expect(fair).to_be_visible()
    player.visit(f"?game=klondike&draw=3&deal={min(files.read('graded', 'klondike-3'))}")
    player.page.locator(".deal").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("the same cards")
    expect(fair).to_be_hidden()


@long_journey
def test_a_daily_deal_shows_the_grade_that_the_lists_would_give_it(device):
    player = device(timezone_id="UTC")
    player.page.clock.install(time=EVE)
    deal = list(files.read("daily", "klondike-1"))[EVE.timetuple().tm_yday - 1]
    expected = answered(grade(Game(deal=deal).rules)).title()
    player.visit().page.locator(".toolbar .today").click()
    row = player.page.locator(".deals .row-button").filter(has_text="Klondike").first
    expect(row).to_contain_text(expected, timeout=30_000)
    row.click()
    expect(player.page.locator(".deal")).to_contain_text(str(deal))
    player.page.locator(".deal").click()
    expect(player.page.get_by_role("dialog")).to_contain_text(expected)


def test_the_statistics_draw_the_weeks(device):
    player, won = device(timezone_id="UTC"), won_record("klondike")
    player.page.clock.install(time=EVE)
    results = [
        result_of(
            won | {"deal": day},
            won=day > 6,
            seconds=60,
            finished_at=(EVE - timedelta(day)).isoformat(),
        )
        for day in (1, 2, 7, 8)
    ]
    player.store({f"result.{result['id']}": result for result in results})
    player.visit().menu("Statistics").get_by_role("button", name="Klondike, draw 3").click()
    charts = player.page.get_by_role("dialog").get_by_role("img")
    expect(charts.first).to_have_accessible_name(
        "Win rate by week. Week of Dec 14, Random deals: 100%. Week of Dec 21, Random deals: 0%"
    )
    expect(charts.last).to_have_accessible_name(
        "Typical winning time by week. Week of Dec 14, Median time: 1:00"
    )
