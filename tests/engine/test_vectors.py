"""Results made by programs independent of Upcard. tests/cli/test_replay.py has the positions."""

import pytest
from samples import vectors

from upcard import Game, IllegalMoveError
from upcard.engine.deals import SplitMix64, numbered_deck


def test_the_generator_is_splitmix64():
    assert SplitMix64(1234567).next() == 6457827717110365317


@pytest.mark.parametrize("vector", vectors("decks"), ids=lambda vector: vector["deal"])
def test_a_deal_number_means_its_deck(vector):
    assert list(numbered_deck(vector["deal"])) == vector["deck"]


@pytest.mark.parametrize("record", vectors("wins"), ids=lambda record: record["game"])
def test_a_won_game_is_won_by_its_last_move_and_then_allows_none(record):
    game = Game.from_record(record)
    assert game.won
    assert (game.legal_moves(), game.hint(), game.finish()) == ([], None, None)
    with pytest.raises(IllegalMoveError, match="already won"):
        game.play("KS-1")
    game.undo()
    assert not game.won


def test_endings_that_stall_plain_play_finish_by_themselves():
    for record in vectors("endings"):
        game = Game.from_record(record)
        for move in game.finish():
            game.play(move)
        assert game.won
