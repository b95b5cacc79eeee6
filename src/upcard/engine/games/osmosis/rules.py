"""Osmosis, Peek and Bridesmaids: a rank may go to a row once the row above holds it."""

from ...cards import FOUNDATION, RANK, RANKS, SUIT, Card, Move, card_of, to_foundation
from ...errors import IllegalMoveError
from ...piles import Pile, dealt_in_rows, numbered
from ...position import Position, lift, lift_from_waste, top_cards, with_foundation
from ...rules import out_of_reach
from ...stock import StockRules

ROWS = 4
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


class Osmosis(StockRules):
    name = "osmosis"
    reserves = 4
    hidden_in_reserve = 3

    def __init__(self, deck: tuple[Card, ...], draw: int, redeal: str = "keep") -> None:
        piles = numbered("row", ROWS, prefix="F") + numbered("reserve", self.reserves)
        super().__init__(deck, {"draw": draw, "redeal": redeal}, piles)

    def deal(self) -> Position:
        count = self.reserves
        dealt = 4 * count
        piles = dealt_in_rows(self.deck[:dealt], count)
        face_down = (self.hidden_in_reserve,) * count
        rows = ((self.deck[dealt],), (), (), ())
        return Position(self.deck[dealt + 1 :], (), piles, face_down, rows, 0)

    def home(self, position: Position, card: Card) -> int | None:
        return row_for(position, card)

    def card_moves(self, position: Position) -> list[Move]:
        return [to_foundation(card) for card in top_cards(position) if not refusal(position, card)]

    def move_card(self, position: Position, move: Move) -> Position:
        card = move[:2]
        if move[3:] != FOUNDATION:
            message = f"in {self.name}, cards go only to a foundation"
            raise IllegalMoveError(message, "not_a_place", card=card)
        rest = _pick_up(position, card)
        if refusal(position, card):
            raise _refused(position, card)
        row = row_for(position, card)
        return with_foundation(rest, row, rest.foundations[row] + (card,))

    def why_not_tapped(self, position: Position, pile: Pile, card: Card) -> IllegalMoveError:
        return _refused(position, card)

    def may_finish(self, position: Position) -> bool:
        return bool(position.foundations[-1]) or not any(position.piles)

    def pile_facts(self, position: Position, pile: Pile) -> dict[str, object]:
        """Each rank has its own step along every row, so the rank above is straight above."""
        if not pile.is_foundation:
            return super().pile_facts(position, pile)
        rows, row = position.foundations, pile.index
        held = [card[0] for card in rows[row]]
        above = [card[0] for card in rows[row - 1]] if row else list(RANKS)
        base = rows[0][0][0]
        takes = [rank for rank in RANKS if rank in above and rank not in held]
        return {
            "mark": base,
            "ranks": RANKS,
            "steps": [RANKS.index(rank) for rank in held],
            "takes": takes if held else [base] if above else [],
        }


class Peek(Osmosis):
    name = "peek"
    hidden_in_reserve = 0


class Bridesmaids(Osmosis):
    name = "bridesmaids"
    reserves = 0


def _refused(position: Position, card: Card) -> IllegalMoveError:
    if position.foundations[row_for(position, card)]:
        message = f"{card} needs its rank in the row above"
        return IllegalMoveError(message, NEEDS_RANK_ABOVE, card=card, rank=card[0])
    base = position.foundations[0][0][0]
    message = f"{card} needs its row started with {base}{SUIT[card]}"
    return IllegalMoveError(message, NEEDS_BASE_RANK, card=card, rank=base)


def _pick_up(position: Position, card: Card) -> Position:
    if position.waste and position.waste[-1] == card:
        return lift_from_waste(position)
    for reserve, pile in enumerate(position.piles):
        if pile and pile[-1] == card:
            return lift(position, reserve, len(pile) - 1)
    raise out_of_reach(position, card)
