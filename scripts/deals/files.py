"""The format of the two files, which web/src/deals/lists.ts reads too."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from upcard import Game

VERSION = 1
GRADED = Path(__file__).parents[2] / "web/src/deals/graded.json"

_GRADE_OF = {grade[0]: grade for grade in ("easy", "medium", "hard", "winnable")}

Deals = dict[int, str]  # each deal number's grade, in rising order of number


class Variant(NamedTuple):
    game: str
    draw: int

    def __str__(self) -> str:
        return f"{self.game}-{self.draw}"

    def dealt(self, deal: int) -> Game:
        return Game(self.game, deal=deal, draw=self.draw)


VARIANTS = (
    Variant("klondike", 1),
    Variant("klondike", 3),
    Variant("osmosis", 1),
    Variant("osmosis", 3),
    Variant("bridesmaids", 3),
)


def write(path: Path, lists: dict[Variant, Deals]) -> None:
    packed = {str(variant): _pack(deals) for variant, deals in lists.items()}
    path.write_bytes(json.dumps({"version": VERSION, "lists": packed}, indent=2).encode() + b"\n")


def read(path: Path) -> dict[Variant, Deals]:
    packed = json.loads(path.read_bytes())["lists"]
    return {variant: _unpack(**packed[str(variant)]) for variant in VARIANTS}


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
