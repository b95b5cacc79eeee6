"""The one interpreter of every clearing game's declaration."""

from ...model.cards import ACE, KING, RANK, SUIT, Card
from ...model.errors import IllegalMoveError
from ...model.move import DRAW, FOUNDATION, PAIR, Move
from ...model.piles import OPEN_STOCK, Pile, Transfer, dealt_in_rows, numbered
from ...model.position import Position
from ...rules.game_type import GameType
from ...rules.pairs import PairRules
from ...rules.refusals import already_there, covered, not_a_place
from ...rules.stock import FoundationStock, RowStock, Stock, WasteStock
from . import Clearing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.game_type import Options

PAIR_TOTAL = 13


def aces_high(card: Card) -> int:
    return KING + 1 if RANK[card] == ACE else RANK[card]


class ClearingRules(PairRules):
    declared: Clearing

    def __init__(self, kind: GameType, options: "Options", deck: tuple[Card, ...]) -> None:
        super().__init__(kind, options, deck)
        declared = self.declared
        self.clears, self.covers = declared.clears, declared.covers()
        self.table = numbered("place" if declared.rows else "column", len(self.covers))
        [self.foundation] = numbered("foundation", 1, prefix="F")
        self.lay_table(self._stock(), (self.foundation,) + self.table)
        self.playable = (self.stock.piles if self.draw else ()) + self.table
        places = [FOUNDATION] + ([pile.id for pile in self.table] if declared.spaces else [])
        places += [PAIR] if self.clears == "pair" else []
        self.places = tuple(places + [DRAW] if self.stock.piles else places)
        self.move_examples = ("D, " if self.stock.piles else "") + (
            "KH-F or 7H+6S" if PAIR in places else "7H-F or 7H-3" if declared.spaces else "7H-F"
        )

    def _stock(self) -> Stock:
        declared = self.declared
        if not declared.in_stock():
            return Stock()
        if declared.stock == "waste":
            self.draw, self.passes = 1, declared.passes
            return WasteStock(1, declared.passes, pile=OPEN_STOCK)
        if declared.stock == "columns":
            return RowStock(self.table)
        return FoundationStock(self.foundation)

    def deal(self) -> Position:
        declared = self.declared
        deck = tuple([card for card in self.deck if card != declared.hole])
        piles, rest = dealt_in_rows(deck, declared.sizes()), deck[sum(declared.sizes()) :]
        cleared: tuple[Card, ...] = ()
        if self.clears == "neighbour":
            cleared, rest = ((declared.hole,), rest) if declared.hole else (rest[:1], rest[1:])
        return self.settled(Position(rest, (), piles, (0,) * len(piles), (cleared,), 0), [])

    def is_won(self, position: Position) -> bool:
        if self.clears != "lower":
            return not any(position.piles)
        left = [card for pile in position.piles for card in pile]
        return not position.stock and all(RANK[card] == ACE for card in left)

    def cards_cleared(self, position: Position) -> int:
        if self.declared.stock == "columns":
            return self.cards_done(position)
        return sum(self.declared.sizes()) - sum(map(len, position.piles))

    # What is legal

    def movable(self, position: Position, pile: Pile) -> int:
        if pile.kind in ("place", "column"):
            piles = position.piles
            for over in self.covers[pile.index]:
                if piles[over]:
                    return 0
            return 1 if piles[pile.index] else 0
        return 1 if pile in self.playable and pile.cards(position) else 0

    def free_cards(self, position: Position) -> list[tuple[Pile, Card]]:
        return [
            (pile, pile.cards(position)[-1])
            for pile in self.playable
            if self.movable(position, pile)
        ]

    def why_not_dropped(self, position: Position, move: Move) -> IllegalMoveError | None:
        source, _, target = move
        card = source.cards(position)[-1]
        if target.is_foundation:
            return self._why_not_cleared(position, card)
        if self.clears == "pair":
            return self._why_not_paired(position, card, target)
        if not self.declared.spaces or target.kind != "column":
            return not_a_place(card)
        if target is source:
            return already_there(card, target)
        if position.piles[target.index]:
            return IllegalMoveError(
                f"{card} moves only to an empty column", "needs_space", card=card
            )
        return None

    def could_go(self, source: Pile, target: Pile) -> bool:
        return target.is_foundation or self.clears == "pair" or self.declared.spaces

    def are_neighbours(self, card: Card, other: Card) -> bool:
        apart = abs(RANK[card] - RANK[other])
        return apart == 1 or (apart == KING - 1 and bool(self.declared.wrap))

    def _why_not_cleared(self, position: Position, card: Card) -> IllegalMoveError | None:
        if self.clears == "neighbour":
            top = position.foundations[0][-1]
            if self.are_neighbours(card, top):
                return None
            message = f"{card} is not a rank above or below {top}"
            return IllegalMoveError(message, "not_a_neighbour", card=card, on=top)
        if self.clears == "pair":
            if RANK[card] == PAIR_TOTAL:
                return None
            rank = "A23456789TJQ"[PAIR_TOTAL - RANK[card] - 1]
            message = f"{card} leaves only with a free card of the rank {rank}"
            return IllegalMoveError(message, "needs_partner", card=card, rank=rank)
        for pile in position.piles:
            if pile and SUIT[pile[-1]] == SUIT[card] and aces_high(pile[-1]) > aces_high(card):
                return None
        message = f"no top card is higher than {card} in its suit"
        return IllegalMoveError(message, "none_higher", card=card)

    def _why_not_paired(
        self, position: Position, card: Card, target: Pile
    ) -> IllegalMoveError | None:
        cards = target.cards(position)
        if not cards or cards[-1] == card:
            return not_a_place(card)
        if not self.movable(position, target):
            return self.why_not_lifted(position, target, cards[-1])
        if RANK[card] + RANK[cards[-1]] != PAIR_TOTAL:
            message = f"{card} and {cards[-1]} do not total {PAIR_TOTAL}"
            return IllegalMoveError(message, "not_a_pair", card=card, on=cards[-1])
        return None

    def tries(self, position: Position) -> list[Move]:
        """A pair is tried with its higher card picked up."""
        free = self.free_cards(position)
        if self.clears == "neighbour":
            top = position.foundations[0][-1]
            return [
                (pile, 1, self.foundation) for pile, card in free if self.are_neighbours(card, top)
            ]
        if self.clears == "pair":
            found = [(pile, 1, self.foundation) for pile, card in free if RANK[card] == PAIR_TOTAL]
            for pile, card in free:
                wanted = PAIR_TOTAL - RANK[card]
                if wanted < RANK[card]:
                    found += [
                        (pile, 1, other) for other, partner in free if RANK[partner] == wanted
                    ]
            return found
        spaces = [pile for pile in self.table if not position.piles[pile.index]]
        return [(pile, 1, target) for pile, _ in free for target in [self.foundation] + spaces]

    # What follows from a move

    def settled(self, position: Position, set_off: list[Transfer]) -> Position:
        if not self.declared.face_down:
            return position
        stock, waste, piles, _, foundations, redeals = position
        hidden = [len(piles[pile.index]) - self.movable(position, pile) for pile in self.table]
        return Position(stock, waste, piles, tuple(hidden), foundations, redeals)

    # Help for the player

    def tap_costs(self, position: Position, moves: list[Move]) -> list[int | None]:
        """A pair takes two taps, and a column's only card stays where it is."""
        return [
            0
            if target.is_foundation
            else 1
            if self.declared.spaces and source.cards(position)[1:]
            else None
            for source, _, target in moves
        ]

    def safe_move(self, position: Position, spared: tuple[Card, ...] = ()) -> Move | None:
        """A king that leaves alone, or a lower card: neither can be of use."""
        if self.clears == "neighbour":
            return None
        ups = [move for move in self.moves(position) if move[2].is_foundation]
        # The lowest first, since it may be all that a higher one is needed for.
        ranked = [(aces_high(move[0].cards(position)[-1]), n) for n, move in enumerate(ups)]
        return ups[min(ranked)[1]] if ups else None

    def may_finish(self, position: Position) -> bool:
        return not any(position.face_down) and (self.clears != "lower" or not position.stock)

    def why_not_lifted(self, position: Position, pile: Pile, card: Card) -> IllegalMoveError:
        if pile.kind != "place":
            return super().why_not_lifted(position, pile, card)
        over = [position.piles[index] for index in self.covers[pile.index]]
        return covered(card, (over[0] or over[-1])[0])

    def why_not_tapped(self, position: Position, pile: Pile, count: int) -> IllegalMoveError:
        refusal = self._why_not_cleared(position, pile.cards(position)[-1])
        return refusal or super().why_not_tapped(position, pile, count)

    def is_written_first(self, card: Card, other: Card) -> bool:
        return RANK[card] > RANK[other]


RULES = ClearingRules
