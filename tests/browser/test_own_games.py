"""House rules, and games that the player enters."""

import codecs
import json
import re
from itertools import count
from urllib.parse import parse_qs, urlsplit

from browsers import kept
from coaching import FOLLOW_WINNING_MOVES
from linking import link_unseen, sync
from playwright.sync_api import expect
from sweep import SWEEP, long_journey

from upcard import Game, View
from upcard.solver import solve

NAME = "=Nan's <b>way</b>"
RANKS = dict(zip("ATJQK", ["ace", "10", "jack", "queen", "king"], strict=True))
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def win_by_the_coach(player):
    player.button("Coach").click()
    player.page.evaluate(FOLLOW_WINNING_MOVES)
    player.expect_won()


def key_in(player, cards):
    """The first by its key, and the others by typing, which is quicker."""
    keys = player.page.get_by_role("group", name="Cards")
    for rank, suit in cards[:1]:
        keys.get_by_label(f"{RANKS.get(rank, rank)} of {SUITS[suit]}", exact=True).tap(force=True)
    player.page.keyboard.type("".join(cards[1:]))


@long_journey
def test_rules_are_made_measured_shared_and_won_by_a_friend(device):
    player = device(touch=True).visit("?game=freecell")
    player.button("New game").click()
    player.button("Change the rules").click()
    editor = player.page.get_by_role("dialog")
    player.button("More: Columns").click()
    expect(editor.get_by_role("alert")).to_contain_text("needs 58 cards, and there are only 52")
    expect(player.button("Save and play")).to_be_disabled()
    player.button("Fewer: Columns").click()
    editor.get_by_label("Its own colour").check()
    player.button("More: Free cells").click()
    expect(player.page.locator('[data-pile="C5"]')).to_be_visible()
    editor.get_by_text("Read these rules").click()
    expect(editor).to_contain_text("a black 6 goes on a black 7")

    rules = {"columns": [7] * 4 + [6] * 4, "build": "colour", "cells": 5}
    meter = editor.locator(".meter")
    expect(meter).to_contain_text(re.compile(r"won of \d\d+ tried"))
    least, most, won, tried = map(int, re.findall(r"\d+", meter.inner_text())[:4])
    games = [
        Game.from_record({"game": "house", "rules": rules, "deal": n + 1}) for n in range(tried)
    ]
    verdicts = [solve(game, nodes=100_000).verdict for game in games]
    assert least <= 100 * won / tried <= most
    assert won == verdicts.count("winnable")

    editor.get_by_label("Name").fill(NAME)
    player.button("Share").click()
    address = player.page.get_by_label("Link", exact=True).input_value()
    assert json.loads(parse_qs(urlsplit(address).query)["rules"][0]) == rules
    player.page.keyboard.press("Escape")
    player.page.get_by_title("Switch game").click()
    expect(editor).to_contain_text("Your own")
    expect(editor).not_to_contain_text(NAME)  # sharing saves nothing

    friend = device(touch=True, service_workers="allow" if SWEEP else "block")
    if SWEEP:
        kept(friend.visit()).page.context.set_offline(True)
    friend.page.goto(address)
    friend.button("Keep them").click()
    expect(friend.page.locator(".title strong")).to_have_text(NAME)
    friend.options().get_by_label("Winnable").check()
    friend.button("Deal").click()
    expect(friend.page.locator(".deal")).to_contain_text("Winnable")
    win_by_the_coach(friend)
    friend.button("Statistics").click()
    expect(friend.page.locator("dialog").get_by_role("button", name=NAME)).to_contain_text(
        "Won 1 of 1"
    )


@long_journey
def test_saved_rules_reach_another_device_and_editing_them_changes_no_result(device):
    player, other = device(), device()
    link_unseen(player, other)
    editor = player.visit("spider/").from_picker("Change the rules")
    expect(editor).to_contain_text("always deal all four suits")
    editor.get_by_label("Name").fill(NAME)
    player.button("Save and play").click()
    title = player.page.locator(".title strong")
    expect(title).to_have_text(NAME)
    player.tap_at(player.spot("stock"))
    expect(player.page.locator(".moves")).to_have_text("1 move")
    player.reload()
    expect(title).to_have_text(NAME)
    player.give_up()
    expect(player.page.locator(".moves")).to_have_text("0 moves")
    player.from_picker(f"Change: {NAME}").get_by_label("A king").check()
    player.button("Save and play").click()
    expect(title).to_have_text(f"{NAME} (2)")

    player.from_picker(f"Change: {NAME}").get_by_label("Name").fill("Another")
    editor.get_by_label("Any card").check()
    expect(editor).to_contain_text(f"You have these rules already, as “{NAME}”")
    expect(editor.get_by_label("Name")).to_be_disabled()
    player.button("Remove from my games").click()
    player.button("Undo").click()
    sync(player)
    sync(other.visit())

    other.page.get_by_title("Switch game").click()
    row = other.page.locator(".entry").filter(has_text=NAME)
    expect(row).to_contain_text("(2)")
    assert "Won" not in row.inner_text()  # the game that was played had other rules
    other.page.keyboard.press("Escape")
    assert other.history() == [f"Given up · {NAME}"]
    with other.page.expect_download() as download:
        other.menu("Devices and backup").get_by_role("button", name="CSV").click()
    assert download.value.path().read_bytes().startswith(codecs.BOM_UTF8)  # for Excel
    assert f',"\'{NAME}",' in download.value.path().read_text("utf-8").splitlines()[1]


