"""Splits text into records: one per line, indented, or in a JSON list.

`json` reads each record. This module only finds where one ends, so that a broken record costs no
other, and a file of any size is read in the memory of one record.
"""

import json

from .errors import IllegalMoveError, RecordError, UpcardError
from .game import Game
from .notation import doubled_field, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

MOST_CHARACTERS = 1024 * 1024
# Past these, a JSON parser runs out of stack or takes minutes.
_DEEPEST = 32
_LONGEST_NUMBER = 100
_LONGEST_STRAY = 1000
_BLANK = " \t\n\u00a0\x1a"  # with the no-break space, and the mark that ends a DOS file


def games_in(pieces: "Iterable[str]") -> "Iterator[Game | UpcardError]":
    """For each record in a text, in order, its game, or an error that names it and its fault.

    The text comes in pieces, cut anywhere: pass `[text]` for a whole one.
    """
    return games_of(parts_in(pieces), Game.from_record)


def parts_in(pieces: "Iterable[str]") -> "Iterator[Part]":
    return (part for part in _parts(pieces) if not part.is_remark())


def games_of(
    parts: "Iterable[Part]", read: "Callable[[object], Game]"
) -> "Iterator[Game | UpcardError]":
    """What `read` makes of each parsed part, or an error that names the part."""
    for number, part in enumerate(parts, 1):
        where = f"record {number}" + ("" if part.line == number else f" (line {part.line})")
        found: Game | UpcardError
        try:
            found = read(part.parse())
        except RecordError as error:
            found = RecordError(f"{where}: {error}", error.field)
        except IllegalMoveError as error:
            found = IllegalMoveError(f"{where}: {error}")
        yield found


class Part:
    """A stretch of the text that gets one answer."""

    def __init__(self, line: int, fault: str = "") -> None:
        self.line = line
        self.fault = fault
        self.complete = False

    def ends_before(self, char: str, column: int, starts_line: bool) -> bool:
        raise NotImplementedError

    def add(self, char: str) -> None:
        raise NotImplementedError

    def is_remark(self) -> bool:
        return False

    def parse(self) -> object:
        raise RecordError(self.fault)


class Stray(Part):
    """Text outside any record: a line, and those indented under it."""

    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.text = ""

    def ends_before(self, char: str, column: int, starts_line: bool) -> bool:
        if self.is_remark():
            return char == "\n" or (char == "{" and self.text[0] == "`")
        if self.text.lstrip("\"'")[:1].isdigit():  # a row of numbers has nothing under it
            return char in "\n{"
        return char == "{" or (starts_line and column == 0 and char not in "}]")

    def add(self, char: str) -> None:
        if len(self.text) < _LONGEST_STRAY:
            self.text += char

    def is_remark(self) -> bool:
        """A comment, or the fence around a record that was copied from a chat."""
        return any(self.text.startswith(mark) for mark in ("#", "//", "```"))

    def parse(self) -> object:
        text = self.text.split("\n")[0].strip()
        raise RecordError(f"a record is a JSON object in braces, not {quoted(text)}")


