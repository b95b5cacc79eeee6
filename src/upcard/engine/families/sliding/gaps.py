"""Rows that are put in order through the gaps that the aces leave, as in Gaps."""

from ...model.cards import DECK, KING, RANK, Card
from ...model.deals import redeal_seed
from ...model.errors import IllegalMoveError
from ...model.move import Move
from ...model.piles import Pile, Transfer
from ...model.position import Position
from ...rules.redeal import Redeal, dealt_again
from ...rules.refusals import not_a_place
from ...rules.stock import Stock
from .places import SlidingRules

ACES, TWOS = [tuple([card for card in DECK if card[0] == rank]) for rank in "A2"]
NEXT = {card: DECK[index + 1] for index, card in enumerate(DECK) if RANK[card] != KING}
BEFORE = {after: card for card, after in NEXT.items()}
IN_A_ROW = KING - 1


def in_order(piles: tuple[tuple[Card, ...], ...]) -> list[int]:
    """How many cards of each row are in order from a two at its start."""
    counts = []
    for start in range(0, len(piles), KING):
        count, due = 0, piles[start][0] if piles[start] and piles[start][0] in TWOS else None
        while due and piles[start + count] == (due,):
            count, due = count + 1, NEXT.get(due)
        counts.append(count)
    return counts


class _Shuffle(Redeal):
    def transfers(self, position: Position) -> list[Transfer]:
        """The aces are shuffled in only to say where the gaps fall, so they stay where they are."""
        kept = in_order(position.piles)
        loose = [pile for pile in self.table if pile.index % KING >= kept[pile.index // KING]]
        order, count = self.shuffled(position, len(loose)), len(loose) - len(ACES)
        return dealt_again(
            [(pile, pile.cards(position)) for pile in loose],
            tuple([index for index in order if index < count]),
            [(pile, int(index < count)) for pile, index in zip(loose, order)],
        )


class GapRules(SlidingRules):
    def own_stock(self) -> Stock:
        for pile in self.table:
            pile.mark = None if pile.index % KING else "2"
        most = self.declared.redeals
        return _Shuffle(self.table, most, redeal_seed(self.deck)) if most else Stock()

    def deal(self) -> Position:
        piles = tuple([() if card in ACES else (card,) for card in self.deck])
        return Position((), (), piles, (0,) * len(piles), (ACES,), 0)

    def cards_done(self, position: Position) -> int:
        return sum(in_order(position.piles))

    def cards_to_do(self) -> int:
        return IN_A_ROW * len(TWOS)

    def is_won(self, position: Position) -> bool:
        return not position.piles[-1] and self.cards_done(position) == self.cards_to_do()

    def wanted(self, position: Position, gap: int) -> tuple[Card, ...]:
        """The cards that a gap takes."""
        if not gap % KING:
            return TWOS
        left = position.piles[gap - 1]
        return (NEXT[left[0]],) if left and left[0] in NEXT else ()

    def why_not_dropped(self, position: Position, move: Move) -> IllegalMoveError | None:
        source, _, target = move
        card = source.cards(position)[0]
        if target.kind != "place":
            return not_a_place(card)
        if position.piles[target.index]:
            return IllegalMoveError(f"{card} moves only to a gap", "needs_gap", card=card)
        if card in self.wanted(position, target.index):
            return None
        return self.why_empty(position, target)

    def why_empty(self, position: Position, pile: Pile) -> IllegalMoveError:
        if pile.kind != "place" or position.piles[pile.index]:
            return super().why_empty(position, pile)
        wanted = self.wanted(position, pile.index)
        if wanted[1:]:
            return IllegalMoveError("a row starts only with a two", "needs_two")
        if wanted:
            return IllegalMoveError(f"that gap takes only {wanted[0]}", "gap_takes", next=wanted[0])
        if position.piles[pile.index - 1]:
            return IllegalMoveError("nothing goes after a king", "after_king")
        return IllegalMoveError("nothing goes after a gap", "after_gap")

    def could_go(self, source: Pile, target: Pile) -> bool:
        return not target.is_foundation

    def tries(self, position: Position) -> list[Move]:
        piles, table = position.piles, self.table
        return [
            (table[piles.index((card,))], 1, gap)
            for gap in table
            if not piles[gap.index]
            for card in self.wanted(position, gap.index)
        ]

    def tap_costs(self, position: Position, moves: list[Move]) -> list[int | None]:
        """A two goes to the row that has most of its suit in place. A drag takes it off a run."""
        costs: list[int | None] = []
        for source, _, target in moves:
            suit = position.piles[source.index][0][1]
            here, there = [_in_place(position, pile.index, suit) for pile in (source, target)]
            costs.append(None if not source.index % KING and here > there else -there)
        return costs

    def may_finish(self, position: Position) -> bool:
        return self.cards_done(position) >= self.cards_to_do() - KING

    def pile_facts(self, position: Position, pile: Pile) -> dict[str, object]:
        if pile.kind != "place":
            return super().pile_facts(position, pile)
        if not position.piles[pile.index]:
            return {"wants": self.wanted(position, pile.index)}
        start = pile.index - pile.index % KING
        is_kept = pile.index - start < in_order(position.piles[start : start + KING])[0]
        return {"inOrder": True} if is_kept else {}

    def own_reason(self, position: Position, move: Move) -> tuple[str, Card] | None:
        after = self.after(position, move)
        if self.cards_done(after) > self.cards_done(position):
            return "in_order", ""
        wanted = self.wanted(after, move[0].index)
        return ("opens_gap", wanted[0]) if len(wanted) == 1 else ("fills_gap", "")

    def why_not_tapped(self, position: Position, pile: Pile, count: int) -> IllegalMoveError:
        card = pile.cards(position)[0]
        if card in TWOS:
            return IllegalMoveError("no row starts with a gap", "no_row_free", card=card)
        message = f"{card} needs a gap after {BEFORE[card]}"
        return IllegalMoveError(message, "needs_gap_after", card=card, after=BEFORE[card])


def _in_place(position: Position, start: int, suit: str) -> int:
    """How many cards lie where they would if a two of this suit began the row from here."""
    first, row = DECK.index("2" + suit), position.piles[start + 1 : start + IN_A_ROW]
    pairs = zip(row, DECK[first + 1 : first + IN_A_ROW])
    return len([card for cards, card in pairs if cards == (card,)])


RULES = GapRules
