"""A game as its player knows it."""

import copy
import random
from collections import Counter
from collections.abc import Iterable, Mapping
from io import BytesIO
from numbers import Integral
from typing import TYPE_CHECKING, Any, Self

from ..engine.game.record import position_record, written_options
from ..engine.game.unseen import Seen, is_mark
from ..engine.model.cards import Card
from ..engine.model.deals import redeal_seed
from ..engine.model.errors import RecordError, UpcardError
from ..engine.model.move import MoveText
from ..engine.model.notation import UNSEEN
from ..engine.model.position import Position
from ..engine.rules import Rules
from .game import Game

if TYPE_CHECKING:
    from .advice import Advice

Cards = tuple[Card | None, ...]


class View:
    """A position's fields, with None for each card that the player has not seen there.

    Views of one game that show the same are equal, whatever the moves and the score so far.
    """

    stock: Cards
    waste: Cards
    piles: tuple[Cards, ...]
    face_down: tuple[int, ...]
    foundations: tuple[Cards, ...]
    redeals: int

    def __init__(
        self,
        rules: Rules,
        position: Position,
        *,
        score: int | None = None,
        marks: Position | None = None,
    ) -> None:
        """`marks` is that of a `Seen`, which may leave out cards that the player once saw."""
        self.game, self.score, self.won = rules.name, score, rules.is_won(position)
        self._rules = _without_the_deal(rules, rules.declared.pack())
        self._advice: Advice | None = None
        stock, waste, piles, self.face_down, homes, self.redeals = marks or position
        known = _known if marks else tuple
        stock_seen = known(stock)
        shown = len(stock) - (rules.piles[0].face_down(position) if rules.stock.piles else 0)
        if self.redeals and rules.redeal == "keep":
            shown = len(stock)
        self.stock = stock_seen[:shown] + (None,) * (len(stock) - shown)
        self.waste, self.foundations = known(waste), tuple(map(known, homes))
        self.piles = tuple(
            [(None,) * n + known(pile[n:]) for pile, n in zip(piles, self.face_down, strict=True)]
        )
        # After a shuffled redeal the player knows the stock's cards, though not their order.
        self._shuffled = sorted(filter(None, stock_seen[shown:])) if self.redeals else []
        if marks:
            seen = self.stock + self.waste + sum(self.piles + self.foundations, ())
            unseen = Counter(rules.deck) - Counter(filter(None, (*seen, *self._shuffled)))
            self._unseen = sorted(unseen.elements())
        else:
            down = [
                card for pile, n in zip(piles, self.face_down, strict=True) for card in pile[:n]
            ]
            self._unseen = sorted(down + list(() if self.redeals else stock[shown:]))

    @classmethod
    def from_record(cls, record: Mapping[str, object] | str) -> Self:
        """The view at a record's end. Its deal may have "??" or None for an unseen card.

        A string is read as a file of one record, such as what `print(game)` writes.
        """
        return cls.of(_read(record) if isinstance(record, str) else Seen(record))

    @classmethod
    def of(cls, seen: Seen) -> Self:
        seen.check_shown()
        game, marks = Game.copy_of(seen.game), None if seen.is_whole else seen.marks
        return cls(game.rules, game.position, score=game.score, marks=marks)

    @property
    def options(self) -> dict[str, Any]:
        """So that `Game(view.game, deal=1, **view.options)` has the same rules."""
        return self._rules.options | written_options(self._rules.type, self._rules.options)

    def to_record(self) -> dict[str, object]:
        """A record that starts here, with "??" for each unseen card."""
        record = position_record(self._rules, self.written())
        record["deal"].pop("seed", None)  # a shuffle to come is unseen
        return record

    def legal_moves(self) -> list[MoveText]:
        return self._rules.legal_moves(self._filled(self._unseen[:], self._shuffled[:]))

    def sample(self, seed: int | None = None) -> Game:
        """A game that starts here, with the unseen cards dealt at random from the seed."""
        chance, rules = (
            random.Random(int(seed) if isinstance(seed, Integral) else seed),
            self._rules,
        )
        if rules.stock.seed is not None:  # later redeals are seeded by the deck
            rules = _without_the_deal(rules, tuple(chance.sample(rules.deck, len(rules.deck))))
        unseen = chance.sample(self._unseen, len(self._unseen))
        shuffled = self._shuffled + [unseen.pop() for _ in range(self._left_out_of_shuffle())]
        return Game.starting_at(rules, self._filled(unseen, chance.sample(shuffled, len(shuffled))))

    def advice(self) -> "Advice":
        """The light bulb's move, with its plan, its reason and the chance of a win."""
        from .advice import advice

        self._advice = self._advice or advice(self)
        return self._advice

    def hint(self) -> MoveText | None:
        """The light bulb's move, or None if nothing helps."""
        from .advice import hint

        return self._advice.move if self._advice else hint(self)

    def chance(self) -> float:
        """An estimate, from 0 to 1, of how often following the hints wins from here."""
        return self.advice().chance

    def _left_out_of_shuffle(self) -> int:
        return len(self.stock) - len(self._shuffled) if self._shuffled else 0

    def _filled(self, unseen: list[Card], shuffled: list[Card]) -> Position:
        def fill(cards: Iterable[Card | None], first: list[Card]) -> tuple[Card, ...]:
            return tuple([card or (first or unseen).pop() for card in cards])

        stock, waste = fill(self.stock, shuffled), fill(self.waste, unseen)
        piles = tuple([fill(pile, unseen) for pile in self.piles])
        homes = tuple([fill(pile, unseen) for pile in self.foundations])
        return Position(stock, waste, piles, self.face_down, homes, self.redeals)

    def written(self) -> Position:
        """With "??" for each unseen card."""
        return self._filled([UNSEEN] * len(self._unseen), self._shuffled[::-1])

    def __eq__(self, other: object) -> bool:
        return self.to_record() == other.to_record() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.game, self.stock, self.waste, tuple(filter(None, self.piles))))

    def __reduce__(self) -> tuple[object, ...]:
        # A record does not keep the places of empty foundations and reserves.
        kept = {name: getattr(self, name) for name in ("score", "piles", "foundations")}
        return View.from_record, (self.to_record(),), kept

    def __str__(self) -> str:
        from .pictures import as_text

        return as_text(self._rules, self.written())

    def _repr_svg_(self) -> str:
        from .pictures import as_svg

        return as_svg(self._rules, self.written())


def _known(cards: tuple[Card, ...]) -> Cards:
    return tuple([None if is_mark(card) else card for card in cards])


def _read(text: str) -> Seen:
    from ..records.files import found_in_stream

    found = found_in_stream(BytesIO(text.encode(errors="replace")), {}, unseen=True)
    first = next(found)
    if isinstance(first, UpcardError):
        raise first
    if next(found, None) is not None:
        raise RecordError("the text must hold one record, and nothing after it")
    return first.seen


def _without_the_deal(rules: Rules, deck: tuple[Card, ...]) -> Rules:
    """The same rules with another deck, and nothing that they remember of the real one."""
    other = copy.copy(rules)  # which keeps what the table shows of the deal, such as a base rank
    other.deck, other.stock = deck, copy.copy(rules.stock)
    if rules.stock.seed is not None:
        other.stock.seed = redeal_seed(deck)
    other.forget()
    return other
