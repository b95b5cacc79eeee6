"""Moves in which two cards leave together, written as 7H+6S."""

from ..model.cards import Card
from ..model.move import PAIR, Move, MoveText, Spelling, pair_of, parts_of
from ..model.piles import Pile, Transfer
from ..model.position import Position
from .base import Rules


class PairRules(Rules):
    """For a family that has such moves. Its `tries` pick up the card that is written first."""

    foundation: Pile

    def is_written_first(self, card: Card, other: Card) -> bool:
        raise NotImplementedError

    def is_pair(self, move: Move) -> bool:
        return PAIR in self.places and move[1] > 0 and not move[2].is_foundation

    def home(self, position: Position, card: Card) -> Pile:
        return self.foundation

    def shifts(self, position: Position, move: Move) -> list[Transfer]:
        if self.is_pair(move):
            return [Transfer(pile, 1, self.foundation) for pile in (move[0], move[2])]
        return [Transfer(*move)]

    def spelt_out(self, position: Position, text: MoveText) -> MoveText:
        parts = parts_of(text)
        is_upside_down = parts.partner and self.is_written_first(parts.partner, parts.card)
        return pair_of(parts.partner, parts.card) if is_upside_down else text

    def meant(self, position: Position, parts: Spelling) -> Move:
        if parts.place != PAIR:
            return super().meant(position, parts)
        source, count = self.find(position, parts.card)
        other, depth = self.find(position, parts.partner)
        if depth > 1 or other.is_foundation:
            raise self.why_not_lifted(position, other, parts.partner)
        return source, count, other

    def written(self, position: Position, move: Move) -> MoveText:
        if not self.is_pair(move):
            return super().written(position, move)
        return pair_of(move[0].cards(position)[-1], move[2].cards(position)[-1])