class _Object(Part):
    """A JSON object, followed from its opening brace to its closing one."""

    def __init__(self, line: int, column: int) -> None:
        super().__init__(line)
        self._column = column
        self._chars: list[str] = []
        self._open: list[str] = []  # the brackets not yet closed
        self._last = ""  # the last character outside strings that is not blank
        self._last_at = 0  # where it is in `_chars`
        self._digits = 0  # how many in a row
        self._in_string = self._escaped = False
        self._names: set[str] = set()

    def ends_before(self, char: str, column: int, starts_line: bool) -> bool:
        """Whether this brace opens the next record, which means that this one was cut short."""
        if char != "{" or self._in_string:
            return False
        if starts_line and column <= self._column:
            return True
        return self._last != ":" and not (self._open[-1] == "[" and self._last in "[,")

    def add(self, char: str) -> None:
        if self._in_string:
            # A string never spans lines, so a lost quote confuses only its own line.
            self._in_string = char != "\n" and (self._escaped or char != '"')
            self._escaped = char == "\\" and not self._escaped
        elif char in _BLANK:
            char = char if char == "\n" else " "
        else:
            self._follow(char)
            self._last, self._last_at = char, len(self._chars)
        if len(self._chars) < MOST_CHARACTERS:
            self._chars.append(char)
        else:
            self._fail("it is over the limit of 1 MB")

    def _follow(self, char: str) -> None:
        self._digits = self._digits + 1 if "0" <= char <= "9" else 0
        if self._digits > _LONGEST_NUMBER:
            self._fail(f"a number has over {_LONGEST_NUMBER} digits")
        elif char == '"':
            self._in_string = True
        elif char == ":" and len(self._open) == 1 and self._last == '"':
            self._note_name("".join(self._chars[self._last_at :]))
        elif char in "{[":
            if len(self._open) < MOST_CHARACTERS:
                self._open.append(char)
            if len(self._open) > _DEEPEST:
                self._fail(f"brackets are nested over {_DEEPEST} deep")
        elif char in "]}":
            self._close(char)

    def _close(self, bracket: str) -> None:
        if self._last == "," and self._last_at < len(self._chars):
            self._chars[self._last_at] = " "  # people leave a comma after the last item
        if bracket == "}":
            while self._open.pop() != "{":  # past any list that was left open
                pass
            self.complete = not self._open
        elif self._open[-1] == "[":
            self._open.pop()

    def _note_name(self, written: str) -> None:
        """Catches a doubled field, of which `json` would silently keep the last."""
        if self.fault:
            return
        try:
            name = json.loads(written)
        except ValueError:
            return  # `parse` says where
        if name in self._names:
            self._fail(doubled_field(name))
        self._names.add(name)

    def _fail(self, fault: str) -> None:
        self.fault = self.fault or fault

    def parse(self) -> object:
        if not self.complete:
            self._fail("it is cut short, or a closing quote or brace is missing")
        if self.fault:
            raise RecordError(self.fault)
        try:
            return json.loads("".join(self._chars))
        except ValueError as error:
            raise RecordError("it is not valid JSON" + self._locate(error)) from None

    def _locate(self, error: ValueError) -> str:
        if not hasattr(error, "lineno"):  # MicroPython does not say
            return ""
        line, column, cause = (getattr(error, name) for name in ("lineno", "colno", "msg"))
        column += self._column if line == 1 else 0
        cause = cause[0].lower() + (cause[1:-3] if cause.endswith(" at") else cause[1:])
        return f": {cause} at line {self.line + line - 1}, column {column}"


def _characters(pieces: "Iterable[str]") -> "Iterator[tuple[str, int, int, bool]]":
    """Each character, its line and column, and whether only blanks precede it on that line."""
    line, column, leading, previous = 1, 0, True, ""
    for piece in pieces:
        for char in piece:
            if char in "\r\n":
                if char == "\r" or previous != "\r":
                    yield "\n", line, column, False
                    line, column, leading = line + 1, 0, True
            elif char != "\ufeff":  # a byte-order mark, also that of a file that was appended
                starts_line = leading and char not in _BLANK
                yield char, line, column, starts_line
                column, leading = column + 1, leading and not starts_line
            previous = char


def _parts(pieces: "Iterable[str]") -> "Iterator[Part]":
    part: Part | None = None
    list_line = 0  # where a list of records began, while it is open
    last = ""  # the last character that began or lay between parts
    sound = True  # until a part is broken, which may be where a list's closing bracket went
    for char, line, column, starts_line in _characters(pieces):
        if part and part.ends_before(char, column, starts_line):
            yield part
            sound = sound and part.is_remark()
            part = None
        if part is None:
            if char in _BLANK or char == ",":
                continue
            if char == "[" and not list_line:
                list_line = line
            elif char == "]" and list_line:
                if last == "[":
                    yield Part(list_line, "the list holds no record")
                list_line = 0
            else:
                part = _Object(line, column) if char == "{" else Stray(line)
            last = char
        if part:
            part.add(char)
            if part.complete:
                yield part
                part = None
    if part:
        yield part
    elif list_line and sound:
        yield Part(line, "the list of records is cut short")
