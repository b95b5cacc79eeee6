"""FreeCell: eight open columns built down in alternating colours, and cells that hold a card each.

A position keeps the cells after the columns, as piles of no card or one.
"""

from ...cards import FOUNDATION, RANK, RANKS, SUITS, Card, Move, to_foundation
from ...errors import IllegalMoveError
from ...foundations import FIT_ON, foundation_for, is_needless, not_next
from ...piles import Pile, dealt_in_rows, numbered
from ...position import Position, lift, with_foundation, with_pile
from ...rules import CARD_PATTERN, Rules, already_there, covered, misfit, out_of_reach

COLUMNS = 8


def sequence_length(pile: tuple[Card, ...]) -> int:
    """How many of a pile's top cards go down in alternating colours."""
    first = len(pile) - 1
    while first > 0 and pile[first] in FIT_ON[pile[first - 1]]:
        first -= 1
    return len(pile) - max(first, 0)


def spare_room(position: Position, target: int) -> tuple[int, int]:
    """The free cells, and the empty columns other than the target."""
    piles = position.piles
    return piles[COLUMNS:].count(()), piles[:COLUMNS].count(()) - (0 if piles[target] else 1)


def most_at_once(cells: int, columns: int) -> int:
    return (cells + 1) << columns


class FreeCell(Rules):
    name = "freecell"
    move_pattern = f"{CARD_PATTERN}-([F1-8]|C[1-4]?)"
    move_examples = "AS-F, 7H-3 or 7H-C2"

    def __init__(self, deck: tuple[Card, ...], cells: int) -> None:
        self.cells = numbered("cell", cells, prefix="C", first=COLUMNS)
        foundations = numbered("foundation", 4, prefix="F", mark="A")
        super().__init__(
            deck, {"cells": cells}, self.cells + foundations + numbered("column", COLUMNS)
        )

    @classmethod
    def numbered_deck(cls, deal: int, options: dict[str, object]) -> tuple[Card, ...]:
        """Microsoft's deals, which every FreeCell player and solver uses."""
        pack = [rank + suit for rank in RANKS for suit in SUITS]
        state, high, deck = deal, 32768 if deal >= 2**31 else 0, []
        while pack:
            state = (state * 214013 + 2531011) % 2**31
            index = ((state >> 16) + high) % len(pack)
            deck.append(pack[index])
            pack[index] = pack[-1]
            pack.pop()
        return tuple(deck)

    def deal(self) -> Position:
        piles = dealt_in_rows(self.deck, COLUMNS) + ((),) * len(self.cells)
        return Position((), (), piles, (0,) * len(piles), ((),) * 4, 0)

    def movable(self, position: Position, pile: Pile) -> int:
        return 0 if pile.is_foundation else sequence_length(position.piles[pile.index])

    def home(self, position: Position, card: Card) -> int | None:
        return foundation_for(position, card)

    def card_moves(self, position: Position) -> list[Move]:
        piles, moves = position.piles, []
        counts: dict[Card, int] = {}  # how many cards go with each that can be picked up
        for index, pile in enumerate(piles):
            for count in range(1, sequence_length(pile) + 1):
                counts[pile[-count]] = count
            if pile and foundation_for(position, pile[-1]) is not None:
                moves.append(to_foundation(pile[-1]))
            if pile and index < COLUMNS:
                moves += [pile[-1] + "-" + cell.id for cell in self.cells if not piles[cell.index]]
        for index, pile in enumerate(piles[:COLUMNS]):
            for card in FIT_ON[pile[-1]] if pile else sorted(counts):
                if card in counts and counts[card] <= most_at_once(*spare_room(position, index)):
                    moves.append(card + "-" + "12345678"[index])
        return moves

    def spelt_out(self, position: Position, move: Move) -> Move:
        if move[3:] != "C":
            return move
        free = [cell for cell in self.cells if not position.piles[cell.index]]
        return move[:3] + (free or self.cells)[0].id

    def move_card(self, position: Position, move: Move) -> Position:
        card, place = move[:2], move[3:]
        source, cards = _pick_up(position, card)
        rest = lift(position, source, len(position.piles[source]) - len(cards))
        if place == FOUNDATION:
            slot = foundation_for(position, card)
            if len(cards) > 1:
                raise covered(card, cards[-1])
            if slot is None:
                raise not_next(card)
            return with_foundation(rest, slot, rest.foundations[slot] + cards)
        target = self.pile_named.get(place)
        if target is None:
            raise IllegalMoveError(f"there is no cell {place[1:]}", "not_a_place", card=card)
        if target.kind == "cell":
            _check_cell(position, source, cards, target)
        else:
            _check_column(position, cards, target)
        return with_pile(rest, target.index, position.piles[target.index] + cards)

    def why_not_lifted(self, position: Position, pile: Pile, card: Card) -> IllegalMoveError:
        return out_of_reach(position, card) if pile.is_foundation else _not_a_sequence(card)

    def why_not_tapped(self, position: Position, pile: Pile, card: Card) -> IllegalMoveError:
        """If a column would take the sequence, it is too long."""
        cards, columns = _pick_up(position, card)[1], position.piles[:COLUMNS]
        fits = [n for n, column in enumerate(columns) if column and card in FIT_ON[column[-1]]]
        targets = fits + [n for n, column in enumerate(columns) if not column]
        if targets:
            return _too_long(position, cards, targets[0])
        return super().why_not_tapped(position, pile, card)

    def taps(self, position: Position, legal: list[Move]) -> dict[str, Move]:
        """A foundation, a card that it fits on, a cell, or an empty column, in that order."""
        piles = position.piles
        best: dict[Card, tuple[int, Move]] = {}
        heads = [column[0] for column in piles[:COLUMNS] if column]
        for move in legal:
            card = move[:2]
            target = self.pile_named.get(move[3:])
            if target is None:
                cost = 0
            elif target.kind == "cell":
                cost = 16
            elif piles[target.index]:  # best where it buries no low card
                cost = 14 - min([RANK[under] for under in piles[target.index]])
            elif card in heads:
                continue  # from one empty column to another
            else:  # which is where a king belongs
                cost = 15 if card[0] == "K" else 17
            if card not in best or cost < best[card][0]:
                best[card] = (cost, move)
        return {card: move for card, (_, move) in best.items()}

    def automatic_move(self, position: Position) -> Move | None:
        for pile in position.piles:
            fits = pile and foundation_for(position, pile[-1]) is not None
            if fits and is_needless(position, pile[-1], cards_come_back=False):
                return to_foundation(pile[-1])
        return None

    def points(self, before: Position, move: Move, after: Position) -> int:
        return 10 if move[3] == FOUNDATION else 0


