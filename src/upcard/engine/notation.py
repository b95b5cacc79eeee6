"""Reads the parts of a record as people write them, and names the cause of each fault."""

from .cards import DECK, DRAW, INDEX, Card, Move
from .deals import LAST_DEAL
from .errors import RecordError
from .games import GAMES
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FIELDS = ("version", "game", "draw", "redeal", "deal", "moves")
# A field that holds one of these words was most likely meant as the field beside it.
_STEMS = (("draw", "draw"), ("redeal", "redeal"), ("shuffle", "redeal"), ("move", "moves"))

_SPELLINGS = (
    ("10", "T"),
    ("\ufe0f", ""),  # the selectors that follow a suit symbol typed as an emoji
    ("\ufe0e", ""),
    ("♣", "C"),
    ("♦", "D"),
    ("♥", "H"),
    ("♠", "S"),
    ("♧", "C"),
    ("♢", "D"),
    ("♡", "H"),
    ("♤", "S"),
    ("\u2013", "-"),  # word processors turn a hyphen into a dash
    ("\u2014", "-"),
)


def quoted(value: object) -> str:
    """A faulty value, short enough for a one-line message."""
    if isinstance(value, (list, tuple, dict)):  # which may be too deep for repr
        return "an object" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, int) and abs(value) >= 10**40:
        return "a number of over 40 digits"
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def _plain(text: str) -> str:
    text = text.strip().upper()
    for spelling, plain in _SPELLINGS:
        text = text.replace(spelling, plain)
    return text


def _whole_number(value: object) -> int | None:
    if isinstance(value, bool):
        return None
    if isinstance(value, float) and abs(value) < 1e15 and value == int(value):
        return int(value)
    if isinstance(value, str):
        digits = value.strip()
        if 0 < len(digits) < 30 and all(digit in "0123456789" for digit in digits):
            return int(digits)
    return value if isinstance(value, int) else None


def doubled_field(name: str) -> str:
    return f"the field {quoted(name)} is given twice"


def _one_slip_apart(a: str, b: str) -> bool:
    """Whether one letter is added, dropped or changed, or two neighbours are swapped."""
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    swapped = a[1:2] + a[:1] + a[2:]
    return a[1:] in (b, b[1:]) or a == b[1:] or swapped == b


def _resembles(name: str, field: str) -> bool:
    if any(stem in name and meant == field for stem, meant in _STEMS):
        return True
    return _one_slip_apart(name, field)


def read_fields(record: object) -> "dict[str, Any]":
    """A record's fields by their lower-case names. Other fields than a record's may be there."""
    if not isinstance(record, dict):
        raise RecordError(f"a record is a JSON object, not {quoted(record)}")
    fields: dict[str, object] = {}
    for written, value in record.items():
        name = str(written).strip().lower()
        if name in fields:
            raise RecordError(doubled_field(name))
        fields[name] = value
    return fields


def check_fields(fields: dict[str, object]) -> None:
    """Refuses a missing field, and a misspelt one, whose default would give another game."""
    others = sorted(name for name in fields if name not in FIELDS)
    for field in FIELDS:
        if field in fields:
            continue
        for name in others:
            if _resembles(name, field):
                raise RecordError(f"unknown field {quoted(name)}: did you mean '{field}'?", field)
        if field in ("game", "deal"):
            raise RecordError(f"{field} is missing", field)


def read_list(value: object, field: str) -> list[object]:
    """A list, or one string split at spaces and commas."""
    if isinstance(value, str):
        return list(value.replace(",", " ").replace("\u00a0", " ").split())
    if isinstance(value, (list, tuple)):
        return list(value)
    raise RecordError(f"{field} must be a list, not {quoted(value)}", field)


def read_card(value: object) -> Card:
    card = _plain(value) if isinstance(value, str) else ""
    if card not in INDEX:
        raise RecordError(f"{quoted(value)} is not a card such as 7H or TS", "deal")
    return card


_plain_moves: set[Move] = set()  # those met so far, since a game repeats a few many times


def read_move(value: object) -> Move:
    if isinstance(value, str):
        if value in _plain_moves:
            return value
        if _is_move(value):
            _plain_moves.add(value)
            return value
        if _is_move(_plain(value)):
            return _plain(value)
    raise RecordError(f"{quoted(value)} is not a move such as D, AS-F or 7H-3", "moves")


def _is_move(text: str) -> bool:
    if len(text) != 4:
        return text == DRAW
    return text[:2] in INDEX and text[2] == "-" and text[3] in "F1234567"


def read_deck(cards: list[object]) -> tuple[Card, ...]:
    """52 different cards. Names those that are doubled or missing."""
    deck = tuple(read_card(card) for card in cards)
    doubled = [card for card in DECK if deck.count(card) > 1]
    missing = [card for card in DECK if card not in deck]
    if not doubled and not missing:
        return deck
    faults = [f"the deal has {len(deck)} cards, not 52"] if len(deck) != 52 else []
    for label, found in (("doubled", doubled), ("missing", missing)):
        if found:
            faults.append(f"{label}: " + " ".join(found[:8]) + (" ..." if len(found) > 8 else ""))
    raise RecordError("; ".join(faults), "deal")


def read_deal(value: object) -> int | tuple[Card, ...]:
    """A deal number, or a whole deck."""
    number = _whole_number(value)
    if number is not None and 1 <= number <= LAST_DEAL:
        return number
    if isinstance(value, (list, tuple, str)):
        cards = read_list(value, "deal")
        # A few words are sooner a mistyped number, such as "1,000", than a deck.
        if len(cards) > 4 or not isinstance(value, str):
            return read_deck(cards)
    raise RecordError(
        f"deal must be a number from 1 to {LAST_DEAL} or 52 cards, not {quoted(value)}", "deal"
    )


def read_game(value: object) -> type[Rules]:
    for rules in GAMES:
        if isinstance(value, str) and value.strip().lower() == rules.name:
            return rules
    names = ", ".join(rules.name for rules in GAMES)
    raise RecordError(f"game must be one of {names}, not {quoted(value)}", "game")


def read_draw(value: object, rules: type[Rules]) -> int:
    draw = rules.draws[0] if value is None else _whole_number(value)
    if draw is None or draw not in rules.draws:
        choices = " or ".join(str(choice) for choice in sorted(rules.draws))
        raise RecordError(f"draw must be {choices} in {rules.name}, not {quoted(value)}", "draw")
    return draw


def read_redeal(value: object, rules: type[Rules]) -> str:
    if value is None:
        return rules.redeals[0]
    if isinstance(value, str) and value.strip().lower() in rules.redeals:
        return value.strip().lower()
    choices = " or ".join(rules.redeals)
    raise RecordError(f"redeal must be {choices} in {rules.name}, not {quoted(value)}", "redeal")


def read_version(value: object, newest: int) -> None:
    version = newest if value is None else _whole_number(value)
    if version is None or version < 1:
        raise RecordError(f"version must be {newest}, not {quoted(value)}", "record")
    if version > newest:
        raise RecordError(
            f"version {quoted(version)} needs a newer Upcard than this one", "version"
        )
