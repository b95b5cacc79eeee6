"""Reviews and puzzles."""

import json
import re
from urllib.parse import urlencode

from linking import link_unseen, sync
from player import face_up
from playwright.sync_api import expect
from samples import ROOT
from sweep import long_journey

from upcard import Game
from upcard.solver.coach import puzzles
from upcard.solver.hints import answered, chance

STORED = "Object.values({...localStorage}).join()"


def ask(player):
    return player.page.get_by_role("button", name="Ask the coach?")


def test_a_given_up_game_is_reviewed_and_its_mistake_is_a_puzzle_on_another_device(device):
    player, other = device(), device(touch=True)
    link_unseen(player, other)
    record = {"game": "black-hole", "deal": 1}
    [winning, *_] = answered(puzzles.posed(Game.from_record(record), 0))["plan"]["moves"]
    player.resume(record | {"moves": ["KS-F"]}).give_up()
    player.button("Review").click()
    timeline = player.page.locator(".timeline")
    expect(timeline).to_contain_text("Accuracy 50%")
    expect(timeline).to_contain_text("A mistake: the king of spades to the foundation left 0%")
    expect(player.card("KS")).to_contain_class("blamed")
    player.button("The better plan").click()
    expect(player.page.locator(".aside-strip")).to_contain_text("2 of ")
    player.button("Try it").click()
    expect(player.button("Solution")).to_be_visible()
    player.tap(winning[:2])
    expect(player.page.locator(".aside-strip")).to_contain_text("Solved!")
    player.button("Back").click()
    player.button("Close review").click()
    expect(player.page.locator(".moves")).to_have_text("0 moves")
    sync(player)

    sync(other.visit())
    dialog = other.menu("Statistics")
    expect(dialog.get_by_role("img", name="Accuracy by week")).to_be_visible()
    assert (other.figures()["Accuracy"], other.figures()["Played"]) == ("50%", "1")
    other.page.keyboard.press("Escape")
    other.menu("Puzzles").get_by_role("button", name="1 to solve now").click()
    strip = other.page.locator(".aside-strip")
    expect(strip).to_contain_text("This game can be won")
    other.tap("KS")
    expect(strip).to_contain_text("After it, the game cannot be won")
    other.button("Try again").click()
    other.tap(winning[:2])
    expect(strip).to_contain_text("Solved!")
    other.button("Close").click()
    expect(other.menu("Puzzles")).to_contain_text("The next returns on")


@long_journey
def test_a_stocked_puzzle_has_a_link_and_leaves_the_game_in_play_alone(player):
    stock = ROOT / "web/src/features/coach/puzzles/stock/tripeaks.jsonl"
    puzzle = Game.from_record(json.loads(stock.read_text().splitlines()[0]))
    plan = answered(puzzles.posed(puzzle, puzzle.made))["plan"]["whole"]["moves"]
    player.resume({"game": "tripeaks", "deal": 1, "moves": "D"})
    waiting = player.game
    player.menu("Puzzles").get_by_role("button", name=re.compile("TriPeaks 0 of 35")).click()
    strip = player.page.locator(".aside-strip")
    expect(strip).to_contain_text("Find the best plan")
    assert player.page.url.endswith("&puzzle")
    player.page.reload()
    expect(strip).to_contain_text("Find the best plan")
    player.game = puzzle
    for move in plan:
        player.move(move)
    expect(strip).to_contain_text("Solved!")
    player.button("Next").click()
    expect(strip).to_contain_text("Find the best plan")
    player.button("Close").click()
    player.game = waiting
    player.expect_in_step()
    assert player.statistics()["Played"] == "0"
    expect(player.menu("Puzzles")).to_contain_text("1 of 35 solved")


def test_the_review_gives_the_commands_chance_and_says_when_it_cannot(player):
    game = Game("yukon", deal=7)
    game.play(game.hint(best=True))
    player.page.route("**/*_player*.wasm", lambda route: route.abort())
    player.page.goto(f"{player.url}#{urlencode(game.to_record() | {'moves': game.moves[0]})}")
    again = player.page.get_by_role("button", name="The analysis did not load")
    expect(again).to_be_visible()
    player.page.unroute("**/*_player*.wasm")
    again.click()
    timeline = player.page.locator(".timeline")
    expect(timeline).to_contain_text("No mistakes found")
    expect(timeline).to_contain_text(
        f"Estimated chance: {chance(game.rules, game.positions[0]):.0%}"
    )


def test_the_hidden_cards_of_a_game_in_progress_are_shown_only_as_help(player):
    game = Game("klondike", deal=138)
    player.resume(game.to_record()).page.goto(f"{player.url}#game=klondike&deal=138&moves=")
    expect(ask(player)).to_contain_text("would set no records")
    expect(player.button("Show the hidden cards")).to_be_disabled()
    assert player.shown() == face_up(game)
    assert '"helped":true' not in player.page.evaluate(STORED)
    ask(player).click()
    expect(player.page.locator(".timeline")).to_contain_text("could still be won")
    assert '"helped":true' in player.page.evaluate(STORED)
    player.button("Show the hidden cards").click()
    expect(player.page.locator("[data-card]")).to_have_count(52)
    player.button("Close review").click()
    expect(player.page.locator("[data-card]")).to_have_count(len(face_up(game)))
