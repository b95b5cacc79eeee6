"""The lists of winnable deals, as the generator writes them and as the page reads them."""

import hashlib
import json
import os
import random
import subprocess
from datetime import date
from pathlib import Path

import pytest
from samples import KINDS, kind_name
from sweep import SWEEP, sample

from scripts.deals import files
from scripts.deals.plans import PLANS, games_of
from upcard import Game
from upcard.engine.catalogue import GAMES
from upcard.solver import solve
from upcard.solver.grades import grade
from upcard.solver.hints import answered

GRADED = {plan.key: files.read("graded", plan.key) for plan in PLANS if plan.share}
DAILY = {plan.key: files.read("daily", plan.key) for plan in PLANS}
PLAN_OF = {plan.key: plan for plan in PLANS}


def offered(kind):
    return Game(**kind, deal=1).rules.offers.deals


PLAYED = [kind for kind in KINDS if offered(kind).key in DAILY and kind.get("redeal") != "shuffle"]

# Players have these days in their calendars. Never change them, or the hashes.
FIRST_FIVE_SHA256 = "03845fecb593ac0e24d13b4e4352fc3dff5b7eee2cdf0c8e114bf454e7e3c433"
LIMITED_PASSES_SHA256 = "7179cb7b158583d7b44f08f109acbb0fe33b4f3e6474f01001af36c44aeba3ea"
FREECELL_AND_SPIDER_SHA256 = "fd2e07258dcd5b30aeb882777e316b703c5e0e3b803b3328eb97a880e2a27fc4"
TWENTY_FOUR_GAMES_SHA256 = "e51d2e3ad879f1d105915a6c989ab69dbd90fab5fda09dc6eead872d6d8ae25e"
WILL_O_THE_WISP_SHA256 = "5ef8ad91f73612257597ec416d1745e60e4213da4d34536c91a32c8ef96c9132"
FOURTEEN_GAMES_SHA256 = "1a7b8c1335b99c8ee871c3956091456e0ab84e5b97d4f073c50802a560d6dcec"
PINNED_DAYS = ["2026-01-01", "2026-12-25", "2045-12-31"]
FIRST_DAILY_DEALS = json.loads(Path(__file__).with_name("first-daily-deals.json").read_bytes())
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
    return dict(zip(map(kind_name, PLAYED), json.loads(node.stdout), strict=True))


@pytest.fixture(scope="module")
def page():
    return read_by_page("America/Los_Angeles")


@pytest.mark.parametrize("kind", [k for k in PLAYED if offered(k).key in GRADED], ids=kind_name)
def test_the_page_offers_every_graded_deal(page, kind):
    graded, listed = page[kind_name(kind)]["graded"], GRADED[offered(kind).key]
    if offered(kind).graded:
        assert {deal: its for its in graded for deal in graded[its]} == listed
    else:
        assert graded == {"winnable": list(listed)}


@pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.name)
def test_a_newcomer_to_any_game_with_choices_can_go_on_with_easy_deals(kind):
    rules = Game(kind.name, deal=1).rules
    assert ("easy" in GRADED.get(rules.offers.deals.key, {}).values()) == rules.has_choices


@pytest.mark.parametrize("key", PLAN_OF)
def test_a_sample_of_daily_deals_is_winnable_in_every_game_that_deals_from_the_list(key):
    for deal in random.Random(key).sample(list(DAILY[key]), 4):
        for name, options in games_of(key):
            game = Game(name, deal=deal, **options)
            assert solve(game, nodes=2_000_000).verdict == "winnable", game.to_record()


def some_deals(key):
    """If these fail after a change to the player or its weights, run `make deals`."""
    return random.Random(key).sample(list(GRADED[key].items()), 5 if SWEEP else 1)


@pytest.mark.parametrize("key", sample(GRADED, 16))
def test_a_sample_has_the_grades_that_make_deals_would_give(key):
    for deal, listed in some_deals(key):
        assert answered(grade(PLAN_OF[key].dealt(deal).rules)) == listed, deal


@pytest.mark.parametrize("key", sample(GRADED, 16, seed=1))
def test_following_the_light_bulb_wins_a_sample_of_listed_deals(key):
    for name, options in games_of(key):
        for deal, _ in some_deals(key):
            game = Game(name, deal=deal, **options)
            while move := game.hint(best=True):
                game.play(move)
            assert game.won, game.to_record()


def test_a_deal_that_the_bulb_loses_is_hard():
    assert answered(grade(Game(deal=2, draw=3).rules)) == "hard"


def test_no_deal_is_on_two_lists():
    deals = [deal for each in (*GRADED.values(), *DAILY.values()) for deal in each]
    assert len(set(deals)) == len(deals)


def hash_of(plans):
    found = {plan.key: json.loads(files.path_of("daily", plan.key).read_bytes()) for plan in plans}
    lists = {key: {"first": each["first"], "marks": each["marks"]} for key, each in found.items()}
    text = json.dumps({"version": 1, "lists": lists}, indent=2) + "\n"
    return hashlib.sha256(text.encode()).hexdigest()


def test_the_daily_deals_are_frozen(page):
    assert (hash_of(PLANS[:5]), hash_of(PLANS[5:9])) == (FIRST_FIVE_SHA256, LIMITED_PASSES_SHA256)
    assert hash_of(PLANS[9:16]) == FREECELL_AND_SPIDER_SHA256
    assert hash_of(PLANS[16:44]) == TWENTY_FOUR_GAMES_SHA256
    assert hash_of(PLANS[44:45]) == WILL_O_THE_WISP_SHA256
    assert hash_of(PLANS[45:61]) == FOURTEEN_GAMES_SHA256
    # The hashes pin the files, and these that each variant draws on its own.
    for name, deal in FIRST_DAILY_DEALS.items():
        assert page[name]["daily"]["2026-01-01"] == deal, name
    found = {name: [page[f"{name}-keep"]["daily"][day] for day in PINNED_DAYS] for name in PINNED}
    assert found == PINNED


@pytest.mark.parametrize("kind", PLAYED, ids=kind_name)
def test_days_follow_the_list_and_start_over_at_its_end(page, kind):
    deals = list(DAILY[offered(kind).key])
    assert len(deals) == PLAN_OF[offered(kind).key].days
    offset = len(deals) // 2 if kind["game"] == "peek" else 0
    for day in DAYS + OUTSIDE:
        index = (date.fromisoformat(day) - date(2026, 1, 1)).days + offset
        assert page[kind_name(kind)]["daily"][day] == deals[index % len(deals)]


def test_the_time_zone_changes_nothing(page):
    assert read_by_page("Pacific/Auckland") == page


def test_what_is_no_day_is_refused(page):
    for text in NOT_DAYS:
        assert page[kind_name(PLAYED[0])]["daily"][text] == f"RangeError: {text} is not a day"
