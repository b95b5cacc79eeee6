"""`POST /api/devices` with `bring`, which makes one player of two."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from server.devices import Device, contents, new_id, ok, redeem, refusal, sql


def bring(device, code):
    return device.ask("POST", "devices", {"code": code, "bring": True})


def ids(found):
    return sorted(each["id"] for each in found)


@pytest.mark.usefixtures("clock")
def test_every_device_stays_linked_and_reads_everything_from_its_old_cursor(client, url):
    a, c = Device(client), Device(client)
    b, shared = a.link_another(), new_id()
    results = [ok(device.put_result())["id"] for device in (a, c, b)]
    ok(a.put_result(shared, seconds=1))
    ok(c.put_result(shared, seconds=2))
    cursors = {device: device.page()["cursor"] for device in (a, b, c)}
    code = c.code()
    assert ok(bring(a, code)) == {"token": a.token}
    for device, cursor in cursors.items():
        page = device.page(cursor)
        assert (ids(page["results"]), page["total"]) == (sorted([*results, shared]), 4)
        assert [each["seconds"] for each in page["results"] if each["id"] == shared] == [2]
        assert len(device.devices()) == 3
    later = ok(b.put_result())["id"]
    assert ids(c.page(page["cursor"])["results"]) == [later]
    assert sql(url, "SELECT bytes FROM players") == sql(url, "SELECT sum(bytes) FROM results")
    assert redeem(client, code).status_code == 403
    assert a.ask("DELETE", "players/current").status_code == 204
    assert contents(url) == {}


@pytest.mark.usefixtures("clock")
def test_games_go_on_but_none_is_overwritten_unseen(client):
    a, c, own, shared = Device(client), Device(client), new_id(), new_id()
    dropped = ok(a.put_game(shared, seconds=1))["revision"]
    assert ok(c.put_game(shared, seconds=2))["revision"] == dropped
    revision = ok(a.put_game(own, seconds=3))["revision"]
    ok(bring(a, c.code()))
    assert {game["id"]: game["save"]["seconds"] for game in c.games()} == {shared: 2, own: 3}
    assert a.put_game(shared, dropped).status_code == 409
    ok(a.put_game(own, revision))


@pytest.mark.parametrize(
    ("limit", "status"), [({"devices": 1}, 409), ({"games": 1}, 413), ({"megabytes": 0}, 413)]
)
def test_a_refusal_changes_nothing_and_leaves_the_code_good(serve, url, limit, status):
    client = serve(url)
    a, c = Device(client), Device(client)
    for device in (a, c):
        ok(device.put_game(new_id()))
    code = c.code()
    before = contents(url)
    assert bring(Device(serve(url, **limit), a.token), code).status_code == status
    assert contents(url) == before
    ok(bring(a, code))


def test_a_wrong_token_a_wrong_code_or_ones_own_changes_nothing(serve, url):
    client = serve(url, guesses=1)
    a = Device(client)
    code = a.link_another().code()
    before = contents(url)
    assert client.post("/api/devices", json={"code": code, "bring": True}).status_code == 401
    assert bring(Device(client, "unknown"), code).status_code == 401
    assert ok(bring(a, code)) == {"token": a.token}
    assert refusal(bring(a, "0000-0000")) == (403, "the code is wrong, used or expired")
    assert bring(a, code).status_code == 429
    assert contents(url) == before


def test_players_that_join_in_a_ring_while_they_write_lose_nothing(serve, url):
    # From different addresses, or the counter of guesses would put them in turn.
    clients = [serve(url, address=f"192.0.2.{number}") for number in range(1, 4)]
    for _ in range(4):
        ring = [Device(client) for client in clients]
        codes = [device.code() for device in ring]
        with ThreadPoolExecutor(9) as threads:
            joins = [threads.submit(bring, one, codes[at - 1]) for at, one in enumerate(ring)]
            writes = [threads.submit(device.put_result) for device in ring * 3]
        assert [join.result().status_code for join in joins] == [200] * 3
        written = ids(ok(write.result()) for write in writes)
        assert [ids(device.results()) for device in ring] == [written] * 3
