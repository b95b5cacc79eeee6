import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from server.devices import BEGUN, Device, new_id, ok, refusal, save_of


def test_a_save_comes_back_as_it_was_sent(client):
    device, game = Device(client), new_id()
    save = save_of(
        game, record=BEGUN | {"moves": "d ac-f"}, later={"note": "<b>\0é\ud800", "n": 1.0}
    )
    body = json.dumps({"base": 0, "save": save})
    revision = ok(device.ask("PUT", f"games/{game}", content=body))["revision"]
    expected = [{"id": game, "revision": revision, "save": save}]
    assert json.dumps(device.games()) == json.dumps(expected)


@pytest.mark.usefixtures("clock")
def test_a_write_needs_the_current_revision_and_none_repeats(client):
    device, game = Device(client), new_id()
    first = ok(device.put_game(game))["revision"]
    second = ok(device.put_game(game, first, seconds=9))["revision"]
    for stale in (0, first, 10**30):
        assert device.put_game(game, stale).status_code == 409
        assert device.ask("DELETE", f"games/{game}?base={stale}").status_code == 409
    assert device.games() == [{"id": game, "revision": second, "save": save_of(game, seconds=9)}]
    for _ in range(2):
        assert device.ask("DELETE", f"games/{game}?base={second}").status_code == 204
    assert device.games() == []
    assert device.put_game(game, second).status_code == 409
    assert 0 < first < second < ok(device.put_game(game))["revision"] < 2**53


def test_of_writes_from_one_revision_exactly_one_wins(serve, url):
    first, game = Device(serve(url)), new_id()
    devices = [first, Device(serve(url), first.token)] * 3
    base = 0
    for _ in range(3):
        with ThreadPoolExecutor(6) as threads:
            puts = [threads.submit(device.put_game, game, base) for device in devices]
        assert sorted(put.result().status_code for put in puts) == [200] + [409] * 5
        base = first.games()[0]["revision"]


def test_a_faulty_save_gets_422_and_the_cause(client):
    device, game = Device(client), new_id()
    for change, cause in [
        ({"save": save_of(new_id())}, "id is not"),
        ({"save": {"id": game}}, "no record"),
        ({"save": save_of(game, record=BEGUN | {"moves": ["KC-1"]})}, "move 1 (KC-1)"),
        ({"save": save_of(game, seconds=float("inf"))}, "not finite"),
        ({"save": []}, "save: "),
        ({"base": -1}, "base: "),
    ]:
        body = json.dumps({"base": 0, "save": save_of(game)} | change)
        status, detail = refusal(device.ask("PUT", f"games/{game}", content=body))
        assert (status, cause in detail) == (422, True), detail
    assert refusal(device.ask("DELETE", f"games/{game}"))[1].startswith("base: ")
    assert device.games() == []
