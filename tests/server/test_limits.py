from concurrent.futures import ThreadPoolExecutor

import pytest
from server.devices import BEGUN, Device, contents, new_id, ok, redeem, refusal, sql
from starlette.requests import Request

from upcard.server.http.clients import Clients
from upcard.server.limits import GUESSES, Limits
from upcard.server.solving import limit as solve_limit
from upcard.server.solving import route
from upcard.server.store.location import locate
from upcard.server.store.store import Store
from upcard.solver import Solution

PADDING = "x" * 250_000


@pytest.fixture
def ask_solver(monkeypatch):
    monkeypatch.setattr(route, "solve", lambda *_, **__: Solution("unknown", [], 0, 0.0))
    monkeypatch.setattr(solve_limit, "LONGEST_WAIT", None)  # however busy this machine is
    return lambda client: client.post("/api/solve", json=BEGUN).status_code


def test_new_players_are_limited_for_each_address_across_servers(serve, url, clock):
    one, two = serve(url, players=2), serve(url, players=2)
    Device(one)
    clock.now += 600
    Device(two)
    refused = one.post("/api/players", headers={"X-Forwarded-For": "192.0.2.9"})
    assert refusal(refused) == (429, "too many new players from this address")
    assert refused.headers["Retry-After"] == "3000"
    behind = serve(url, players=2, proxies=["192.0.2.1"])
    ok(behind.post("/api/players", headers={"X-Forwarded-For": "192.0.2.9"}))
    clock.now += 3000
    Device(two)


def test_wrong_codes_are_limited_even_when_sent_together_and_right_ones_are_free(serve, url, clock):
    servers = [serve(url, guesses=3), serve(url, guesses=3)]
    device = Device(servers[0])
    for _ in range(4):
        device.link_another()
    with ThreadPoolExecutor(8) as threads:
        answers = threads.map(lambda client: redeem(client, "0000-0000").status_code, servers * 4)
    assert sorted(answers) == [403] * 3 + [429] * 5
    clock.now += 599
    code = device.code()
    assert redeem(servers[1], code).status_code == 429
    clock.now += 1
    ok(redeem(servers[1], code))


def test_solver_calls_are_limited_across_servers(serve, url, clock, ask_solver):
    servers = [serve(url, solves=4), serve(url, solves=4)]
    assert [ask_solver(client) for client in servers * 3] == [200] * 4 + [429] * 2
    assert ask_solver(serve(url, solves=4, address="192.0.2.2")) == 200
    clock.now += 60
    assert [ask_solver(client) for client in servers] == [200, 200]


@pytest.mark.usefixtures("clock")
def test_solver_calls_reach_the_database_only_in_batches(serve, url, ask_solver):
    client = serve(url, solves=1000)
    ok(client.get("/api/health"))
    counted = []
    for _ in range(3):
        assert {ask_solver(client) for _ in range(9)} == {200}
        counted.append(sql(url, "SELECT uses FROM counters"))
    assert counted == [[], [(10,)], [(20,)]]
    assert contents(url) == {}


@pytest.mark.usefixtures("clock")
def test_without_a_database_the_solver_works_under_a_limit_of_its_own(serve, tmp_path, ask_solver):
    client = serve(str(tmp_path / "index.html" / "impossible"), solves=2)
    assert [ask_solver(client) for _ in range(3)] == [200, 200, 429]


def test_counters_and_codes_are_deleted_once_they_expire(url, clock):
    store = Store(locate(url), Limits())
    store.prepare()
    store.players.offer_code(store.players.create("192.0.2.1"))
    store.count(GUESSES, "192.0.2.1", 1)
    left = []
    for wait in (599, 1, 3000):
        clock.now += wait
        store.tidy()
        left.append(
            {name: len(rows) for name, rows in contents(url, ["codes", "counters"]).items()}
        )
    store.close()
    assert left == [{"codes": 1, "counters": 2}, {"counters": 1}, {}]


def test_a_players_bytes_are_limited_and_a_deleted_game_frees_its_own(serve, url):
    device, games, result = Device(serve(url, megabytes=1)), [new_id() for _ in range(4)], new_id()
    ok(device.put_result(result))
    revisions = [ok(device.put_game(game, note=PADDING))["revision"] for game in games]
    long = BEGUN | {"moves": "D " * 13_000}
    full = (413, "the player's data would be over the limit of 1 MB")
    assert refusal(device.put_result(record=long)) == full
    assert refusal(device.put_game(new_id(), note=PADDING)) == full
    ok(device.put_game(games[0], revisions[0], note=PADDING))
    ok(Device(device.client).put_game(new_id(), note=PADDING))
    ok(Device(serve(url, megabytes=0), device.token).put_result(result))  # a repeat takes no room
    device.ask("DELETE", f"games/{games[1]}?base={revisions[1]}")
    ok(device.put_result(record=long))


def test_games_are_limited_in_number_and_size(serve, url, monkeypatch):
    monkeypatch.setattr("upcard.server.store.games.ALL_SAVES_BYTES", 300_000)
    device, game = Device(serve(url, games=2)), new_id()
    too_large = device.put_game(game, note=PADDING * 2)
    assert refusal(too_large) == (413, "the save is over the limit of 256 KB")
    revision = ok(device.put_game(game, note=PADDING))["revision"]
    assert device.put_game(new_id(), note=PADDING).status_code == 413
    ok(device.put_game(new_id()))
    assert refusal(device.put_game(new_id())) == (413, "a player has at most 2 games in progress")
    ok(device.put_game(game, revision, note=PADDING))


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("127.0.0.1", ["192.0.2.7"], "127.0.0.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["192.0.2.66, 192.0.2.7"], "192.0.2.7"),
        ("10.0.0.1", ["192.0.2.66", "192.0.2.7:4000, 10.0.0.2"], "192.0.2.7"),
        ("10.0.0.1", ["192.0.2.66, unknown"], "10.0.0.1"),
        ("::ffff:10.0.0.1", ["[2001:db8:0:1:2::3]:4000"], "2001:db8:0:1::/64"),
        ("2001:db8:0:1:ffff::9", ["192.0.2.7"], "2001:db8:0:1::/64"),
        ("fe80::1%eth0", [], "fe80::/64"),
        ("::ffff:192.0.2.7", [], "192.0.2.7"),
    ],
)
def test_a_client_is_the_first_address_that_no_trusted_proxy_has(peer, forwarded, client):
    headers = [(b"x-forwarded-for", line.encode()) for line in forwarded]
    request = Request({"type": "http", "client": (peer, 1), "headers": headers})
    assert Clients(["10.0.0.0/24"]).of(request) == client
