"""Writes steps out as ordinary moves, putting back the stock turns and the hops between twins."""

from ...engine.cards import DRAW, RANK, RED, Card, Move, to_column, to_foundation
from ...engine.klondike import fits_column
from ...engine.position import Position
from ...engine.rules import Rules

Step = tuple[Card, bool]  # the card, and whether it goes to a foundation


def written(rules: Rules, position: Position, steps: list[Step]) -> list[Move]:
    moves: list[Move] = []

    def play(move: Move) -> None:
        nonlocal position
        position = rules.play(position, move)
        moves.append(move)

    for index, (card, up) in enumerate(steps):
        if card in position.stock or card in position.waste:
            while not position.waste or position.waste[-1] != card:
                play(DRAW)
        if not up:
            play(to_column(card, _best_column(position, card, steps[index + 1 :])))
            continue
        for pile in position.piles:
            if card in pile and pile[-1] != card:
                cover = pile[pile.index(card) + 1]
                play(to_column(cover, _best_column(position, cover, [])))
        play(to_foundation(card))
    return moves


def _best_column(position: Position, card: Card, later: list[Step]) -> int:
    """Of two parents, the one that stays longer, so that the card need not hop off it."""
    piles = position.piles
    columns = [column for column, pile in enumerate(piles) if fits_column(card, pile)]
    if len(columns) == 2 and piles[columns[0]]:
        for other, up in later:
            if up and RANK[other] == RANK[card] + 1 and RED[other] != RED[card]:
                return columns[other == piles[columns[0]][-1]]
    return columns[0]
