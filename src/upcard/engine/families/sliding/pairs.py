"""Rows from which pairs that touch leave, and that close up, as in Monte Carlo."""

from ...model.cards import INDEX, Card
from ...model.errors import IllegalMoveError
from ...model.move import Move
from ...model.piles import STOCK, Pile, Transfer
from ...model.position import Position
from ...rules.redeal import no_change
from ...rules.refusals import not_a_place
from ...rules.stock import Stock
from .places import SlidingRules

_MOST_TO_FINISH = 4  # cards


class _Closing(Stock):
    """Closes the gaps in reading order, and fills up the places."""

    piles = (STOCK,)

    def __init__(self, table: tuple[Pile, ...]) -> None:
        self._table = table

    def deed(self, position: Position) -> str:
        return "close"

    def refusal(self, position: Position) -> IllegalMoveError | None:
        piles = position.piles
        has_gap = () in piles and (position.stock or any(piles[piles.index(()) :]))
        return None if has_gap else no_change()

    def transfers(self, position: Position) -> list[Transfer]:
        sources = [pile for pile in self._table if position.piles[pile.index]]
        pairs = zip(sources + [STOCK] * len(position.stock), self._table)
        return [Transfer(source, 1, place) for source, place in pairs if source is not place]

    def facts(self, position: Position) -> dict[str, object]:
        turns_back = not position.stock and self.refusal(position) is None
        return {"turnsBack": turns_back, "gathers": self.deed(position)}


class TouchingRules(SlidingRules):
    def own_stock(self) -> Stock:
        return _Closing(self.table)

    def touch(self, one: int, other: int) -> bool:
        """At a side or a corner."""
        width = self.width
        return abs(one // width - other // width) < 2 and abs(one % width - other % width) < 2

    def closed(self, position: Position) -> Position:
        """With the gaps closed, and no card dealt."""
        stock, waste, piles, face_down, foundations, redeals = position
        piles = tuple([cards for cards in piles if cards]) + ((),) * piles.count(())
        return Position(stock, waste, piles, face_down, foundations, redeals)

    def is_written_first(self, card: Card, other: Card) -> bool:
        return INDEX[card] < INDEX[other]

    def why_not_dropped(self, position: Position, move: Move) -> IllegalMoveError | None:
        source, _, target = move
        card = source.cards(position)[0]
        if target.is_foundation:
            return self.why_not_tapped(position, source, 1)
        if target is source or not self.movable(position, target):
            return not_a_place(card)
        other = target.cards(position)[0]
        if card[0] != other[0]:
            message = f"{card} and {other} are not of one rank"
            return IllegalMoveError(message, "other_rank", card=card, on=other)
        if not self.touch(source.index, target.index):
            return IllegalMoveError(
                f"{card} and {other} do not touch", "apart", card=card, on=other
            )
        return None

    def could_go(self, source: Pile, target: Pile) -> bool:
        return not target.is_foundation and self.touch(source.index, target.index)

    def tries(self, position: Position) -> list[Move]:
        of_rank: dict[str, list[tuple[Pile, Card]]] = {}
        found: list[Move] = []
        for pile, cards in zip(self.table, position.piles):
            for card in cards:
                earlier = of_rank.setdefault(card[0], [])
                found += [
                    (pile, 1, place) if self.is_written_first(card, other) else (place, 1, pile)
                    for place, other in earlier
                    if self.touch(pile.index, place.index)
                ]
                earlier.append((pile, card))
        return found

    def tap_costs(self, position: Position, moves: list[Move]) -> list[int | None]:
        """A pair takes two taps."""
        return [None] * len(moves)

    def may_finish(self, position: Position) -> bool:
        left = self.cards_to_do() - self.cards_done(position)
        return left <= _MOST_TO_FINISH and not position.stock

    def own_reason(self, position: Position, move: Move) -> tuple[str, Card] | None:
        return "same_rank", ""

    def why_not_tapped(self, position: Position, pile: Pile, count: int) -> IllegalMoveError:
        card = pile.cards(position)[0]
        message = f"{card} leaves only with a card of its rank that touches it"
        return IllegalMoveError(message, "needs_touching", card=card)


RULES = TouchingRules
