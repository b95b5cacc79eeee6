"""What the first release offered programs still works. Its own code wrote the fixture."""

import inspect
import json
from operator import attrgetter

import pytest
from command import answers, upcard
from fastapi.testclient import TestClient
from samples import ROOT

import upcard as package
import upcard.solver as solver
from upcard.server import create_app

RELEASED = json.loads((ROOT / "tests/fixtures/release/0.1.json").read_text(encoding="utf-8"))


def test_the_python_api_takes_the_same_arguments():
    assert set(RELEASED["names"]) <= set(package.__all__)
    for name, released in RELEASED["signatures"].items():
        now = inspect.signature(attrgetter(name)(package)).parameters
        for argument, (kind, default) in released.items():
            if name == "Game" and argument in ("draw", "redeal"):
                continue  # among its options, and tried below
            found = now[argument]
            assert found.kind.name == kind, (name, argument)
            assert (None if found.default is found.empty else found.default) == default
        added = [now[argument] for argument in now if argument not in released]
        assert all(new.default is not new.empty or new.kind is new.VAR_KEYWORD for new in added)
    record = package.Game("peek", deal=1, draw=1, redeal="shuffle").to_record()
    assert (record["version"], record["draw"], record["redeal"]) == (1, 1, "shuffle")
    assert package.Game(deal=1, draw=None, redeal=None).to_record()["draw"] == 1
    assert list(package.Game(deal=1).position._fields) == RELEASED["position"]
    solution = solver.solve(package.Game("osmosis", deal=2))
    assert all(hasattr(solution, field) for field in RELEASED["solution"])


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_each_command_keeps_its_flags(command):
    listed = upcard(command, "--help").stdout.replace(",", " ").split()
    assert set(RELEASED["flags"][command]) <= set(listed)


@pytest.mark.parametrize("run", RELEASED["runs"], ids=lambda run: run["arguments"][0])
def test_each_command_gives_the_same_answers(run):
    found = answers(upcard(*run["arguments"], stdin=run["stdin"]))
    for now, released in zip(found, run["answers"], strict=True):
        assert set(run["fields"]) <= set(now)
        assert {field: now[field] for field in released} == released


def test_every_route_is_still_there():
    paths = TestClient(create_app()).get("/api/openapi.json").json()["paths"]
    for path, methods in RELEASED["routes"].items():
        assert set(methods) <= set(paths[path]), path
