"""The one interpreter of the declarations of games with steps."""

from ...model.cards import DECK, KING, RANK, RANKS, SUITS, Card
from ...model.errors import IllegalMoveError
from ...model.move import DRAW, FOUNDATION, Move, MoveText, Spelling, parts_of, to_place
from ...model.piles import OPEN_STOCK, WASTE, Pile, Transfer, dealt_in_rows, numbered
from ...model.position import Position
from ...rules import Rules
from ...rules.game_type import GameType
from ...rules.refusals import already_there, misfit, not_a_place, on_foundation, stays_empty
from ...rules.stock import Stock
from . import Steps
from .piles import HiddenColumn, OpenStock, Rotation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.game_type import Options


# The cards a rank above and below each in its suit, round the corner.
_NEIGHBOURS = {
    card: tuple([RANKS[(RANK[card] - 1 + way) % KING] + card[1] for way in (-1, 1)])
    for card in DECK
}


class StepRules(Rules):
    declared: Steps
    names_foundations = True

    def __init__(self, kind: GameType, options: "Options", deck: tuple[Card, ...]) -> None:
        super().__init__(kind, options, deck)
        declared = self.declared
        self.foundations = numbered("foundation", len(declared.firsts), prefix="F")
        # For each foundation its ranks from first to last, and the suits that it takes.
        self.ranks: list[str] = []
        self.suits = [first[1:] or SUITS for first in declared.firsts]
        for pile, first, step in zip(self.foundations, declared.firsts, declared.steps):
            pile.mark, pile.written, start = first[0], pile.id, RANKS.index(first[0])
            size = 52 * declared.packs // len(declared.firsts)
            self.ranks.append("".join([RANKS[(start + n * step) % KING] for n in range(size)]))
        column = HiddenColumn if declared.turns else Pile
        self.columns: tuple[Pile, ...] = tuple(
            [column(str(n + 1), "column", n) for n in range(len(declared.columns))]
        )
        turned = (WASTE,) if declared.turns else ()
        self.lay_table(self._stock(), turned + self.foundations + self.columns)
        self.playable = turned or ((OPEN_STOCK,) if declared.in_stock() else ()) + self.columns
        # Two foundations of one suit pass cards to each other.
        self._lifted_from = self.playable + (self.foundations if declared.packs > 1 else ())
        self._set_notation()

    def forget(self) -> None:
        super().forget()
        self._due: tuple[object, dict[Card, list[Pile]]] = (None, {})  # most moves keep it

    def _stock(self) -> Stock:
        if self.declared.in_stock():
            return OpenStock()
        return Rotation(self.columns, self.declared.redeals) if self.declared.redeals else Stock()

    def _set_notation(self) -> None:
        declared, source = self.declared, "3:" if self.declared.packs > 1 else ""
        piles = self.foundations + (() if declared.build == "none" else self.columns)
        self.places = tuple([pile.id for pile in piles]) + (FOUNDATION,)
        self.move_examples = "7H-F7" if declared.turns else f"{source}7H-F3 or {source}7H-4"
        if declared.redeals:
            self.places, self.move_examples = self.places + (DRAW,), "D, " + self.move_examples
        if source:
            self.sources = tuple([pile.id for pile in self._lifted_from])

    def deal(self) -> Position:
        declared, deck = self.declared, list(self.deck)
        homes: list[tuple[Card, ...]] = []
        for first in declared.firsts:
            found = [] if declared.turns else [card for card in deck if card.startswith(first)]
            homes.append((deck.pop(deck.index(found[0])),) if found else ())
        piles = dealt_in_rows(tuple(deck), declared.columns)
        face_down = declared.columns if declared.turns else (0,) * len(piles)
        stock = tuple(deck[sum(declared.columns) :])
        position = Position(stock, (), piles, face_down, tuple(homes), 0)
        return Transfer(self.columns[-1], 1, WASTE).made(position) if declared.turns else position

    # What is legal

    def movable(self, position: Position, pile: Pile) -> int:
        """A foundation's first card stays."""
        return int(pile in self._lifted_from and len(pile.cards(position)) > pile.is_foundation)

    def to_come(self, position: Position, foundation: Pile) -> str:
        """The ranks that a foundation has still to take, in order."""
        return self.ranks[foundation.index][len(position.foundations[foundation.index]) :]

    def takers(self, position: Position, card: Card) -> list[Pile]:
        """The foundations that take this card now."""
        homes, (known_for, due) = position.foundations, self._due
        if homes is not known_for:
            due = {}
            for pile in self.foundations:
                for rank in self.to_come(position, pile)[:1]:
                    for suit in self.suits[pile.index]:
                        due.setdefault(rank + suit, []).append(pile)
            self._due = (homes, due)
        return due.get(card, [])[:]

    def why_not_dropped(self, position: Position, move: Move) -> IllegalMoveError | None:
        source, _, target = move
        card, build = source.cards(position)[-1], self.declared.build
        if target.is_foundation:
            if target in self.takers(position, card):
                return None
            return on_foundation(card) if target is source else self._not_next(position, move)
        if source.is_foundation:
            return on_foundation(card)
        if target.kind != "column" or build == "none":
            return not_a_place(card)
        if target is source:
            return already_there(card, target)
        if build == "any":
            return None if source.kind == "stock" else _only_up(card)
        onto = position.piles[target.index]
        if not onto:
            return stays_empty(card)
        return None if card in _NEIGHBOURS[onto[-1]] else misfit(card, onto[-1])

    def _not_next(self, position: Position, move: Move) -> IllegalMoveError:
        card, target = move[0].cards(position)[-1], move[2]
        rank, suits = self.to_come(position, target)[:1], self.suits[target.index]
        if not rank:
            return IllegalMoveError(f"{target.id} is complete", "complete", card=card)
        if suits == SUITS:
            message = f"{target.id} takes the rank {rank} next"
            return IllegalMoveError(message, "takes_rank", card=card, rank=rank)
        message = f"{target.id} takes {rank}{suits} next"
        return IllegalMoveError(message, "takes_card", card=card, next=rank + suits)

    def tries(self, position: Position) -> list[Move]:
        found: list[Move] = []
        build = self.declared.build
        holders: dict[Card, list[Pile]] = {}
        for pile, cards in zip(self.columns if build == "neighbour" else (), position.piles):
            for card in _NEIGHBOURS[cards[-1]] if cards else ():
                holders.setdefault(card, []).append(pile)
        for source in self._lifted_from:
            if not self.movable(position, source):
                continue
            card = source.cards(position)[-1]
            targets = self.takers(position, card)
            if build == "any" and source.kind == "stock":
                targets += self.columns
            elif source.kind == "column":
                targets += holders.get(card, [])
            found += [(source, 1, target) for target in targets]
        return found

    def could_go(self, source: Pile, target: Pile) -> bool:
        if source.is_foundation:
            are_twins = (
                target.is_foundation and self.suits[source.index] == self.suits[target.index]
            )
            return are_twins and source in self._lifted_from
        if source not in self.playable or target.is_foundation:
            return source in self.playable
        giver = {"any": "stock", "neighbour": "column"}.get(self.declared.build)
        return source.kind == giver and target.kind == "column"

    def home(self, position: Position, card: Card) -> Pile:
        of_its_suit = [pile for pile in self.foundations if card[1] in self.suits[pile.index]]
        return (self.takers(position, card) or of_its_suit)[0]

    # What follows from a move

    def settled(self, position: Position, set_off: list[Transfer]) -> Position:
        if self.declared.turns and set_off and position.piles[set_off[0].target.index]:
            set_off.append(Transfer(self.columns[set_off[0].target.index], 1, WASTE))
            return set_off[-1].made(position)
        return position

    # Help for the player

    def tap_costs(self, position: Position, moves: list[Move]) -> list[int | None]:
        """Up, or else onto the tallest column that fits. A waste pile is the player's to choose."""
        costs: list[int | None] = []
        for _, _, target in moves:
            size = len(target.cards(position))
            if target.is_foundation:
                costs.append(size - 2 * len(self.deck))
            else:
                costs.append(None if self.declared.build == "any" else -size)
        return costs

    def may_finish(self, position: Position) -> bool:
        return not any(position.face_down) and len(position.stock) < 2

    def pile_facts(self, position: Position, pile: Pile) -> dict[str, object]:
        if pile.is_foundation:
            return {"coming": self.to_come(position, pile), "step": self.declared.steps[pile.index]}
        return super().pile_facts(position, pile)

    def own_reason(self, position: Position, move: Move) -> tuple[str, Card] | None:
        if move[0].is_foundation:
            return "passes_over", ""
        return ("best_pile", "") if move[0].kind == "stock" and move[2].kind == "column" else None

    def why_not_tapped(self, position: Position, pile: Pile, count: int) -> IllegalMoveError:
        card = pile.cards(position)[-1]
        if pile.is_foundation:
            return on_foundation(card)
        if self.declared.build == "any":
            return IllegalMoveError(f"no foundation takes {card} next", "none_takes", card=card)
        return super().why_not_tapped(position, pile, count)

    # Moves as text

    def spelt_out(self, position: Position, text: MoveText) -> MoveText:
        parts = parts_of(text)
        if parts.place != FOUNDATION:
            return text
        return to_place(text.partition("-")[0], self.home(position, parts.card).id)

    def meant(self, position: Position, parts: Spelling) -> Move:
        if not parts.source:
            return super().meant(position, parts)
        pile = self.pile_named[parts.source]
        cards = list(reversed(pile.cards(position)))
        if parts.card not in cards:
            name = pile.id if pile.is_foundation else "pile " + pile.id
            raise IllegalMoveError(f"{name} shows no {parts.card}", "no_card")
        return pile, cards.index(parts.card) + 1, self.place_named(position, parts)


def _only_up(card: Card) -> IllegalMoveError:
    return IllegalMoveError(f"{card} leaves its pile only for a foundation", "only_up", card=card)


RULES = StepRules
