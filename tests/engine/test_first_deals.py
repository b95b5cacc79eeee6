import pytest
from sweep import sample

from upcard import Game
from upcard.engine.catalogue import GAMES
from upcard.engine.game.hints import autoplay, hint
from upcard.solver.hints import best_hint


@pytest.mark.parametrize(
    "kind", sample([kind for kind in GAMES if kind.first_deal], 6), ids=lambda kind: kind.name
)
def test_a_newcomer_who_follows_the_hints_wins_the_first_deal(kind):
    # The quick hints stand in while the search loads, but hardly ever win Mrs. Mop.
    for hints in (best_hint,) if kind.name == "mrs-mop" else (best_hint, hint):
        game = Game(kind.name, deal=kind.first_deal)
        for move in autoplay(game.rules, game.position, hints):
            game.play(move)
        assert game.won
        game.undo()
        assert game.finish(), "a game that is as good as won finishes"
