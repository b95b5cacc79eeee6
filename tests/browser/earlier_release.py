"""A device that has not updated meets new games. `make upgrade` runs it; `make test` does not."""

import json
import os
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from linking import DEVICES, close, link_unseen, sync
from player import result_of, save_of
from playwright.sync_api import expect

from upcard import Game
from upcard.engine.catalogue import GAMES
from upcard.engine.game.record import position_fields

EARLIER = Path(os.environ["UPCARD_BASELINE"])


def begun(record):
    game = Game.from_record(record)
    game.play(game.legal_moves()[0])
    return game


def unknown_to_it():
    dealt, rules = Game("gaps", deal=3), {"columns": [13] * 4, "gather": "shuffle"}
    return [
        *(begun({"game": kind.name, "deal": 9}) for kind in GAMES if kind.version == 4),
        begun({"game": "gaps", "redeals": 3, "deal": 9}),
        begun({"game": "house", "rules": rules, "deal": 7}),
        begun({"game": "gaps", "deal": position_fields(dealt.rules, dealt.position)}),
    ]


def serve_the_earlier_page(route):
    path = urlsplit(route.request.url).path
    if path.startswith("/api/"):
        route.continue_()
    else:
        route.fulfill(path=EARLIER / (path[1:] or "index.html"))


def exported(player, file):
    player.menu(DEVICES)
    with player.page.expect_download() as download:
        player.button("Export everything").click()
    download.value.save_as(file)
    close(player)
    return json.loads(file.read_bytes())


def records(wrappers):
    return {each["id"]: each["record"] for each in wrappers}


@pytest.mark.parametrize("way", ["sync", "backup"])
def test_it_keeps_them_untouched_plays_on_and_counts_them_once_updated(device, tmp_path, way):
    new, old = device(), device()
    results = [result_of(game.to_record(), won=False) for game in unknown_to_it()]
    saves = [save_of(game) | {"id": str(uuid4())} for game in unknown_to_it()]
    if way == "sync":
        link_unseen(new, old)
    new.store({f"result.{each['id']}": each for each in results})
    new.store({f"game.{each['id']}": each for each in saves}).visit()
    old.page.context.route("**/*", serve_the_earlier_page)
    old.open({"game": "klondike", "draw": 1, "deal": 138})
    if way == "sync":
        sync(new)
        sync(old)
    else:
        exported(new, tmp_path / "new.json")
        old.menu(DEVICES).locator("[type=file]").set_input_files(tmp_path / "new.json")
        kept = f"Kept {len(results + saves)} items from a newer Upcard"
        expect(old.page.get_by_role("dialog")).to_contain_text(kept)
        close(old)

    old.play(["AD-F", "D"])
    old.reload().expect_in_step()
    old.give_up()
    assert old.history() == ["Given up · Klondike, draw 1"]
    kept = exported(old, tmp_path / "old.json")
    assert records(kept["results"]).items() >= records(results).items()
    assert records(kept["games"]).items() >= records(saves).items()
    if way == "sync":
        sync(old)
        sync(new)
        assert (
            records(exported(new, tmp_path / "new.json")["games"]).items() >= records(saves).items()
        )

    old.page.context.unroute("**/*")
    assert len(old.reload().history()) == len(results) + 1
    # With its own game, and without the one from a position, which counts in no statistic.
    assert old.statistics()["Played"] == str(len(results))
    old.game = unknown_to_it()[0]
    old.visit("?game=gypsy").expect_in_step()
