"""Takes one JSON object from a text. The platform's JSON library says where it ends."""

from ..engine.game.record import doubled_field
from ..engine.model.errors import RecordError
from .text import BLANK, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # The object that a text starts with, its length, and the names that it gives twice.
    Decode = Callable[[str], tuple[dict[str, Any], int, list[str]]]

MOST_CHARACTERS = 1024 * 1024
DEEPEST = 32
TOO_DEEP = f"brackets are nested over {DEEPEST} deep"
_TOO_LONG = "it is over the limit of 1 MB"
_CUT_SHORT = "it is cut short, or a closing quote or brace is missing"
_BACKUP = "this is a backup of Upcard's page, not a record: import it there"


class NotJsonError(Exception):
    """A `Decode`'s refusal. `ran_out` means that more text might mend it."""

    def __init__(self, cause: str = "", at: int = 0, *, ran_out: bool = False) -> None:
        super().__init__()
        self.cause, self.at, self.ran_out = cause, at, ran_out


def take_object(text: Text, decode: "Decode") -> "dict[str, Any]":
    """Raises RecordError for a faulty one, with the text moved past it all the same."""
    while True:
        text.ahead = _without_last_commas(text.ahead)
        try:
            value, length, doubled = decode(text.ahead)
            break
        except NotJsonError as error:
            if not (error.ran_out and _may_go_on(text.ahead) and text.widen()):
                raise RecordError(_give_up(text, error)) from None
    if _is_backup(text.take(length)):
        raise RecordError(_BACKUP)
    if length > MOST_CHARACTERS:
        raise RecordError(_TOO_LONG)
    if doubled:
        raise RecordError(doubled_field(doubled[0]))
    check_depth(value)
    return value


def check_depth(value: object) -> None:
    level: list[Any] = [value]
    for _ in range(DEEPEST):
        level = [
            item
            for outer in level
            for item in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(item, (dict, list))
        ]
        if not level:
            return
    raise RecordError(TOO_DEEP)


def _may_go_on(begun: str) -> bool:
    """Records that are each cut short after a comma look like one that nests ever deeper."""
    if "}\n{" in begun:  # whole records follow, which no object could hold without commas
        return False
    return len(begun) <= MOST_CHARACTERS and begun.count("\n{") - begun.count("}") <= DEEPEST


def _is_backup(written: str) -> bool:
    return "".join(written[:100].split()).startswith('{"format":"upcard-export"')


def _without_last_commas(written: str) -> str:
    """People leave a comma after the last item. In a string, a lost one changes only a note."""
    items = written.split(",")
    marked = [(" " if item.lstrip()[:1] in ("]", "}") else ",") + item for item in items[1:]]
    return items[0] + "".join(marked)


def _give_up(text: Text, error: NotJsonError) -> str:
    """Moves past an object that the library refused, and says what is wrong with it."""
    seen = text.ahead
    line, column = text.place_after(seen[: error.at])
    closed = _skip_broken(text)
    if _is_backup(seen):
        return _BACKUP
    if error.cause == TOO_DEEP:
        return TOO_DEEP
    if error.ran_out and closed and len(seen) > MOST_CHARACTERS:
        return _TOO_LONG
    if not closed:
        return _CUT_SHORT
    where = f": {error.cause} at line {line}, column {column + 1}" if error.cause else ""
    return "it is not valid JSON" + where


def _skip_broken(text: Text) -> bool:
    """Stops after its closing brace (True), or at a line that opens another object as far left."""
    column, depth = text.column, 0
    while text.peek():
        char = text.take(1)
        depth += (char == "{") - (char == "}")
        if char == "\n":
            text.skip(BLANK)
            if text.peek() == "{" and text.column <= column:
                return False
        elif depth <= 0:
            text.skip(" \t")
            if text.peek() in ",{]\n":  # or else that brace stood in a string
                return True
            depth = 1
        text.take_until("{}\n")
    return False
