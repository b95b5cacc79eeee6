"""The format of a list's file, which web/src/deals/lists.ts reads too."""

import json
import re
from pathlib import Path
from typing import Literal

VERSION = 1

_FOLDER = Path(__file__).parents[2] / "web/src/deals"
_GRADE_OF = {grade[0]: grade for grade in ("easy", "medium", "hard", "winnable")}

Kind = Literal["graded", "daily"]
Deals = dict[int, str]  # each deal number's grade, in rising order of number


def path_of(kind: Kind, key: str) -> Path:
    return _FOLDER / kind / f"{key}.json"


def write(kind: Kind, key: str, deals: Deals) -> None:
    text = json.dumps({"version": VERSION, **_pack(deals)}, indent=2) + "\n"
    path_of(kind, key).write_bytes(text.encode())


def read(kind: Kind, key: str) -> Deals:
    packed = json.loads(path_of(kind, key).read_bytes())
    return _unpack(packed["first"], packed["marks"])


def _pack(deals: Deals) -> dict[str, int | str]:
    """A letter for each deal, after the count of numbers skipped, if any."""
    first = following = min(deals)
    marks = []
    for deal, grade in deals.items():
        marks.append(f"{deal - following or ''}{grade[0]}")
        following = deal + 1
    return {"first": first, "marks": "".join(marks)}


def _unpack(first: int, marks: str) -> Deals:
    deals, deal = {}, first - 1
    for skipped, letter in re.findall(r"(\d*)([a-z])", marks):
        deal += int(skipped or 0) + 1
        deals[deal] = _GRADE_OF[letter]
    return deals
