"""Reads Klondike deals in two other solvers' formats, wherever a record could stand."""

import re
from collections.abc import Iterable, Iterator

from .engine.cards import KING, SUITS, Card, card_of
from .engine.errors import RecordError, UpcardError
from .engine.game import Game
from .engine.klondike import COLUMNS
from .engine.notation import quoted, read_card, read_deck, read_fields, read_list
from .engine.record_file import Part, Stray, games_of, parts_in

USUAL_DRAW = 3  # neither format carries a draw, and Solvitaire's Klondike draws three

_DIGITS = 52 * 3
_WIDEST_WRAP = 120  # a longer line of digits is a deal of its own, even if cards are missing
_DIGIT_LINE = re.compile(r"[0-9][0-9\s,;\"'\x1a]*")
_TABLEAU = "tableau piles"


def games_in_any_format(
    pieces: Iterable[str], *, game: str | None, draw: int | None
) -> Iterator[Game | UpcardError]:
    """As the engine's `games_in`, with Solvitaire's JSON and Klondike-Solver's digits too."""

    def read(parsed: object) -> Game:
        found = Game.from_record(_as_record(parsed, draw or USUAL_DRAW))
        for name, told, own in (("game", game, found.rules.name), ("draw", draw, found.rules.draw)):
            if told not in (None, own):
                raise RecordError(f"its {name} is {own}, but --{name} is {told}", name)
        return found

    return games_of(_with_digit_strings(parts_in(pieces)), read)


def _as_record(parsed: object, draw: int) -> object:
    if isinstance(parsed, str):
        return {"game": "klondike", "draw": draw, "deal": _deck_of_digits(parsed)}
    fields = {re.sub("[_-]", " ", name): value for name, value in read_fields(parsed).items()}
    if _TABLEAU not in fields or "deal" in fields:
        return parsed
    # A draw or moves that someone has added count as they would in a record.
    return {"draw": draw, **fields, "game": "klondike", "deal": _deck_of_solvitaire(fields)}


def _deck_of_solvitaire(fields: dict[str, object]) -> list[Card]:
    """Each pile is listed from the bottom up, so the stock's last card is drawn first."""
    for name in ("waste", "foundation", "foundations"):
        if _holds_cards(fields.get(name), name):
            raise RecordError(f"Solvitaire's {name} must be empty: only a fresh deal can be read")
    for name in ("cells", "hole", "reserve", "sequences"):
        if _holds_cards(fields.get(name), name):
            raise RecordError(f"this Solvitaire deal is not Klondike: it has cards in '{name}'")
    if "stock" not in fields:
        raise RecordError("Solvitaire's stock is missing")
    piles = [_cards(pile, "a tableau pile") for pile in read_list(fields[_TABLEAU], _TABLEAU)]
    stock = _cards(fields["stock"], "stock")
    # Before the shape, so that a pile which lacks a card has that card named.
    read_deck([card for pile in (*piles, stock) for card in pile])
    sizes = [len(pile) for pile in piles]
    if sizes != list(range(1, COLUMNS + 1)):
        found = " ".join(map(str, sizes)) if 0 < len(sizes) <= 13 else f"{len(sizes)} piles"
        raise RecordError(
            f"Solvitaire's {_TABLEAU} must hold 1 2 3 4 5 6 7 cards, not {found}: "
            "only a fresh Klondike deal can be read"
        )
    return [pile[row] for row in range(COLUMNS) for pile in piles[row:]] + stock[::-1]


def _holds_cards(value: object, name: str) -> bool:
    return value is not None and any(read_list(value, name))


def _cards(value: object, name: str) -> list[Card]:
    return [read_card(card) for card in read_list(value, name)]


def _deck_of_digits(digits: str) -> list[Card]:
    """Three digits a card, in the order dealt: the rank from 01, then the suit from 1."""
    if len(digits) % 3:
        raise RecordError(
            f"a Klondike-Solver deal has {_DIGITS} digits, three a card, not {len(digits)}"
        )
    deck = []
    for number, code in enumerate(re.findall("...", digits), 1):
        rank, suit = divmod(int(code), 10)
        if not (1 <= rank <= KING and 1 <= suit <= len(SUITS)):
            raise RecordError(
                f"card {number} is {quoted(code)}, not a rank from 01 to 13 and a suit from 1 to 4"
            )
        deck.append(card_of(rank, SUITS[suit - 1]))
    return deck


class _DigitString(Part):
    """A line of digits, or several short ones that an editor has wrapped."""

    def __init__(self, first: Part, digits: str) -> None:
        super().__init__(first.line)
        self._first = first
        self.digits = digits

    def parse(self) -> object:
        # A few digits are sooner a deal number than a deck, and get any stray text's answer.
        return self.digits if len(self.digits) > 12 else self._first.parse()


def _digits_of(part: Part) -> str:
    text = part.text.lstrip("\"'") if isinstance(part, Stray) else ""
    return re.sub("[^0-9]", "", text) if _DIGIT_LINE.fullmatch(text) else ""


def _with_digit_strings(parts: Iterable[Part]) -> Iterator[Part]:
    begun: _DigitString | None = None
    for part in parts:
        digits = _digits_of(part)
        is_short = 0 < len(digits) <= _WIDEST_WRAP
        if begun and not is_short:
            yield begun
            begun = None
        if not is_short:
            yield _DigitString(part, digits) if digits else part
        elif begun is None:
            begun = _DigitString(part, digits)
        else:
            begun.digits += digits
            if len(begun.digits) >= _DIGITS:
                yield begun
                begun = None
    if begun:
        yield begun
