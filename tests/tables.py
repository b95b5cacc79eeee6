"""For tables that a test writes out by hand."""

from collections import Counter

import pytest

from upcard import IllegalMoveError
from upcard.engine.model.cards import DECK


def suit(letter):
    """From the ace up."""
    return [card for card in DECK if card[1] == letter]


def rest_of(*parts, packs=1):
    """The pack in order, without the cards that these strings list."""
    return list((Counter(DECK * packs) - Counter(" ".join(parts).split())).elements())


def codes(game, moves):
    """Why each move is refused."""
    found = []
    for move in moves.split():
        with pytest.raises(IllegalMoveError) as caught:
            game.play(move)
        found.append(caught.value.code)
    return " ".join(found)
