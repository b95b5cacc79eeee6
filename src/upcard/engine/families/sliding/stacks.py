"""A line of piles that go on each other and close up, as in Accordion."""

from ...model.cards import Card
from ...model.errors import IllegalMoveError
from ...model.move import Move
from ...model.piles import Pile, Transfer
from ...model.position import Position, replaced
from ...rules.refusals import not_a_place
from .places import SlidingRules

_MOST_TO_FINISH = 3  # piles


def match(card: Card, other: Card) -> bool:
    return card[0] == other[0] or card[1] == other[1]


class StackRules(SlidingRules):
    """A move picks up a pile by its top card, and the rest come along."""

    homes = 0

    def cards_done(self, position: Position) -> int:
        return position.piles.count(())

    def cards_to_do(self) -> int:
        return len(self.table) - 1

    def is_won(self, position: Position) -> bool:
        return not position.piles[1]

    def why_not_dropped(self, position: Position, move: Move) -> IllegalMoveError | None:
        source, _, target = move
        card, reach = source.cards(position)[-1], self.declared.reach
        if target.kind != "place":
            return not_a_place(card)
        if source.index - target.index not in reach:
            message = f"{card} goes only {' or '.join(map(str, reach))} places to its left"
            return IllegalMoveError(message, "out_of_reach", card=card)
        top = target.cards(position)[-1]
        if match(card, top):
            return None
        message = f"{card} and {top} share neither suit nor rank"
        return IllegalMoveError(message, "no_match", card=card, on=top)

    def could_go(self, source: Pile, target: Pile) -> bool:
        return source.index - target.index in self.declared.reach

    def tries(self, position: Position) -> list[Move]:
        tops, table = [cards[-1] for cards in position.piles if cards], self.table
        found: list[Move] = []
        for far in self.declared.reach:
            for at, (onto, card) in enumerate(zip(tops, tops[far:])):
                if card[0] == onto[0] or card[1] == onto[1]:  # `match`, which is slow to call
                    found.append((table[at + far], 1, table[at]))
        return found

    def after(self, position: Position, move: Move, log: list[Transfer] | None = None) -> Position:
        """Searches make many moves, and need no list of every pile that closes up."""
        if log is not None:
            return super().after(position, move, log)
        stock, waste, piles, face_down, foundations, redeals = position
        at, onto = move[0].index, move[2].index
        piles = replaced(piles[:at], onto, piles[onto] + piles[at]) + piles[at + 1 :] + ((),)
        return Position(stock, waste, piles, face_down, foundations, redeals)

    def shifts(self, position: Position, move: Move) -> list[Transfer]:
        return [Transfer(move[0], len(move[0].cards(position)), move[2])]

    def settled(self, position: Position, set_off: list[Transfer]) -> Position:
        stock, waste, piles, face_down, foundations, redeals = position
        line = [pile for pile in self.table if piles[pile.index]]
        set_off += [
            Transfer(pile, len(piles[pile.index]), place)
            for pile, place in zip(line, self.table)
            if pile is not place
        ]
        piles = tuple([piles[pile.index] for pile in line]) + ((),) * piles.count(())
        return Position(stock, waste, piles, face_down, foundations, redeals)

    def tap_costs(self, position: Position, moves: list[Move]) -> list[int | None]:
        """Between a pile's two moves, the player chooses."""
        sources = [move[0] for move in moves]
        return [None if sources.count(source) > 1 else 0 for source in sources]

    def may_finish(self, position: Position) -> bool:
        return not position.piles[_MOST_TO_FINISH]

    def pile_facts(self, position: Position, pile: Pile) -> dict[str, object]:
        return {"movesWhole": True} if pile.cards(position)[1:] else {}

    def own_reason(self, position: Position, move: Move) -> tuple[str, Card] | None:
        return "stacks", ""

    def why_not_tapped(self, position: Position, pile: Pile, count: int) -> IllegalMoveError:
        card = pile.cards(position)[-1]
        message = f"no pile in reach shares a suit or a rank with {card}"
        return IllegalMoveError(message, "no_match_in_reach", card=card)


RULES = StackRules
