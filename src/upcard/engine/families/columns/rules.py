"""The one interpreter of every column game's declaration."""

from ...model.cards import DECK, KING, Card
from ...model.errors import IllegalMoveError
from ...model.move import ANY_CELL, DRAW, FOUNDATION, Move, MoveText, Spelling, parts_of, to_place
from ...model.piles import WASTE, Pile, Transfer, numbered
from ...model.position import Position
from ...rules import Rules
from ...rules.game_type import GameType, family_module
from ...rules.refusals import already_there, covered, misfit, not_a_place, on_foundation
from ...rules.stock import RowStock, Stock, WasteStock
from . import Columns, refusals, taps
from .deal import base_rank, dealt
from .order import order_of, sequence_length
from .safe import is_needless, safe_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...rules.game_type import Options

_TUNED_PARTS = {
    "klondike": ("hints", "finish", "stuck"),
    "spider": ("hints",),
}
_CELLS_EVER_NAMED = 4  # with fewer, a move to C4 is illegal and not malformed


class ColumnRules(Rules):
    declared: Columns

    def __init__(self, kind: GameType, options: "Options", deck: tuple[Card, ...]) -> None:
        super().__init__(kind, options, deck)
        declared = self.declared
        self.runs_leave = declared.foundations == "runs"
        self.shades = self.runs_leave and declared.lift != "any"
        if declared.in_stock() and declared.stock == "waste":
            self.draw, self.passes = declared.draw, declared.passes
        self.set_base(base_rank(declared, deck))
        self._set_notation()

    def set_base(self, base: int) -> None:
        """Makes all that depends on the rank that the foundations start from."""
        declared = self.declared
        self.base = base
        self._due: tuple[object, dict[Card, Pile]] = (None, {})  # most moves leave it as it was
        self.order = order = order_of(declared.build, base)
        self.suit_order = (
            order_of("suit", base) if declared.lift == "suit" or self.runs_leave else order
        )
        # The order of cards that are picked up together, if they need one.
        self.lift_order = {"any": None, "suit": self.suit_order}.get(declared.lift, order)
        self.heads = {"any": DECK, "king": order.at_height[KING], "none": ()}[declared.space]
        count, king = len(declared.columns), order.at_height[KING][0][0]
        self.columns = numbered("column", count, mark=king if declared.space == "king" else None)
        self.cells = numbered("cell", declared.cells, prefix="C", first=count)
        self.reserves = numbered(
            "reserve", declared.reserve, prefix="R", first=count + declared.cells
        )
        self.stack = None  # a reserve that fills empty columns
        if declared.reserve and not declared.open_reserve:
            self.stack = Pile("R", "reserve", count + declared.cells)
            self.reserves = (self.stack,)
        mark = None if self.runs_leave else order.at_height[1][0][0]
        self.foundations = numbered("foundation", 4 * declared.packs, prefix="F", mark=mark)
        self.lay_table(self._stock(), self.cells + self.reserves + self.foundations + self.columns)
        self.playable = ((WASTE,) if self.draw else ()) + self.columns + self.cells + self.reserves
        self._lifted_from = self.playable + (self.foundations if declared.back else ())

    def _stock(self) -> Stock:
        if self.draw:
            return WasteStock(self.draw, self.passes)
        if self.declared.in_stock():
            return RowStock(self.columns, full_rows=self.declared.full_rows)
        if self.declared.gather != "none":
            gather: Stock = self.part("gather").Gather(self.declared, self.columns, self.deck)
            return gather
        return Stock()

    def _set_notation(self) -> None:
        declared = self.declared
        places, examples = [pile.id for pile in self.columns], []
        if self.stock.piles:
            places.append(DRAW)
            examples.append(DRAW)
        source = "3:" if declared.packs > 1 else ""
        if not self.runs_leave:
            places.append(FOUNDATION)
            examples.append(source + "AS-F")
        examples.append(f"{source}7H-{len(self.columns) if source else min(3, len(self.columns))}")
        if self.cells:
            places += [ANY_CELL] + [
                f"C{n + 1}" for n in range(max(declared.cells, _CELLS_EVER_NAMED))
            ]
            examples.append(source + "7H-C" + str(min(2, declared.cells) if not self.tuned else 2))
        self.places = tuple(places)
        self.move_examples = " or ".join(
            [part for part in (", ".join(examples[:-1]), examples[-1]) if part]
        )
        if source:
            self.sources = tuple([pile.written for pile in self._lifted_from])
            self.has_twins = declared.lift == "any"

    def part(self, name: str) -> "Any":  # noqa: ANN401
        is_tuned = name in _TUNED_PARTS.get(self.tuned or "", ())
        return family_module(self.family, f"{self.tuned}.{name}" if is_tuned else name)

    def deal(self) -> Position:
        return dealt(self.declared, self.deck)

    # What is legal

    def movable(self, position: Position, pile: Pile) -> int:
        if pile.kind == "column":
            cards, hidden = position.piles[pile.index], position.face_down[pile.index]
            order = self.lift_order
            return sequence_length(cards, order, hidden) if order else len(cards) - hidden
        return 1 if pile in self._lifted_from and pile.cards(position) else 0

    def why_not_dropped(self, position: Position, move: Move) -> IllegalMoveError | None:
        source, count, target = move
        card = source.cards(position)[-count]
        if target.kind != "column":
            return self._why_not_put_aside(position, move, card)
        onto = position.piles[target.index]
        if target is source:
            return already_there(card, target)
        if onto and card not in self.order.fit_on[onto[-1]]:
            return misfit(card, onto[-1])
        if not onto and card not in self.heads:
            return refusals.not_to_a_space(card, target)
        if count > 1 and self.declared.lift == "one":
            cells, columns = self.spare_room(position, target)
            if count > (cells + 1) << columns:
                return refusals.too_long(card, count, cells, columns)
        return None

    def _why_not_put_aside(
        self, position: Position, move: Move, card: Card
    ) -> IllegalMoveError | None:
        source, count, target = move
        if target.kind == "cell":
            held = position.piles[target.index]
            if held or count > 1 or source.kind in ("cell", "foundation"):
                return refusals.not_to_a_cell(source, card, target, held)
            return None
        if not target.is_foundation or self.runs_leave:
            return not_a_place(card)
        if source.is_foundation:
            return on_foundation(card)
        if count > 1:
            return covered(card, source.cards(position)[-1])
        return None if card in self.due(position) else refusals.not_next(card)

    def spare_room(self, position: Position, target: Pile) -> tuple[int, int]:
        """The free cells, and the other empty columns that any card may rest in."""
        piles, count = position.piles, len(self.columns)
        empty = piles[:count].count(()) - (0 if piles[target.index] else 1)
        cells = piles[count : count + len(self.cells)].count(())
        return cells, empty if self.declared.space == "any" else 0

    def due(self, position: Position) -> dict[Card, Pile]:
        """Each card that a foundation takes now, with the first that does. Not to be changed."""
        homes, (known_for, found) = position.foundations, self._due
        if homes is known_for or self.runs_leave:
            return found
        found = {}
        for pile in reversed(self.foundations):
            if homes[pile.index]:
                found[self.order.next_up[homes[pile.index][-1]]] = pile
        if () in homes:
            for card in self.order.at_height[1]:
                found[card] = self.foundations[homes.index(())]
        self._due = (homes, found)
        return found

    def home(self, position: Position, card: Card) -> Pile:
        return self.due(position).get(card, self.foundations[0])

    def _takers(self, position: Position) -> dict[Card, tuple[Pile, ...]]:
        """The columns that would take each card."""
        piles, fit_on = position.piles, self.order.fit_on
        takers: dict[Card, tuple[Pile, ...]] = {}
        spaces: tuple[Pile, ...] = ()
        for column, cards in zip(self.columns, piles):
            if cards:
                for card in fit_on[cards[-1]]:
                    takers[card] = takers[card] + (column,) if card in takers else (column,)
            else:
                spaces += (column,)
        for card in self.heads if spaces else ():
            takers[card] = takers[card] + spaces if card in takers else spaces
        return takers

    def tries(self, position: Position) -> list[Move]:
        piles, due, takers = position.piles, self.due(position), self._takers(position)
        free = [cell for cell in self.cells if not piles[cell.index]] if self.cells else ()
        wanted, hidden = set(takers), position.face_down
        found: list[Move] = []
        for source in self._lifted_from:
            cards = source.cards(position)
            if not cards:
                continue
            top = cards[-1]
            if top in due:
                found.append((source, 1, due[top]))
            if top in takers:
                for target in takers[top]:
                    found.append((source, 1, target))
            if source.kind == "column" and not wanted.isdisjoint(cards[hidden[source.index] : -1]):
                for count in range(2, self.movable(position, source) + 1):
                    if cards[-count] in takers:
                        for target in takers[cards[-count]]:
                            found.append((source, count, target))
            if free and source.kind != "cell":
                found += [(source, 1, cell) for cell in free]
        return found

    # What follows from a move

    def settled(self, position: Position, set_off: list[Transfer]) -> Position:
        while self.runs_leave or self.stack:
            transfer = self._leaving_run(position) or self._refill(position)
            if transfer is None:
                break
            set_off.append(transfer)
            position = transfer.made(position)
        return position

    def _leaving_run(self, position: Position) -> Transfer | None:
        for column in self.columns if self.runs_leave else ():
            cards, hidden = position.piles[column.index], position.face_down[column.index]
            if (
                len(cards) - hidden >= KING
                and sequence_length(cards, self.suit_order, hidden) == KING
            ):
                home = self.foundations[position.foundations.index(())]
                return Transfer(column, KING, home, one_by_one=True)
        return None

    def _refill(self, position: Position) -> Transfer | None:
        columns = position.piles[: len(self.columns)]
        if self.stack and position.piles[self.stack.index] and () in columns:
            return Transfer(self.stack, 1, self.columns[columns.index(())])
        return None

    # Help for the player

    def tap_costs(self, position: Position, moves: list[Move]) -> list[int | None]:
        return [taps.cost(self, position, move) for move in moves]

    def safe_move(self, position: Position, spared: tuple[Card, ...] = ()) -> Move | None:
        return safe_move(self, position, spared)

    def is_needless(self, position: Position, card: Card) -> bool:
        return is_needless(self, position, card)

    def may_finish(self, position: Position) -> bool:
        return not any(position.face_down) and (bool(self.draw) or not position.stock)

    def why_not_lifted(self, position: Position, pile: Pile, card: Card) -> IllegalMoveError:
        if pile.kind == "column":
            return refusals.out_of_order(
                card, "" if self.declared.lift == "suit" else self.declared.build
            )
        if pile.is_foundation and self.runs_leave:
            return IllegalMoveError(f"{card} has left the columns", "on_foundation", card=card)
        return super().why_not_lifted(position, pile, card)

    def why_not_tapped(self, position: Position, pile: Pile, count: int) -> IllegalMoveError:
        """If a column would take the sequence, it is too long."""
        for move in self.tries(position):
            if move[0] is pile and move[1] == count:
                refusal = self.why_not_dropped(position, move)
                if refusal is not None and refusal.code == "too_long":
                    return refusal
        return super().why_not_tapped(position, pile, count)

    # Moves as text

    def spelt_out(self, position: Position, text: MoveText) -> MoveText:
        if not self.cells or parts_of(text).place != ANY_CELL:
            return text
        free = [cell for cell in self.cells if not position.piles[cell.index]]
        return to_place(text.partition("-")[0], (free or self.cells)[0].id)

    def meant(self, position: Position, parts: Spelling) -> Move:
        if not parts.source:
            return super().meant(position, parts)
        for pile in self._lifted_from:
            if pile.written == parts.source:
                shown = pile.cards(position)[pile.face_down(position) :]
                shown = shown if pile.kind == "column" else shown[-1:]
                counts = [n for n in range(1, len(shown) + 1) if shown[-n] == parts.card]
                if len(counts) > parts.lower:
                    return pile, counts[parts.lower], self.place_named(position, parts)
        raise refusals.not_shown(parts)


RULES = ColumnRules
