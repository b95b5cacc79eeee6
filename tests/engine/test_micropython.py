"""The page's MicroPython gives the same answers as CPython."""

import json
import subprocess
from pathlib import Path

import pytest
import transcripts
from samples import KINDS, ROOT, kind_name, play_seeded, vectors

from upcard import Game


def assert_same_on_both(function, texts):
    source = ROOT / "src"
    files = {
        path.relative_to(source).as_posix(): path.read_text(encoding="utf-8")
        for path in (source / "upcard" / "engine").rglob("*.py")
    }
    files["upcard/__init__.py"] = ""
    files["transcripts.py"] = Path(transcripts.__file__).read_text(encoding="utf-8")
    calls = [[function.__name__, text] for text in texts]
    node = subprocess.run(
        ["node", Path(__file__).with_name("micropython.mjs")],
        input=json.dumps({"files": files, "module": "transcripts", "calls": calls}),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert node.returncode == 0, node.stderr[-2000:]
    for text, answer in zip(texts, json.loads(node.stdout), strict=True):
        steps = zip(json.loads(answer), json.loads(function(text)), strict=True)
        for step, (on_micropython, on_cpython) in enumerate(steps):
            assert on_micropython == on_cpython, f"step {step} of {text}"


@pytest.mark.parametrize("kind", KINDS, ids=kind_name)
def test_seeded_games_have_the_same_views_hints_and_finishes(kind):
    games = [
        play_seeded(Game(**kind, deal=deal), deal, moves=moves, care=care)
        for deal, moves, care in ((2, 70, 0.9), (4294967295, 20, 0))
    ]
    assert_same_on_both(transcripts.every_position, [json.dumps(g.to_record()) for g in games])


def test_won_games_have_the_same_views_hints_and_finishes():
    assert_same_on_both(transcripts.every_position, list(map(json.dumps, vectors("wins"))))


def test_hard_endings_have_the_same_finishes():
    assert_same_on_both(transcripts.last_position, list(map(json.dumps, vectors("endings"))))