@long_journey
def test_a_freecell_position_is_entered_with_a_slip_and_won_through_the_coach(device):
    game = Game("freecell", deal=1)
    for move in solve(game).moves[:45]:
        game.play(move)
    player = device(touch=True).visit("?game=freecell")
    player.from_picker("Enter a game")
    player.button("A game under way").click()
    columns, cells = game.position.piles[:8], game.position.piles[8:]
    skipped = next(column for column in columns if len(column) > 2)
    for column in columns:
        key_in(player, column[:1] + column[2:] if column is skipped else column)
        if column is skipped:
            player.page.get_by_label(f"Column {columns.index(column) + 1}, card 2").tap()
            player.button("Insert").tap()
            key_in(player, column[1:2])
        player.button("Next pile").tap()
    player.reload().from_picker("Enter a game").get_by_role("button", name="Go on with").click()
    key_in(player, [card for cell in cells for card in cell])
    home = sum(map(len, game.position.foundations))
    expect(player.page.get_by_text(f"Ready, with {home} cards on the foundations")).to_be_visible()
    player.button("Play").tap()
    expect(player.page.locator(".deal")).to_contain_text("Custom deal")
    spots = {box["pile"]: box["x"] for box in player.boxes("[data-pile]")}
    lying = {box["card"]: box for box in player.boxes("[data-card]")}
    for number, column in enumerate(columns, 1):
        assert all(abs(lying[card]["x"] - spots[f"{number}"]) < 1.5 for card in column)
        assert sorted(column, key=lambda card: lying[card]["y"]) == list(column)
    win_by_the_coach(player)
    expect(player.page.get_by_role("dialog")).to_contain_text("counts in no record")
    player.button("Review").click()
    player.button("Share").click()
    with player.page.expect_download() as download:
        player.button("Save as a record file").click()
    assert Game.from_record(json.loads(download.value.path().read_text())).won
    player.page.keyboard.press("Escape")
    player.button("Close review").click()
    assert player.statistics()["Played"] == "0"


@long_journey
def test_a_pasted_board_asks_for_its_game_and_options(player):
    board = "\n".join(" ".join(column) for column in Game("freecell", deal=1).position.piles[:8])
    dialog = player.visit().from_picker("Enter a game")
    player.button("Paste text").click()
    dialog.get_by_role("textbox").fill(f"FC: - -\n{board}")
    expect(dialog).to_contain_text("It shows 2 free cells, and is read as having 4")
    dialog.get_by_label("Game", exact=True).last.select_option("bakers-game")
    expect(dialog.locator(".read strong")).to_contain_text("Baker\u2019s Game")
    player.button("Play").click()
    expect(player.page.locator(".title")).to_contain_text("Baker\u2019s Game")
    expect(player.card("JD")).to_be_visible()


def follow(player, table):
    """Names the cards that have turned up on the real table, and waits for the advice."""
    status = player.page.locator("dialog [role=status]")
    while True:
        expect(status.locator("strong")).to_be_visible()
        asked = re.match(r"(Waste|Column (\d+)): which card", status.inner_text())
        if not asked:
            return
        card = table.rules.pile_named[asked[2] or "waste"].cards(table.position)[-1]
        key_in(player, [card])
        expect(status).not_to_contain_text(asked[0])


def test_a_real_table_gets_advice_from_seven_cards_through_a_slip_and_a_reload(device):
    table, player = Game("klondike", deal=7), device(touch=True).visit()
    tops = [pile[-1] for pile in table.position.piles]
    dialog = player.from_picker("Enter a game")
    player.button("A fresh deal").click()
    key_in(player, tops)
    player.button("Advise me").tap()
    expect(dialog.locator(".chance")).to_contain_text(f"{table.view().chance():.0%}")

    dialog.get_by_label("Stock: 24 cards face down").tap()  # whatever the advice was
    table.play("D")
    keys = dialog.get_by_role("group", name="Cards")
    expect(keys.locator('[aria-disabled="false"]')).to_have_count(45)
    key_in(player, [table.position.stock[0]])  # a slip
    expect(keys).to_be_hidden()
    player.button("Undo").click()
    expect(keys).to_be_visible()
    player.reload()
    for _ in range(3):
        follow(player, table)
        made = dialog.get_by_role("button", name="I made this move")
        advised = made.get_attribute("aria-label")
        made.click()
        expect(dialog.get_by_label(advised, exact=True)).to_be_hidden()
        stored = json.loads(player.page.evaluate("localStorage['upcard.entry']"))
        table.play(stored["advised"]["record"]["moves"][-1])
    follow(player, table)
    stored = json.loads(player.page.evaluate("localStorage['upcard.entry']"))
    assert View.from_record(stored["advised"]["record"]) == table.view()


@long_journey
def test_the_prover_joins_the_advice_once_the_last_card_is_seen(player):
    table = Game("golf", deal=next(n for n in count(1) if solve(Game("golf", deal=n)).moves))
    for move in solve(table).moves:
        if len(table.position.stock) == 2:
            break
        table.play(move)
    dialog = player.visit().from_picker("Enter a game")
    player.button("Paste text").click()
    dialog.get_by_role("textbox").fill(json.dumps(table.view().to_record()))
    player.button("Advise me").click()
    expect(dialog.locator(".chance")).to_contain_text("Estimated chance")
    while table.position.stock:
        dialog.get_by_label(re.compile(r"^Stock: \d")).click()
        table.play("D")
        expect(dialog).to_contain_text("which card turned up?")
        player.page.keyboard.type(table.position.foundations[0][-1])
        expect(dialog.locator(".chance")).to_be_visible()
    proved = "can still be won" if solve(table).moves else "cannot be won"
    expect(dialog.locator(".chance")).to_contain_text(proved)
