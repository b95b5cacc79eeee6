"""Against a real server on loopback, since a test client cannot disconnect or stop sending."""

import json
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from queue import Queue
from threading import Event, Thread
from types import SimpleNamespace

import pytest
import uvicorn
from command import TIMEOUT, wait_until
from samples import VECTORS

from upcard import Game
from upcard.server import create_app
from upcard.server.http.body_limit import MOST_BYTES
from upcard.server.http.listener import listen
from upcard.server.solving import route
from upcard.server.solving.pool import Pool
from upcard.solver import Solution

RECORD = {"game": "osmosis", "draw": 1, "deal": 2, "moves": ["D"]}
BODY = json.dumps(RECORD).encode()


@pytest.fixture(scope="module")
def pool():
    return Pool(threads=1, waiting=1)


@pytest.fixture(scope="module")
def port(pool, tmp_path_factory):
    page = tmp_path_factory.mktemp("page")
    (page / "index.html").write_text("<title>Upcard</title>")
    app = create_app(page=page, pool=pool)
    server = uvicorn.Server(uvicorn.Config(app, ws="none", log_config=None))
    with listen("127.0.0.1", 0) as listener:
        thread = Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        yield listener.getsockname()[1]
        server.should_exit = True
        thread.join(TIMEOUT)


@pytest.fixture
def send(port, pool, caplog):
    """Sends a request without waiting for its answer."""
    with ExitStack() as connections:

        def send(body=BODY, path="/api/solve", method="POST", headers=()):
            connection = HTTPConnection("127.0.0.1", port, timeout=TIMEOUT)
            connections.enter_context(closing(connection))
            connection.request(method, path, body, dict(headers))
            return connection

        yield send
    wait_until(lambda: pool.taken == 0)
    assert not caplog.get_records("call"), "the server logged a complaint"


@pytest.fixture
def searches(monkeypatch, send):  # noqa: ARG001 - so that the searches end before `send` waits
    """In place of the solver: searches that report their limits, and last until told."""
    searches = SimpleNamespace(begun=Queue(), may_end=Event())

    def solve(_game, **limits):
        searches.begun.put(limits)
        searches.may_end.wait(TIMEOUT)
        return Solution("unknown", [], 0, 0.0)

    monkeypatch.setattr(route, "solve", solve)
    yield searches
    searches.may_end.set()


def answer(connection):
    response = connection.getresponse()
    return response.status, json.load(response)


def test_the_moves_win_from_where_the_record_ends(send):
    status, found = answer(send())
    assert (status, found["verdict"]) == (200, "winnable")
    assert Game.from_record(RECORD | {"moves": RECORD["moves"] + found["moves"]}).won


def test_a_lost_position_has_no_moves(send):
    lost = json.dumps(RECORD | {"deal": 1})
    assert answer(send(lost)) == (200, {"verdict": "unwinnable", "moves": []})


def test_a_body_is_read_as_a_file_is(send):
    typed = '{"Game": "OSMOSIS", "draw": "1",\r\n "deal": "2", "moves": "d",}'.encode("utf-16")
    assert answer(send(typed)) == answer(send())


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "holds no record"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (BODY[:-9], "cut short"),
        (BODY + BODY, "one record"),
        (BODY.replace(b'"D"', b'"KC-1"'), "move 1 (KC-1)"),
        (BODY.replace(b'"D"', rb'"\ud800"'), "is not a move"),
        (b'{"deal":' + b"[" * 5000, "nested"),
        ((VECTORS / "deal-7.klondike-solver.txt").read_bytes()[3:], "missing: 4D"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_record_gets_422_and_the_cause(send, body, cause):
    status, fault = answer(send(body))
    assert status == 422
    assert cause in fault["detail"]


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "soon"])
def test_a_faulty_budget_gets_422_and_the_cause(send, seconds):
    status, fault = answer(send(path=f"/api/solve?seconds={seconds}"))
    assert (status, fault["detail"][:9]) == (422, "seconds: ")


@pytest.mark.parametrize(("query", "seconds"), [("", 2), ("?seconds=0.5", 0.5), ("?seconds=9", 2)])
def test_the_budget_can_only_be_lowered(send, searches, query, seconds):
    searches.may_end.set()
    assert answer(send(path=f"/api/solve{query}")) == (200, {"verdict": "unknown", "moves": []})
    limits = searches.begun.get_nowait()
    assert (limits["seconds"], limits["megabytes"]) == (seconds, 256)


def test_a_body_of_exactly_the_limit_is_read(send):
    assert answer(send(BODY.ljust(MOST_BYTES)))[0] == 200


def test_a_body_declared_too_large_is_refused_before_it_is_sent(send):
    status, fault = answer(send(b"", headers={"Content-Length": MOST_BYTES + 1}))
    assert (status, fault) == (413, {"detail": "the body is over the limit of 1 MB"})


def test_a_chunked_body_is_refused_before_its_end(send):
    chunk = b"%x\r\n%b\r\n" % (MOST_BYTES + 1, BODY.ljust(MOST_BYTES + 1))
    status, fault = answer(send(chunk, headers={"Transfer-Encoding": "chunked"}))
    assert (status, fault) == (413, {"detail": "the body is over the limit of 1 MB"})


@pytest.mark.usefixtures("searches")
def test_an_unfinished_upload_holds_no_place(send, pool):
    upload = send(BODY[:5], headers={"Content-Length": len(BODY)})
    assert answer(send(None, "/api/health", "GET"))[0] == 200
    assert pool.taken == 0
    upload.close()
    assert answer(send(None, "/api/health", "GET"))[0] == 200


def test_a_full_pool_answers_503_while_the_page_is_served_and_then_recovers(send, pool, searches):
    admitted = [send(), send()]
    wait_until(lambda: pool.taken == 2)
    refused = send().getresponse()
    assert (refused.status, refused.headers["Retry-After"]) == (503, "2")
    assert send(None, "/", "GET").getresponse().status == 200
    searches.may_end.set()
    assert [answer(connection)[0] for connection in admitted] == [200, 200]
    assert answer(send())[0] == 200


def test_a_disconnect_stops_the_search_which_keeps_its_place_until_it_ends(send, pool, searches):
    connection = send()
    stop = searches.begun.get(timeout=TIMEOUT)["stop"]
    assert not stop.is_set()
    connection.close()
    assert stop.wait(TIMEOUT)
    assert answer(send(None, "/api/health", "GET"))[0] == 200
    assert pool.taken == 1


def test_a_request_that_leaves_the_queue_is_never_searched(send, pool, searches):
    first = send()
    searches.begun.get(timeout=TIMEOUT)
    second = send()
    wait_until(lambda: pool.taken == 2)
    second.close()
    wait_until(lambda: pool.taken == 1)
    searches.may_end.set()
    assert [answer(first)[0], answer(send())[0]] == [200, 200]
    assert searches.begun.qsize() == 1


def test_openapi_describes_the_body_and_every_status(send):
    operation = answer(send(None, "/api/openapi.json", "GET"))[1]["paths"]["/api/solve"]["post"]
    assert set(operation["responses"]) == {"200", "413", "422", "429", "503"}
    assert "Retry-After" in operation["responses"]["503"]["headers"]
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    [example] = schema["examples"]
    options = {"redeal", "passes", "cells", "suits", "wrap", "redeals", "rules"}
    assert set(Game.from_record(example).to_record()) | options == set(schema["properties"])
