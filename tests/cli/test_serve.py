"""These need the built page: `make page`."""

import os
import re
import signal
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace

import httpx2
import ifaddr
import pytest
import segno
from command import TIMEOUT, assert_refused, running, upcard

from upcard.cli.serve import announce


def test_upcard_alone_serves_the_game_until_ctrl_c():
    with running("--port", "0", "--no-browser") as process:
        url = re.fullmatch(r"Upcard is at (http://127.0.0.1:\d+/)\n", process.stdout.readline())[1]
        page = httpx2.get(f"{url}?game=klondike&deal=7", trust_env=False)
        assert page.status_code == 200
        assert "<title>" in page.text
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=TIMEOUT)
        assert (process.returncode, errors) == (0, "")


def test_the_browser_finds_the_server_answering(tmp_path):
    browser = tmp_path / "browser.py"
    browser.write_text(
        "import sys, httpx2\n"
        "try:\n"
        "    answer = httpx2.get(sys.argv[1], trust_env=False).status_code\n"
        "except httpx2.HTTPError as error:\n"
        "    answer = error\n"
        "print('the browser got', answer, file=sys.stderr)\n"
    )
    env = os.environ | {"BROWSER": f'"{sys.executable}" "{browser}" %s'}
    with running("serve", "--port", "0", env=env) as process:
        assert process.stderr.readline() == "the browser got 200\n"


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert_refused(upcard("--port", port, "--no-browser"), f"port {port} is already in use")


@pytest.mark.parametrize(
    ("option", "cause"), [("--port=65536", "--port"), ("--host=a..b", "not an address")]
)
def test_a_bad_address_gets_one_line(option, cause):
    assert_refused(upcard("serve", "--no-browser", option), cause)


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--database=mysql://me:secret@127.0.0.1/upcard", "the database must be"),
        ("postgresql://me:secret@127.0.0.1/upcard", "extra argument"),
        ("--limit=player=5", "one of the names guesses, players"),
        ("--trusted-proxy=nginx", "--trusted-proxy 'nginx'"),
    ],
)
def test_a_bad_hosting_option_gets_one_line_without_a_password(option, cause):
    result = upcard("serve", "--no-browser", "--port=0", option)
    assert_refused(result, cause)
    assert "secret" not in result.stderr


def test_the_game_is_served_while_the_database_library_loads(tmp_path):
    (tmp_path / "sqlalchemy.py").write_text(
        "import sys, threading\n"
        "print('importing sqlalchemy', file=sys.stderr, flush=True)\n"
        "threading.Event().wait()\n"
    )
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    with running("--port", "0", "--no-browser", env=env) as process:
        url = process.stdout.readline().split()[-1]
        assert process.stderr.readline() == "importing sqlalchemy\n"  # unasked
        assert httpx2.get(url, trust_env=False).status_code == 200
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=TIMEOUT)
        assert (process.returncode, errors) == (0, "")


def adapters(**addresses):
    return lambda: [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])
        for name, address in addresses.items()
    ]


def test_a_phone_is_shown_the_home_networks_address_as_a_qr_code(monkeypatch, capsys):
    found = adapters(
        lo="127.0.0.1", docker0="172.17.0.1", v6=("fe80::1", 0, 2), wlan0="192.168.1.5"
    )
    monkeypatch.setattr(ifaddr, "get_adapters", found)
    segno.make_qr("http://192.168.1.5:8052/").terminal(compact=True, border=2)
    code = capsys.readouterr().out
    announce("0.0.0.0", 8052)
    assert capsys.readouterr().out == (
        "Upcard is at http://127.0.0.1:8052/\n"
        "On a phone in the same network, scan this or open http://192.168.1.5:8052/\n"
        f"{code}"
        "If that does not open, try http://172.17.0.1:8052/\n"
        "Press Ctrl-C to stop.\n"
    )


def test_a_computer_without_a_network_says_so(monkeypatch, capsys):
    monkeypatch.setattr(ifaddr, "get_adapters", adapters(lo="127.0.0.1"))
    announce("0.0.0.0", 8052)
    assert "on no network" in capsys.readouterr().out


def test_the_game_is_served_and_ctrl_c_is_obeyed_while_the_solver_loads(endless_load):
    with running("--port", "0", "--no-browser", env=endless_load) as process:
        url = httpx2.URL(process.stdout.readline().split()[-1])
        assert process.stderr.readline() == "importing wasmtime\n"  # unasked, and after listening
        question = HTTPConnection(url.host, url.port, timeout=TIMEOUT)
        question.request("POST", "/api/solve", '{"game": "klondike", "deal": 7}')
        assert httpx2.get(url, trust_env=False).status_code == 200
        process.send_signal(signal.SIGINT)
        with closing(question):
            assert question.getresponse().status == 503
        _, errors = process.communicate(timeout=TIMEOUT)
        assert (process.returncode, errors) == (0, "")
