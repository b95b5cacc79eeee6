"""From the cards that another program's format lists to a record, for every such format."""

from ...engine.families.columns import Columns
from ...engine.families.columns.order import sequence_length
from ...engine.game import Game
from ...engine.game.record import read_game, read_options
from ...engine.game.unseen import Seen
from ...engine.model.cards import DECK, KING, RANK, SUIT, Card, card_of
from ...engine.model.errors import RecordError
from ...engine.model.notation import UNSEEN, plain, read_card
from ...engine.rules.game_type import GameType
from .shapes import has_room_for, is_fresh

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...engine.rules.game_type import Options


def card_or_unseen(word: object) -> Card:
    """Solvitaire writes a face-down card as ##."""
    is_unseen = word is None or (isinstance(word, str) and plain(word) in (UNSEEN, "##"))
    return UNSEEN if is_unseen else read_card(word)


class Board:
    """Piles are listed from the bottom up, and the stock's first card is drawn first."""

    def __init__(self, piles: list[list[Card]]) -> None:
        self.piles = piles
        self.face_down = [0] * len(piles)  # as far as the format marks them
        # Where a format may leave empty piles out: the blank lines before each pile.
        self.blanks: list[int] | None = None
        self.stock: list[Card] | None = None
        self.waste: list[Card] = []
        self.cells: list[Card | None] = []
        self.names_cells = False  # whether it speaks of cells, even of none
        self.counts_cells = False  # whether it lists every empty cell too
        self.reserves: list[list[Card]] = []
        self.foundations: list[list[Card]] = []  # each may lack the cards under its top one
        self.shows_tops = False  # whether they are their top cards alone
        self.named: str | None = None  # the one game whose table has this shape
        self.fields: dict[str, Any] = {}  # of a record, where the format carries any
        self.assumed: dict[str, int] = {}  # options that its program has, unless others are told
        self.start: dict[str, object] = {}  # likewise of a position

    def out_of_home(self) -> list[Card]:
        parts = self.piles + self.reserves + [self.stock or [], self.waste]
        return [card for part in parts for card in part] + [card for card in self.cells if card]

    def hidden(self) -> list[int]:
        """How many cards of each pile are marked as face down, or are unseen."""
        unseen = [
            max([0] + [at for at, card in enumerate(pile, 1) if card == UNSEEN])
            for pile in self.piles
        ]
        return [max(both) for both in zip(self.face_down, unseen)]

    def deal(self, declared: "Any") -> object:  # noqa: ANN401
        """A deck if the cards lie as that game deals them, and else a position."""
        piles, hidden = self.piles, self.face_down
        if not declared.starts_anywhere:
            if piles:
                raise RecordError("this game is read only from a deck, and not from its piles")
            return dict(self._position(declared, self.reserves, []), reserve=[])
        if isinstance(declared, Columns):
            if any(hidden) and not any(declared.face_down):
                message = "the board marks cards as face down, and this game deals none so"
                raise RecordError(message, "deal", "bad_position", part="face_down")
            is_plain = declared.foundations in ("empty", "runs") and not declared.kings_under
            others = self.reserves or self.start or any(self.cells)
            if is_plain and not others and is_fresh(self, declared):
                rows = range(max(declared.columns))
                return [pile[n] for n in rows for pile in piles if pile[n:]] + (self.stock or [])
        if has_room_for(self, declared):
            piles, hidden = piles[:], hidden[:]
            for index in self._empty_piles(len(declared.columns)):
                piles.insert(index, [])
                hidden.insert(index, 0)
        return self._position(declared, piles, hidden)

    def _position(
        self,
        declared: "Any",  # noqa: ANN401
        piles: list[list[Card]],
        hidden: list[int],
    ) -> dict[str, object]:
        fields = {
            "piles": piles,
            "face_down": hidden if declared.counts_face_down else [],
            "stock": self.stock,
            "waste": self.waste,
            "cells": self.cells,
            "reserve": [card for reserve in self.reserves for card in reserve],
            "foundations": self._whole_foundations(declared),
        }
        return dict(fields, **self.start)

    def _empty_piles(self, count: int) -> list[int]:
        """Where blank lines stand for them, or else at the end."""
        missing = count - len(self.piles)
        if self.blanks is None or missing <= 0:
            return []
        blanks = self.blanks[:]
        if sum(blanks) > missing:
            blanks[0] = 0  # the gap under a heading
        found: list[int] = []
        for index, blank in enumerate(blanks + [missing]):
            for _ in range(min(blank, missing - len(found))):
                found.append(index + len(found))
        return found

    def _whole_foundations(self, declared: "Any") -> list[list[Card]]:  # noqa: ANN401
        homes, out = self.foundations, self.out_of_home()
        if "foundation" in declared.heaps() or declared.spots():
            return [self._cleared(declared, out)]
        if not isinstance(declared, Columns) or any(UNSEEN in pile for pile in homes):
            return homes
        if declared.foundations == "base":
            is_plain = self.shows_tops and declared.packs == 1 and UNSEEN not in out
            return [_down_from(pile[0], out) for pile in homes] if is_plain else homes
        are_runs = declared.foundations == "runs" and self.shows_tops  # with either end on top
        if are_runs and KING * len(homes) + len(out) == len(declared.pack()):
            homes = [[card_of(KING, SUIT[pile[0]])] for pile in homes]
        if declared.foundations == "aces" and not homes:  # Solvitaire's deals leave them out
            return [[card] for card in declared.pack() if RANK[card] == 1 and card not in out]
        return [
            [card_of(rank, SUIT[pile[0]]) for rank in range(1, RANK[pile[0]])] + pile
            for pile in homes
        ]

    def _cleared(self, declared: "Any", out: list[Card]) -> list[Card]:  # noqa: ANN401
        """Where a board shows only the top card, or none, all that it lacks has been cleared."""
        listed = [card for pile in self.foundations for card in pile]
        if declared.heaps().get("foundation"):
            if not self.shows_tops or len(listed) != 1:
                return listed or declared.hole.split()
        elif listed or not declared.spots() or all(self.piles):
            return listed
        if UNSEEN in out:
            return [UNSEEN] * (len(DECK) - len(out + listed)) + listed
        return [card for card in DECK if card not in out + listed] + listed


