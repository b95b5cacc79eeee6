"""The compiled searches as files: their cache, their faults, and the platforms that build them."""

import gzip
import re
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest
from packaging.requirements import Requirement
from samples import ROOT

from upcard import Game
from upcard.solver import solve
from upcard.solver.encoding import encode, solver_name
from upcard.solver.runtime import machine
from upcard.solver.runtime.compiler.cache import sources_of
from upcard.solver.runtime.interface import PAUSED


def test_a_family_is_rebuilt_for_its_own_sources_and_the_shared_ones_alone():
    sources = set(sources_of("upcard.solver.prove.klondike.main"))
    wanted = {"prove.klondike.walk", "runtime.visited", "runtime.compiler.extension"}
    assert {f"upcard.solver.{name}" for name in wanted} <= sources
    assert not [name for name in sources if "osmosis" in name or "engine" in name]


def test_a_constant_in_a_package_counts_as_a_source():
    assert "upcard.solver.tables.clearing.__init__" in sources_of(
        "upcard.solver.prove.clearing.main"
    )


def test_every_family_is_a_small_download():
    sizes = [len(gzip.compress(file.read_bytes())) for file in machine.BUILT.glob("*.wasm")]
    assert len(sizes) >= 2
    assert max(sizes) < 40_000


@pytest.mark.parametrize("content", [b"", b"\0asm\1\0\0\0\1\x7f", None])
def test_a_damaged_solver_is_named_with_its_remedy(content, tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "BUILT", tmp_path)
    if content is not None:
        (tmp_path / "some.wasm").write_bytes(content)
    with pytest.raises(OSError, match=r"some\.wasm is missing or damaged: install Upcard again"):
        machine.program("some")


@pytest.mark.parametrize(
    ("name", "deal"), [("klondike", 1), ("bridesmaids", 1346), ("canfield", 3)]
)
def test_pauses_and_spare_memory_change_no_answer(name, deal):
    game = Game(name, deal=deal, draw=3)
    with machine.program(solver_name(game.rules, game.position)).machine() as search:
        search.ask(encode(game.rules, game.position), None, 20_000_000)
        while search.advance(7) == PAUSED:
            pass
        assert search.nodes() == solve(game).nodes > 1000


def test_threads_get_the_answers_of_one_thread():
    def answer(deal):
        solution = solve(Game(deal=deal, draw=3), nodes=20_000)
        return solution.nodes, solution.moves

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, range(1, 60))) == list(map(answer, range(1, 60)))


@pytest.mark.parametrize(
    ("system", "processor"),
    [("darwin", "x86_64"), ("darwin", "arm64"), ("linux", "x86_64"), ("win32", "AMD64")],
)
def test_each_platform_builds_with_one_numba_which_the_lock_agrees_on(system, processor):
    """The two files pin it by separate markers. scripts/check-wheels asks if it has wheels."""
    platform = {"sys_platform": system, "platform_machine": processor}

    def pins(lines):
        asked = [Requirement(line) for line in lines]
        asked = [each for each in asked if not each.marker or each.marker.evaluate(platform)]
        return [str(each.specifier) for each in asked if each.name == "numba"]

    locked = re.findall(r"(?m)^numba==.*", (ROOT / "requirements.lock").read_text())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [pin] = pins(project["optional-dependencies"]["build"])
    assert pins(locked) == [pin]
    assert not pins(project["dependencies"]), "an installed Upcard needs no compiler"
