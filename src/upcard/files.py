"""Reads record files. Bytes and encodings are here; `formats` reads the text."""

import codecs
import json
import os
from collections.abc import Callable, Iterator
from io import BufferedIOBase
from pathlib import Path

from .engine.errors import RecordError, UpcardError
from .engine.game import Game
from .formats import games_in_any_format

_PIECE_BYTES = 65536


def read_games(
    path: str | os.PathLike[str], on_error: Callable[[UpcardError], object] | None = None
) -> Iterator[Game]:
    """The games of a record file, each read when it is asked for.

    A faulty record raises its error, unless `on_error` is given: that is then called with the
    error, and reading goes on. A file that cannot be read raises OSError.
    """
    with Path(path).open("rb") as file:
        for found in games_in_stream(file):
            if isinstance(found, Game):
                yield found
            elif on_error is None:
                raise found
            else:
                on_error(found)


def games_in_stream(
    stream: BufferedIOBase, *, game: str | None = None, draw: int | None = None
) -> Iterator[Game | UpcardError]:
    """Each record's game or error. Raises RecordError if the stream is empty or is not text.

    `draw` is for deals that carry none. A record that contradicts it, or `game`, is a fault.
    """
    empty = True
    for found in games_in_any_format(_text(stream), game=game, draw=draw):
        empty = False
        yield found
    if empty:
        raise RecordError("the file holds no record")


def _text(stream: BufferedIOBase) -> Iterator[str]:
    head = stream.read(4)  # enough to tell UTF-8, UTF-16 and UTF-32 apart
    # A stray byte then spoils only the card or move that holds it.
    decoder = codecs.getincrementaldecoder(json.detect_encoding(head))(errors="replace")
    # read1 returns what has arrived, so a record from a pipe is answered at once.
    text = decoder.decode(head + stream.read1(_PIECE_BYTES))
    if "\0" in text and not text.lstrip().startswith(("{", "[")):
        raise RecordError("the file is not text; a record file is JSON")
    yield text
    while piece := stream.read1(_PIECE_BYTES):
        yield decoder.decode(piece)
    yield decoder.decode(b"", final=True)
