"""The page's MicroPython gives the same answers as CPython."""

import json
import subprocess
from pathlib import Path

import pytest
import transcripts
from samples import HOUSE_KINDS, KINDS, ROOT, play_seeded, vectors
from sweep import sample

from upcard.engine.catalogue import GAMES
from upcard.engine.game import Game
from upcard.engine.model.deals import LAST_DEAL

# The tuned games with every option, and the others as they are usually played.
USUAL = [kind for kind in KINDS if "redeal" in kind]
USUAL += [{"game": game.name} for game in GAMES if game.tuned not in ("klondike", "osmosis")]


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


@pytest.mark.parametrize("family", sorted({game.family for game in GAMES}))
def test_seeded_games_have_the_same_views_hints_and_finishes(family):
    games = [Game(**kind, deal=LAST_DEAL - n) for n, kind in enumerate(USUAL + HOUSE_KINDS[:3])]
    own = sample([game for game in games if game.rules.family == family], 6)
    played = [play_seeded(game, 1, moves=27, care=0.5) for game in own]
    assert_same_on_both(transcripts.some_positions, [json.dumps(g.to_record()) for g in played])


def test_redeals_of_the_columns_are_the_same():
    games = [Game(name, deal=9) for name in ("la-belle-lucie", "cruel")]
    played = [play_seeded(game, 1, moves=45, care=1) for game in games]
    assert all("D" in game.moves for game in played)
    assert_same_on_both(transcripts.some_positions, [json.dumps(g.to_record()) for g in played])


def test_won_games_have_the_same_views_hints_and_finishes():
    assert_same_on_both(transcripts.some_positions, list(map(json.dumps, vectors("wins"))))


def test_hard_endings_have_the_same_finishes():
    assert_same_on_both(transcripts.last_position, list(map(json.dumps, vectors("endings"))))