def _pick_up(position: Position, card: Card) -> tuple[int, tuple[Card, ...]]:
    """The pile that holds a card, and the sequence that the card heads."""
    for index, pile in enumerate(position.piles):
        if card in pile:
            cards = pile[pile.index(card) :]
            if sequence_length(cards) < len(cards):
                raise _not_a_sequence(card)
            return index, cards
    raise out_of_reach(position, card)


def _check_cell(position: Position, source: int, cards: tuple[Card, ...], cell: Pile) -> None:
    card, held = cards[0], position.piles[cell.index]
    if source >= COLUMNS:
        raise IllegalMoveError(f"{card} is already in a cell", "cell_to_cell", card=card)
    if held:
        raise IllegalMoveError(f"cell {cell.id[1:]} holds {held[0]}", "cell_taken", card=card)
    if len(cards) > 1:
        raise IllegalMoveError("a cell holds only one card", "one_card_to_a_cell", card=card)


def _check_column(position: Position, cards: tuple[Card, ...], column: Pile) -> None:
    card, pile = cards[0], position.piles[column.index]
    if card in pile:
        raise already_there(card, column.id)
    if pile and card not in FIT_ON[pile[-1]]:
        raise misfit(card, pile[-1])
    if len(cards) > most_at_once(*spare_room(position, column.index)):
        raise _too_long(position, cards, column.index)


def _not_a_sequence(card: Card) -> IllegalMoveError:
    message = f"the cards on {card} do not go down in alternating colours"
    return IllegalMoveError(message, "not_a_sequence", card=card)


def _too_long(position: Position, cards: tuple[Card, ...], target: int) -> IllegalMoveError:
    cells, columns = spare_room(position, target)
    most, count = most_at_once(cells, columns), len(cards)
    message = (
        f"{cards[0]} heads {count} cards, and only {most} can move at once "
        f"(free cells: {cells}, other empty columns: {columns})"
    )
    return IllegalMoveError(
        message, "too_long", card=cards[0], count=count, most=most, cells=cells, columns=columns
    )
