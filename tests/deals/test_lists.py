"""The lists of winnable deals, as the generator writes them and as the page reads them."""

import hashlib
import json
import os
import random
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest
from samples import KINDS

from scripts.deals import files
from scripts.deals.blind import blind_wins
from scripts.deals.choose import grade_of
from scripts.deals.files import Variant
from upcard import Game
from upcard.solver import solve

DAILY_FILE = files.GRADED.with_name("daily.json")
GRADED, DAILY = files.read(files.GRADED), files.read(DAILY_FILE)
PLAYED = sorted({Variant(kind["game"], kind["draw"]) for kind in KINDS if "draw" in kind})

# Players have these days in their calendars. Never change them, or the hash.
DAILY_SHA256 = "03845fecb593ac0e24d13b4e4352fc3dff5b7eee2cdf0c8e114bf454e7e3c433"
PINNED_DAYS = ["2026-01-01", "2026-12-25", "2045-12-31"]
PINNED = {
    "klondike-1": [2000001, 2000407, 2008774],
    "klondike-3": [2200002, 2200848, 2216948],
    "osmosis-1": [2400001, 2400895, 2418647],
    "peek-1": [2409300, 2410207, 2409298],
    "osmosis-3": [2600006, 2602755, 2656402],
    "peek-3": [2628066, 2630658, 2628058],
    "bridesmaids-3": [2800001, 2800522, 2811153],
}

# A leap day, and the clock changes of the time zones below.
DAYS = [*PINNED_DAYS, "2028-02-29", "2026-03-08", "2026-03-09", "2026-09-27", "2026-11-02"]
OUTSIDE = ["2025-12-31", "2046-01-01"]
NOT_DAYS = ["2026-02-30", "2026-1-1", "today", ""]


def listed(lists, variant):
    return lists[variant._replace(game="osmosis") if variant.game == "peek" else variant]


def read_by_page(zone):
    node = subprocess.run(
        ["node", Path(__file__).with_name("lists.mjs")],
        input=json.dumps({"variants": PLAYED, "days": DAYS + OUTSIDE + NOT_DAYS}),
        env=os.environ | {"TZ": zone},
        capture_output=True,
        text=True,
        check=False,
    )
    assert node.returncode == 0, node.stderr[-2000:]
    return dict(zip(PLAYED, json.loads(node.stdout), strict=True))


@pytest.fixture(scope="module")
def page():
    return read_by_page("America/Los_Angeles")


@pytest.mark.parametrize("variant", PLAYED, ids=str)
def test_the_page_offers_every_graded_deal(page, variant):
    graded, deals = page[variant]["graded"], listed(GRADED, variant)
    assert len(deals) >= 5000
    if variant == ("peek", 1):
        assert graded == {"winnable": list(deals)}
        return
    assert list(graded) == ["easy", "medium", "hard"]
    assert min(map(len, graded.values())) >= 800
    assert {deal: grade for grade in graded for deal in graded[grade]} == deals


@pytest.mark.parametrize("lists", [GRADED, DAILY], ids=["graded", "daily"])
@pytest.mark.parametrize("variant", PLAYED, ids=str)
def test_a_sample_is_winnable_with_every_redeal(lists, variant):
    for deal in random.Random(str(variant)).sample(list(listed(lists, variant)), 25):
        for redeal in {kind["redeal"] for kind in KINDS if kind["game"] == variant.game}:
            game = Game(variant.game, deal=deal, draw=variant.draw, redeal=redeal)
            assert solve(game, nodes=2_000_000).verdict == "winnable", game.to_record()


@pytest.mark.parametrize("variant", files.VARIANTS, ids=str)
def test_a_sample_has_the_grades_that_make_deals_would_give(variant):
    for deal, grade in random.Random(0).sample(list(GRADED[variant].items()), 50):
        assert grade_of(blind_wins(variant.dealt(deal))) == grade, deal


def test_no_deal_is_on_two_lists():
    deals = [deal for each in (*GRADED.values(), *DAILY.values()) for deal in each]
    assert len(set(deals)) == len(deals)


def test_the_daily_deals_are_frozen(page):
    # As text, so that a checkout's line endings do not count.
    assert hashlib.sha256(DAILY_FILE.read_text().encode()).hexdigest() == DAILY_SHA256
    found = {str(each): [page[each]["daily"][day] for day in PINNED_DAYS] for each in PLAYED}
    assert found == PINNED


@pytest.mark.parametrize("variant", PLAYED, ids=str)
def test_days_follow_the_list_and_start_over_after_twenty_years(page, variant):
    deals, first = list(listed(DAILY, variant)), date(2026, 1, 1)
    assert first + timedelta(len(deals)) == date(2046, 1, 1)
    offset = len(deals) // 2 if variant.game == "peek" else 0
    for day in DAYS + OUTSIDE:
        index = (date.fromisoformat(day) - first).days + offset
        assert page[variant]["daily"][day] == deals[index % len(deals)]


def test_the_time_zone_changes_nothing(page):
    assert read_by_page("Pacific/Auckland") == page


def test_what_is_no_day_is_refused(page):
    for text in NOT_DAYS:
        assert page[PLAYED[0]]["daily"][text] == f"RangeError: {text} is not a day"
