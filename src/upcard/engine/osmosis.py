"""Osmosis, Peek and Bridesmaids: a rank may go to a row once the row above holds it."""

from .cards import FOUNDATION, RANK, SUIT, Card, Move, card_of, to_foundation
from .errors import IllegalMoveError
from .position import Position, lift, lift_from_waste, top_cards, with_foundation
from .rules import Rules, out_of_reach

NEEDS_BASE_RANK = "needs_base_rank"
NEEDS_RANK_ABOVE = "needs_rank_above"


def row_for(position: Position, card: Card) -> int:
    """The foundation of this card's suit, or the next empty one."""
    row = 0
    while position.foundations[row] and SUIT[position.foundations[row][0]] != SUIT[card]:
        row += 1
    return row


def refusal(position: Position, card: Card) -> tuple[str, str] | None:
    """Why the foundations do not take this card, with the rank at issue; None if they do."""
    rows = position.foundations
    row = row_for(position, card)
    if not rows[row]:
        base = rows[0][0]
        return None if RANK[card] == RANK[base] else (NEEDS_BASE_RANK, base[0])
    if row == 0 or card_of(RANK[card], SUIT[rows[row - 1][0]]) in rows[row - 1]:
        return None
    return (NEEDS_RANK_ABOVE, card[0])


class Osmosis(Rules):
    name = "osmosis"
    family = "osmosis"
    draws: tuple[int, ...] = (3, 1)
    redeals: tuple[str, ...] = ("keep", "shuffle")
    reserves = 4
    hidden_in_reserve = 3

    def deal(self) -> Position:
        count = self.reserves
        dealt = 4 * count
        piles = tuple(
            tuple(self.deck[index] for index in range(pile, dealt, count)) for pile in range(count)
        )
        face_down = (self.hidden_in_reserve,) * count
        rows = ((self.deck[dealt],), (), (), ())
        return Position(self.deck[dealt + 1 :], (), piles, face_down, rows, 0)

    def home(self, position: Position, card: Card) -> int | None:
        return row_for(position, card)

    def card_moves(self, position: Position) -> list[Move]:
        return [to_foundation(card) for card in top_cards(position) if not refusal(position, card)]

    def move_card(self, position: Position, card: Card, place: str) -> Position:
        if place != FOUNDATION:
            raise IllegalMoveError(f"in {self.name}, cards go only to a foundation")
        rest = _pick_up(position, card)
        refused = refusal(position, card)
        if refused:
            reason, rank = refused
            if reason == NEEDS_BASE_RANK:
                raise IllegalMoveError(f"{card} needs its row started with {rank}{SUIT[card]}")
            raise IllegalMoveError(f"{card} needs its rank in the row above")
        row = row_for(position, card)
        return with_foundation(rest, row, rest.foundations[row] + (card,))

    def refusals(self, position: Position) -> dict[Card, tuple[str, str]]:
        found = {card: refusal(position, card) for card in top_cards(position)}
        return {card: refused for card, refused in found.items() if refused}


class Peek(Osmosis):
    name = "peek"
    hidden_in_reserve = 0


class Bridesmaids(Osmosis):
    name = "bridesmaids"
    draws = (3,)  # with draw 1, every deal wins
    redeals = ("keep",)
    reserves = 0


def _pick_up(position: Position, card: Card) -> Position:
    if position.waste and position.waste[-1] == card:
        return lift_from_waste(position)
    for reserve, pile in enumerate(position.piles):
        if pile and pile[-1] == card:
            return lift(position, reserve, len(pile) - 1)
    raise out_of_reach(position, card)
