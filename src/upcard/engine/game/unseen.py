"""Records in which cards that the player has not seen are written "??".

The rules need every card. So the game is played with the cards that the pack has left over standing
in, and beside it runs a position of marks that says where the stand-ins lie.
"""

from ..model.cards import DECK, Card
from ..model.deals import shuffle
from ..model.errors import RecordError, UpcardError
from ..model.move import DRAW
from ..model.notation import UNSEEN, plain, read_card, read_deck, read_list, whole_number
from ..model.piles import Pile, Transfer
from ..model.position import Position
from ..rules.game_type import Declaration, GameType
from ..rules.start import Start, fault
from .game import Game
from .record import (
    checked_fields,
    given_options,
    read_fields,
    read_game,
    read_options,
    written_options,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..rules.game_type import Options

_FEWEST_IN_A_DECK = 5  # fewer words are sooner a mistyped number


def is_mark(card: str) -> bool:
    """Whether this is "?" and a slot: the number of a "??" among all the cards of its deal."""
    return card[0] == "?"


class _Written:
    """A deal's cards, with a mark for each unseen one."""

    def __init__(self, deal: object) -> None:
        self.cards: list[Card] = []
        self._fields = read_fields(deal) if isinstance(deal, dict) else None
        self.start = None if self._fields is None else Start(self._fields, self._read)
        if isinstance(deal, (list, tuple, str)) and whole_number(deal) is None:
            listed = read_list(deal, "deal")
            for card in listed if len(listed) >= _FEWEST_IN_A_DECK else ():
                self._read(card)
        self.slots = [slot for slot, card in enumerate(self.cards) if is_mark(card)]

    def _read(self, card: object) -> Card:
        is_unseen = card is None or (isinstance(card, str) and plain(card) == UNSEEN)
        self.cards.append(f"?{len(self.cards)}" if is_unseen else read_card(card))
        return self.cards[-1]

    def with_cards(self, cards: list[Card]) -> Start:
        """The same position with these cards in its slots."""
        each = iter(cards)
        start = Start(self._fields or {}, lambda _: next(each))
        start.face_down = self.start.face_down if self.start else ()
        return start

    def deal(self, cards: list[Card]) -> object:
        """As a record has it."""
        if self.start is None:
            return cards
        start = self.with_cards(cards)
        fields = {
            "face_down": list(start.face_down),
            "stock": list(start.stock),
            "waste": list(start.waste),
            "reserve": list(start.reserve),
            "foundations": [list(pile) for pile in start.foundations],
            "cells": [cell[0] if cell else None for cell in start.cells],
            "redeals": start.redeals,
            "base": start.base,
            "seed": start.seed,
        }
        given = {name: part for name, part in fields.items() if part}
        return dict(given, piles=[list(pile) for pile in start.piles])


class Seen:
    """A record as far as it is known. Raises UpcardError as `Game.from_record` does.

    `game` has the stand-ins, in an order that the seed gives, and the record's moves made. `marks`
    is its position with a mark in place of each stand-in, and `left` are their cards, in order.
    """

    def __init__(self, record: object, seed: int = 0) -> None:
        self._fields = fields = checked_fields(record)
        kind = read_game(fields["game"])
        options = read_options(kind, given_options(fields))
        self._written = written = _Written(fields["deal"])
        self.left: list[Card] = []
        self.asked: list[tuple[int, Pile, int, bool]] = []  # see `_ask`
        self._early = 0  # the number of the first move that was made with a mark on show
        # Whether `game` is the record's own game, which can be solved and written.
        self.is_whole = not written.slots and (kind.declared.starts_anywhere or not written.start)
        if self.is_whole:
            self.game = Game.from_record(fields)
            self.marks = self.game.position
            return
        self.left = _left_over(kind, options, written.cards)
        self._deal(kind, options, seed)
        try:
            self.game.play_listed(fields.get("moves"))
        except UpcardError:
            self._follow()
            self.check_shown()  # a stand-in may be why the move failed
            raise
        self._follow()
        if self._early:
            self.check_shown()

    def _deal(self, kind: GameType, options: "Options", seed: int) -> None:
        written, declared = self._written, kind.declaration(options)
        cards = written.cards[:]
        for slot, card in zip(written.slots, shuffle(tuple(self.left), seed)):
            cards[slot] = card
        rules = kind.rules(options, tuple(cards))
        log: list[Transfer] = []
        if written.start is None:
            _check_deck(declared, written.cards)
            self.game = Game(kind.name, deal=cards, **written_options(kind, options))
            rules.deck = tuple(written.cards)
            self.marks = rules.deal()
        else:
            if "foundation" not in declared.heaps():
                _check_foundations(written.start)
            if declared.counts_face_down:
                _turn_down(declared, written.start)
            position = written.with_cards(cards).position_for(rules)
            self.game = Game.starting_at(rules, rules.settled(position, log))
            self.marks = rules.part("start").laid(rules, written.start)
        self._shift(log, self.game.position)

    def _follow(self) -> None:
        """Makes the game's moves on the marks."""
        game, rules = self.game, self.game.rules
        for index, move in enumerate(game.moves):
            before, after = game.position_after(index), game.position_after(index + 1)
            if move != DRAW and any(ask[3] for ask in self.asked):  # but the stock turns on
                self._early = index + 1
                return
            if after.redeals != before.redeals and rules.redeal == "shuffle":
                message = f"move {index + 1}: a shuffled redeal needs the whole deck, so give the "
                raise RecordError(message + "position after it", "moves", "bad_position")
            self._shift(rules.transfers(before, move), after)

    def _shift(self, transfers: list[Transfer], after: Position) -> None:
        marks = self.marks
        for transfer in transfers:
            marks = transfer.made(marks)
        stock, waste, piles, _, foundations, _ = marks
        self.marks = Position(stock, waste, piles, after.face_down, foundations, after.redeals)
        self._ask(sum([each.count for each in transfers if each.target.kind == "waste"]))

    def _ask(self, drawn: int) -> None:
        """Lists the marks on show: a slot, its pile, its count from the top, and whether play needs
        it. Play does not need the cards that were just drawn under the waste's top."""
        rules, marks, self.asked = self.game.rules, self.marks, []
        heaps = dict(rules.declared.heaps(), waste=max(1, drawn))
        for pile in rules.piles:
            cards = pile.cards(marks)
            shown = len(cards) - pile.face_down(marks)
            for count in range(min(shown, heaps.get(pile.kind, shown)), 0, -1):
                if is_mark(cards[-count]):
                    needed = count == 1 or pile.kind not in heaps
                    self.asked.append((int(cards[-count][1:]), pile, count, needed))

    def check_shown(self) -> None:
        """Raises RecordError if a card that lies face up is written "??"."""
        for _, pile, _, needed in self.asked:
            if needed:
                made = self._early - 1 if self._early else self.game.made
                kind = "foundation" if pile.is_foundation else pile.kind
                number = "".join([digit for digit in pile.id if digit.isdigit()])
                where = f"{kind} {number}" if number else f"the {kind}"
                message = f"a card of {where} lies face up, so it must be given in place of ??"
                raise RecordError(
                    (f"after move {made}, " if made else "") + message,
                    "deal",
                    "unseen_face_up",
                    pile=pile.id,
                )

    def to_record(self, slot: int | None = None, card: Card = UNSEEN) -> "dict[str, Any]":
        """The record in its plain form, with that card in that slot if one is given."""
        written, rules = self._written, self.game.rules
        if self.is_whole and slot is None:
            return self.game.to_record()
        cards = [UNSEEN if is_mark(each) else each for each in written.cards]
        if slot is not None:
            cards[slot] = card
        record = {"version": 4, "game": rules.name}
        record.update(written_options(rules.type, rules.options))
        return dict(record, deal=written.deal(cards), moves=self.game.moves)


def _left_over(kind: GameType, options: "Options", cards: list[Card]) -> list[Card]:
    pack = kind.declaration(options).pack()
    seen = [card for card in cards if not is_mark(card)]
    if len(seen) == len(cards):
        read_deck(list(cards), pack)
    if "suits" in options and any(card not in pack for card in seen):
        suits = 2 if all(card[1] in "HS" for card in seen) else 4
        message = f"the cards are a pack for suits {suits}, but suits is {options['suits']}"
        raise RecordError(message, "suits", "other_pack", value=suits)
    extra = [card for card in DECK if seen.count(card) > pack.count(card)]
    faults = []
    if extra:
        too_often = "doubled" if len(set(pack)) == len(pack) else "too many of"
        faults.append(f"{too_often}: " + " ".join(extra[:8]) + (" ..." if extra[8:] else ""))
    if len(cards) != len(pack):
        counts = f"{len(seen)} seen and {len(cards) - len(seen)} unseen cards make {len(cards)}"
        faults.append(f"{counts}, not {len(pack)}")
    if faults:
        raise RecordError("; ".join(faults), "deal", "wrong_cards", extra=extra, missing=[])
    return [card for card in DECK for _ in range(pack.count(card) - seen.count(card))]


def _check_deck(declared: "Any", cards: list[Card]) -> None:  # noqa: ANN401
    """Refuses a deck that cannot be laid out without knowing its unseen cards."""
    foundations = getattr(declared, "foundations", "")
    if not declared.deals_in_turn():
        raise fault("this deal takes some cards out of turn: with ??, give a position", "piles")
    if foundations == "base" and is_mark(cards[-declared.in_stock() - 1]):
        raise fault("the base card must be given in place of ??", "foundations")


def _check_foundations(start: Start) -> None:
    if any(is_mark(card) for pile in start.foundations for card in pile):
        raise fault("the foundations' cards must be given in place of ??", "foundations")


def _turn_down(declared: Declaration, start: Start) -> None:
    """In a game that deals cards face down, a column's unseen ones are, with or without a count."""
    counts = list(start.face_down) + [0] * (len(start.piles) - len(start.face_down))
    for index, pile in enumerate(start.piles):
        unseen = max([0] + [at for at, card in enumerate(pile, 1) if is_mark(card)])
        if unseen > counts[index]:
            if unseen == len(pile) or not any(getattr(declared, "face_down", ())):
                where = f"a card of column {index + 1}"
                message = f"{where} lies face up, so it must be given in place of ??"
                raise RecordError(message, "deal", "unseen_face_up", pile=str(index + 1))
            counts[index] = unseen
    start.face_down = tuple(counts)


def named(record: "dict[str, Any]", slot: int, card: Card) -> dict[str, object]:
    """The record with this card, or "??", in a slot. Its moves are not checked."""
    return dict(Seen(dict(record, moves=None)).to_record(slot, card), moves=record.get("moves"))
