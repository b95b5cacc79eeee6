"""A study's rows as JSON or CSV."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from ..engine.game import Game
from ..engine.game.record import LATEST_OPTIONS, OPTION_NAMES

Format = Literal["json", "csv"]
Row = Mapping[str, Any]

# The fields that say which question a row answers. `played` is the record's own moves.
NAMING = ("game", *OPTION_NAMES, "rules", "deal", "played")
# Later columns go at a table's end, so that the first keep their places.
FIRST_COLUMNS = ("game", "cells", "draw", "passes", "redeal", "suits", "deal")
EARLIER_NAMING = tuple(name for name in NAMING if name not in LATEST_OPTIONS)
LATER_COLUMNS = tuple(name for name in EARLIER_NAMING if name not in FIRST_COLUMNS)
LAST_COLUMNS = tuple(LATEST_OPTIONS)


def naming(game: Game) -> dict[str, object]:
    record = game.to_record() | ({"played": game.moves} if game.made else {})
    return {name: record[name] for name in NAMING if name in record}


def cell(value: object) -> str:
    if isinstance(value, (dict, bool)):
        return json.dumps(value, sort_keys=True)
    if isinstance(value, list):
        return " ".join(map(str, value))
    text = "" if value is None else str(value)
    # A spreadsheet would take a player's name such as "=a.py:b" for a formula.
    return "'" + text if isinstance(value, str) and text.startswith(("=", "+", "-", "@")) else text


def csv_line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerow(map(cell, cells))
    return text.getvalue()


def line(row: Row, form: Format, columns: Sequence[str]) -> str:
    return json.dumps(row) + "\n" if form == "json" else csv_line(map(row.get, columns))
