"""What the player has seen, as a row of bytes in which each part has a fixed place."""

from collections import Counter

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from ..engine.families.columns.rules import ColumnRules
from ..engine.model.cards import DECK, INDEX, KING, Card
from ..engine.model.piles import Pile
from ..engine.model.position import Position
from ..engine.rules import Rules
from ..engine.rules.stock import RowStock
from ..solver.ask import unseen_in_stock
from ..solver.batch import MOST_REDEALS, UNSEEN
from .actions import slot_of

Bytes = NDArray[np.uint8]

_NUMBERS = {card: index + 1 for card, index in INDEX.items()}


def _room(rules: Rules, dealt: Position, pile: Pile) -> int:
    """The most cards that a pile can ever hold. Of a pile in a place, only the top one counts."""
    declared = rules.declared
    size = max(len(dealt.stock if pile.kind == "waste" else pile.cards(dealt)), 1)
    if pile.kind != "column":
        return size
    rows = -(-len(dealt.stock) // len(declared.columns)) * isinstance(rules.stock, RowStock)
    if isinstance(rules, ColumnRules):
        # A sequence may be built on each card that is dealt. A redeal leaves the rest to the last.
        is_last = declared.gather != "none" and pile is rules.columns[-1]
        most = size + rows + (rows + 1) * (KING - 1)
        return len(rules.deck) if declared.lift == "any" or is_last else min(most, len(rules.deck))
    # Where the stock deals rows, cards move only to empty columns.
    is_built_on = not rows and any(rules.could_go(source, pile) for source in rules.playable)
    return len(rules.deck) if is_built_on else int(size + rows)


def _foundation(rules: Rules, position: Position) -> list[Card | None]:
    """What the cleared cards' counts do not tell about the cards that may follow."""
    if isinstance(rules, ColumnRules):
        return [DECK[rules.base - 1]]
    if rules.names_foundations or rules.declared.heaps().get("foundation"):
        return [cards[-1] if cards else None for cards in position.foundations]
    rows = [pile.cards(position) for pile in rules.piles if pile.kind == "row"]
    return [row[0] if row else None for row in rows]


class Observations:
    def __init__(self, rules: Rules) -> None:
        dealt = rules.deal()
        self.piles = sorted((pile for pile in rules.piles if not pile.is_foundation), key=slot_of)
        sizes = {pile.id: _room(rules, dealt, pile) for pile in self.piles}
        sizes |= {"cleared": len(DECK), "redeals": 1, "foundation": len(_foundation(rules, dealt))}
        self.layout: dict[str, slice] = {}
        self.size = 0
        for name, size in sizes.items():
            self.layout[name] = slice(self.size, self.size + size)
            self.size += size
        self.space = Box(0, UNSEEN, (self.size,), np.uint8)

    def of(self, rules: Rules, position: Position) -> Bytes:
        row = bytearray(self.size)
        for pile in self.piles:
            cards, start = pile.cards(position), self.layout[pile.id].start
            is_stock = pile.kind == "stock"
            unseen = unseen_in_stock(rules, position) if is_stock else pile.face_down(position)
            seen = [_NUMBERS[card] for card in reversed(cards[unseen:])]
            shown = (seen + [UNSEEN] * unseen)[: self.layout[pile.id].stop - start]
            row[start : start + len(shown)] = shown
        cleared = self.layout["cleared"].start
        for foundation in position.foundations:
            for card in foundation:
                row[cleared + INDEX[card]] += 1
        row[self.layout["redeals"].start] = min(position.redeals, MOST_REDEALS)
        row[self.layout["foundation"]] = [
            _NUMBERS[card] if card else 0 for card in _foundation(rules, position)
        ]
        return np.frombuffer(row, np.uint8)

    def all_cleared(self, rules: Rules) -> Bytes:
        row, copies = np.zeros(self.size, np.uint8), Counter(rules.deck)
        row[self.layout["cleared"]] = [copies[card] for card in DECK]
        return row
