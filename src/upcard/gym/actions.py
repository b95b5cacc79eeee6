"""A fixed number for every move that a game's rules could ever allow."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ..engine.families.columns.rules import ColumnRules
from ..engine.model.cards import KING, SUIT, SUITS
from ..engine.model.move import DRAW, Move
from ..engine.model.piles import Pile
from ..engine.model.position import Position
from ..engine.rules import Rules

_STOCK, _WASTE, _FIRST_PILE = range(3)


class Action(NamedTuple):
    """Its piles are slots, as solver/batch has them. A tap goes from the stock to itself."""

    source: int
    cards: int
    target: int


def slot_of(pile: Pile) -> int:
    """For any pile but a foundation."""
    return {"stock": _STOCK, "waste": _WASTE}.get(pile.kind, _FIRST_PILE + pile.index)


class Actions:
    def __init__(self, rules: Rules) -> None:
        self._piles = sorted((pile for pile in rules.piles if not pile.is_foundation), key=slot_of)
        self._home = _FIRST_PILE + len(rules.deal().piles)
        self._packs = len(rules.deck) // 52
        # Unless moves name them, all foundations are one target, and as sources they go by suit.
        self._named = [
            pile for pile in rules.piles if pile.is_foundation and rules.names_foundations
        ]
        self._twins: dict[Action, Action] = {}  # either of a pair may be picked up
        listed = self._in_columns(rules) if isinstance(rules, ColumnRules) else self._singly(rules)
        self.listed = [Action(_STOCK, 1, _STOCK)] * (DRAW in rules.places) + list(listed)
        self.numbers = {action: number for number, action in enumerate(self.listed)}
        self.numbers |= {twin: self.numbers[action] for twin, action in self._twins.items()}

    def _slot(self, pile: Pile) -> int:
        if not pile.is_foundation:
            return slot_of(pile)
        return self._home + (pile.index if self._named else 0)

    def _slots(self, *kinds: str) -> list[int]:
        return [slot_of(pile) for pile in self._piles if pile.kind in kinds]

    def _in_columns(self, rules: Rules) -> Iterator[Action]:
        declared, columns, cells = rules.declared, self._slots("column"), self._slots("cell")
        longest = len(rules.deck) if declared.lift == "any" else KING
        if declared.lift == "one" and not cells and declared.space != "any":
            longest = 1
        homes = [] if declared.foundations == "runs" else [self._home]
        for source in self._slots("waste", "column", "cell", "reserve"):
            for target in homes + ([] if source in cells else cells):
                yield Action(source, 1, target)
            for target in (column for column in columns if column != source):
                for cards in range(1, 1 + (longest if source in columns else 1)):
                    yield Action(source, cards, target)
        for home in range(self._home, self._home + len(SUITS) * self._packs * declared.back):
            yield from (Action(home, 1, target) for target in columns)

    def _singly(self, rules: Rules) -> Iterator[Action]:
        """For any family whose moves pick up one card."""
        piles = [pile for pile in self._piles if pile in rules.playable or pile.kind == "column"]
        homes = self._named or [pile for pile in rules.piles if pile.is_foundation][:1]
        ways = [(source, home) for source in piles + self._named for home in homes]
        ways += [
            way for one, other in combinations(piles, 2) for way in ((one, other), (other, one))
        ]
        for source, target in ways:
            if source is target or not rules.could_go(source, target):
                continue
            action = Action(self._slot(source), 1, self._slot(target))
            if rules.is_pair((source, 1, target)) and action.source > action.target:
                self._twins[action] = Action(action.target, 1, action.source)
            else:
                yield action

    def names(self) -> list[str]:
        """Such as "stock", "3 to F" and "2 cards of 3 to 5"."""
        names = {slot_of(pile): pile.id for pile in self._piles}
        for index, suit in enumerate(sorted(SUITS * self._packs)):
            names[self._home + index] = f"F{suit}" + "'" * (index % self._packs)
        names |= {self._slot(pile): pile.id for pile in self._named}
        any_home = None if self._named else self._home
        return [
            "stock"
            if source == target
            else f"{cards} cards of " * (cards > 1)
            + f"{names[source]} to {'F' if target == any_home else names[target]}"
            for source, cards, target in self.listed
        ]

    def legal(self, rules: Rules, position: Position) -> dict[int, Move]:
        found = {self._number(position, move): move for move in rules.moves(position)}
        if self._packs == 1:
            return found
        # A move's text cannot name the second of two equal cards in an open reserve.
        return {
            number: move
            for number, move in found.items()
            if move[0].kind != "reserve"
            or rules.locate(position, rules.written(position, move))[0] is move[0]
        }

    def _number(self, position: Position, move: Move) -> int:
        source, cards, target = move
        by_suit = source.is_foundation and not self._named
        start = self._home_of(position, source) if by_suit else self._slot(source)
        return self.numbers[Action(start, max(cards, 1), self._slot(target))]

    def _home_of(self, position: Position, foundation: Pile) -> int:
        """Foundations are numbered by suit, and of two the higher first."""
        cards = foundation.cards(position)
        is_lower = any(
            each[:1] == cards[:1] and each[len(cards) :] for each in position.foundations
        )
        return self._home + SUITS.index(SUIT[cards[0]]) * self._packs + is_lower
