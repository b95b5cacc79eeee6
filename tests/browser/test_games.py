"""What each kind of game asks of the table. Whole games are played once for each kind."""

import re

import pytest
from player import ending, won_record
from playwright.sync_api import expect
from samples import vectors_of_every_game
from sweep import SWEEP, sample

from upcard import Game
from upcard.engine.game.record import position_fields
from upcard.engine.model.cards import DECK
from upcard.solver import solve

HOUSE = {
    "game": "house",
    "rules": {"columns": [5, 5, 5, 5, 5, 5], "cells": 2, "draw": 3, "passes": None},
    "deal": 7,
}


def notice(player):
    return player.page.locator(".notice")


def test_a_column_game_with_a_reserve_is_won_by_touch(device):
    record = {"game": "canfield", "draw": 1, "deal": 1}
    line = list(solve(Game.from_record(record)).moves)
    start, moves = ending(record | {"moves": line}, 12)
    player = device(touch=True)
    if SWEEP:
        player.open(record).play(line)
    else:
        player.open(record).play(line[:12])
        player.expect_in_step()
        player.resume(start, touched=2e12).play(moves)
    player.expect_won()
    assert len(player.shown()) == 52


@pytest.mark.parametrize(("game", "deal"), sample([("tripeaks", 2), ("pyramid", 20)], 1))
def test_a_clearing_game_is_won_by_touch(device, game, deal):
    player = device(touch=True).open({"game": game, "deal": deal})
    player.follow_hints()
    player.expect_won()
    for move in player.game.finish() or []:
        player.game.play(move)
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".score")).to_contain_text("points")
    player.expect_in_step()


def test_a_pair_is_made_by_keyboard_and_a_wrong_one_is_refused(player):
    player.open({"game": "pyramid", "deal": 9})  # the last row is 4C AS QD KS 6C 2D 8H
    for key in ("3", "Enter", "ArrowRight", "ArrowLeft", "ArrowLeft", "Enter"):
        player.page.keyboard.press(key)
    expect(player.page.locator("#announcer")).to_contain_text("Now free")
    player.game.play("QD+AS")
    expect(player.page.locator("#handles :focus")).to_have_count(1)
    player.pair("9H", "6C")
    expect(notice(player)).to_contain_text("do not make 13")
    player.expect_in_step()


def test_freecell_says_why_a_card_is_stuck_and_sends_up_by_itself(device):
    player = device(touch=True).open({"game": "freecell", "deal": 8})
    player.tap(player.game.position.piles[0][0])
    expect(notice(player)).to_contain_text("do not go down in alternating colours")
    for _ in range(12):
        player.move(player.game.hint())
    assert len(player.game.moves) > 12
    player.expect_in_step()


def test_spider_counts_its_deals_and_offers_its_finish(device):
    player = device(touch=True).open({"game": "spider", "deal": 8})
    expect(player.page.locator(".left")).to_have_attribute("data-mark", "5\u00d7")
    player.move("D")
    expect(player.page.locator(".left")).to_have_attribute("data-mark", "4\u00d7")
    expect(player.page.locator(".shaded").first).to_be_visible()
    wins = [record for record in vectors_of_every_game("wins") if record["game"] == "spider"]
    start, moves = ending(min(wins, key=lambda record: len(record["moves"])))
    player.resume(start, touched=2e12).play(moves)
    player.button("Finish").tap()
    player.expect_won()
    assert len(player.boxes("[data-card]")) == 104


def by_house_rules():
    return HOUSE


def from_a_position():
    start, _ = ending(won_record("klondike"), 30)
    game = Game.from_record(start)
    return {
        "game": "klondike",
        "draw": start["draw"],
        "deal": position_fields(game.rules, game.position),
    }


@pytest.mark.parametrize("record", sample([by_house_rules, from_a_position], 1))
def test_own_rules_and_an_own_position_open_from_a_link_and_are_saved_and_shared(device, record):
    player = device().open(record())
    player.play([player.game.hint()])
    player.page.locator("button.deal").click()
    link = player.page.get_by_label("Link", exact=True).first.input_value()
    player.visit(link.removeprefix(player.url)).expect_in_step()  # the same game, so it resumes
    friend = device().visit(link.removeprefix(player.url))
    friend.game = Game.from_record(record())
    friend.expect_in_step()
    player.give_up()
    assert [row.split(" · ")[0] for row in player.history()] == ["Given up"]


def test_a_link_with_wrong_rules_names_the_fault(player):
    player.visit('?game=house&rules={"columns":[5,5],"cells":9}&deal=1')
    expect(notice(player)).to_contain_text(re.compile("cells", re.IGNORECASE))
    assert len(player.shown()) == 7


def test_a_held_finger_spreads_a_long_column_until_a_tap_beside_it(device):
    piles = [list(DECK[:24]), *([card] for card in DECK[24:29]), list(DECK[29:])]
    piles[0].sort()  # so that no run folds
    game = Game.from_record({"game": "yukon", "deal": {"piles": piles}})
    player = device(touch=True)
    player.resize(568, 320)
    player.with_clock().resume(game.to_record())
    cards = piles[0]
    expect(notice(player)).to_contain_text("Press and hold")
    player.fingers("touchStart", player.grip(cards[3]))
    expect(player.page.locator(".spread")).to_have_count(len(cards))
    player.let_go()
    player.page.clock.run_for(6000)
    expect(notice(player)).to_have_count(0)  # and its going closes nothing
    tops = [player.boxes(f'[data-card="{card}"]')[0]["y"] for card in cards[:2]]
    assert tops[1] - tops[0] > 23
    player.tap_at(player.spot("F1"))
    expect(player.page.locator(".spread")).to_have_count(0)
    player.expect_in_step()


def test_a_sliding_game_is_won_by_touch(device):
    record = {"game": "monte-carlo", "deal": 1}
    player = device(touch=True).open(record)
    player.play(solve(player.game).moves)
    player.expect_won()


def test_a_gap_fetches_its_card_and_the_redeals_count_down(device):
    player = device(touch=True).open({"game": "gaps", "deal": 3})
    move = next(move for move in player.game.legal_moves() if move[0] not in "2D")
    player.tap_at(player.spot(move.split("-")[1]))
    player.game.play(move)
    for left in "10":
        player.move("D")
        expect(player.page.locator('[data-pile="stock"]')).to_have_text(left)
    player.tap_at(player.spot("stock"))
    expect(notice(player)).to_contain_text("as often as this game allows")
    player.expect_in_step()


def test_a_game_without_choices_offers_no_help_and_plays_itself(device):
    player = device(touch=True).with_clock().open({"game": "clock", "deal": 2})
    player.move(player.game.legal_moves()[0], drag=True)
    player.button("Auto").tap()
    expect(player.button("Hint").or_(player.button("Coach"))).to_have_count(0)
    won = player.page.get_by_role("dialog", name="You won")
    for _ in range(52):
        if not won.count():
            player.let_time_pass()
    expect(won).to_be_visible()
    expect(player.button("Review")).to_have_count(0)