class Deck(Board):
    """The whole pack, in the order dealt."""

    def __init__(self, cards: list[Card], usual: str | None = None) -> None:
        super().__init__([])
        self.cards, self.usual = cards, usual

    def out_of_home(self) -> list[Card]:
        return self.cards

    def deal(self, declared: "Any") -> object:  # noqa: ANN401
        return self.cards


def _below(card: Card) -> Card:
    return card_of((RANK[card] - 2) % KING + 1, SUIT[card])


def _down_from(top: Card, out: list[Card]) -> list[Card]:
    """A foundation of any base rank: its top card, and those below it that are nowhere else."""
    pile = [top]
    while len(pile) < KING and _below(pile[0]) not in out:
        pile.insert(0, _below(pile[0]))
    return pile


def in_piles(cards: list[Card]) -> list[list[Card]]:
    """The foundations that cards make when each is laid on the one before it in its suit."""
    piles: list[list[Card]] = []
    for card in cards:
        under = "" if card == UNSEEN else _below(card)
        fitting = [pile for pile in piles if pile[-1] == under and len(pile) < KING]
        if fitting:
            fitting[0].append(card)
        else:
            piles.append([card])
    return piles


def options_for(kind: GameType, told: "Options") -> "Options":
    """Those of the options that the reader was told which this game has."""
    names = [option.name for option in kind.options] + (["rules"] if kind.name == "house" else [])
    return {name: told[name] for name in names if told.get(name) is not None}


def declaration_of(game: object, told: "Options") -> "Any":  # noqa: ANN401
    kind = read_game(game)
    return kind.declaration(read_options(kind, options_for(kind, told)))


def record_of(board: Board, game: object, told: "Options") -> "dict[str, Any]":
    """Raises RecordError if the cards are no table of that game."""
    kind = read_game(game)
    record = dict(options_for(kind, board.assumed), **options_for(kind, told))
    record.update({name: value for name, value in board.fields.items() if value is not None})
    record["game"] = kind.name
    if "suits" in [option.name for option in kind.options] and "suits" not in record:
        suits = {card[1] for card in board.out_of_home()} - {"?"}
        record["suits"] = 1 if suits <= {"S"} else 2 if suits <= {"H", "S"} else 4
    declared = declaration_of(kind.name, record)
    record["deal"] = board.deal(declared)
    dealt = Seen(dict(options_for(kind, record), game=kind.name, deal=record["deal"]))
    # A board that names its game is Upcard's own, or was written for it.
    if isinstance(declared, Columns) and isinstance(record["deal"], dict) and not board.named:
        _check_marks(dealt.game)
    return record


def _check_marks(game: Game) -> None:
    """Face-down cards that were left unmarked would be taken for a pile that moves as one."""
    rules: Any = game.rules
    declared, position = rules.type.declaration(rules.options), game.position
    if any(declared.face_down) and declared.lift == "sequence" and declared.stock == "waste":
        for pile in rules.columns:
            cards, hidden = pile.cards(position), pile.face_down(position)
            if hidden + sequence_length(cards, rules.order, hidden) < len(cards):
                raise RecordError(
                    f"column {pile.id} has face-up cards out of order for {rules.type.title}: "
                    "mark its face-down ones, or give --game",
                    "deal",
                    "bad_position",
                    part="face_down",
                )
