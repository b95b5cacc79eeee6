"""Solvitaire's rule files, as house rules."""

import json

from ...engine.game.record import read_fields
from ...engine.model.errors import RecordError
from ...engine.model.notation import quoted, whole_number
from .solvitaire import TABLEAU, spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BUILDS = {"any-suit": "any", "red-black": "alternate", "same-suit": "suit"}
_TRUTH = {False: False, True: True}
_COUNT = None  # in place of a table of values: any whole number
_NONE = {0: 0}  # or false
# Each rule's default, and what each value that fits means here.
_RULES: "dict[str, tuple[object, dict[Any, Any] | None]]" = {
    "tableau piles: count": (8, _COUNT),
    "tableau piles: build policy": ("any-suit", _BUILDS),
    "tableau piles: spaces policy": (
        "any",
        {"any": "any", "kings": "king", "no-build": "none", "auto-reserve-then-any": "reserve"},
    ),
    "tableau piles: diagonal deal": (False, _TRUTH),
    # The third only spares Solvitaire's search some moves.
    "tableau piles: move built group": (
        "no",
        {"no": 0, "yes": 1, "partial-if-card-above-buildable": 1, False: 0, True: 1},
    ),
    "tableau piles: move built group policy": (
        "same-as-build",
        dict(_BUILDS, **{"same-as-build": ""}),
    ),
    "tableau piles: face up cards": ("all", {"all": False, "top": True}),
    "foundations: present": (True, {True: True}),
    "foundations: initial cards": ("none", {"none": 0, "one": 1, "all": 4, False: 0, True: 4}),
    "foundations: base card": ("a", {"a": False, "random": True}),
    "foundations: removable": (False, _TRUTH),
    "foundations: only complete pile moves": (False, _TRUTH),
    "hole: present": (False, _NONE),
    "cells: count": (0, _COUNT),
    "cells: pre filled": (0, _COUNT),
    "stock: size": (0, _COUNT),
    "stock: deal type": ("waste", {"waste": "waste", "tableau piles": "columns"}),
    "stock: deal count": (1, {1: 1, 2: 2, 3: 3}),
    "stock: redeal": (False, {False: 1, True: None}),
    "reserve: size": (0, _COUNT),
    "reserve: stacked": (False, _TRUTH),
    "accordion: size": (0, _NONE),
    "sequences: count": (0, _NONE),
    "max rank": (13, {13: 13}),
    "two decks": (False, {False: 1, True: 2}),
}
_IDLE = ("hole: ", "accordion: ", "sequences: ")  # whose other rules matter only if they are there
_OWN_NAMES = (TABLEAU, "hole", "accordion", "sequences", "max rank", "two decks")
_NEAREST = {"accordion: size": "--game accordion", "sequences: count": "--game gaps --redeals 0"}
_MOST_PILES = 104


def are_its_rules(value: "dict[str, Any]") -> bool:
    fields = read_fields(value).items()
    return any(spaced(name) in _OWN_NAMES or isinstance(part, dict) for name, part in fields)


class _Rules:
    def __init__(self, value: "dict[str, Any]") -> None:
        self.given: dict[str, Any] = {}
        for name, part in read_fields(value).items():
            inner = read_fields(part).items() if isinstance(part, dict) else [("", part)]
            for rule, setting in inner:
                word = setting.strip().lower() if isinstance(setting, str) else setting
                self.given[spaced(f"{name}: {rule}" if rule else name)] = word
        # Another kind of game is named before any detail of it.
        for name in sorted(self.given, key=lambda name: not name.startswith(_IDLE)):
            if name in _RULES:
                self[name]
            elif not name.startswith(_IDLE):
                message = f"Solvitaire has no rule {quoted(name)}"
                raise RecordError(message, "rules", "unknown_rule", name=name)

    def __getitem__(self, name: str) -> "Any":  # noqa: ANN401
        default, meanings = _RULES[name]
        value = self.given.get(name, default)
        count = whole_number(value)
        value = value if count is None else count
        if meanings is None:
            if count is not None and 0 <= count <= _MOST_PILES:
                return count
        elif not isinstance(value, (list, dict)) and value in meanings:
            return meanings[value]
        raise self.misfit(name)

    def misfit(self, name: str, why: str = "") -> RecordError:
        value = json.dumps(self.given.get(name, _RULES[name][0]))[:40]
        message = f"no house rule matches Solvitaire's '{name}' of {value}{why}"
        message += f". The nearest game is {_NEAREST[name]}" if name in _NEAREST else ""
        return RecordError(message, "rules", "bad_rule", name=name)


def house_rules(value: "dict[str, Any]") -> "dict[str, Any]":
    """Raises RecordError with the rule that does not fit."""
    rules = _Rules(value)
    reserve, stacked = rules["reserve: size"], rules["reserve: stacked"]
    space = rules["tableau piles: spaces policy"]
    if reserve and stacked != (space == "reserve"):
        why = ": a reserve fills empty columns if and only if it is stacked"
        raise rules.misfit("tableau piles: spaces policy", why)
    columns = _columns(rules)
    return {
        "packs": rules["two decks"],
        "columns": columns,
        "face_down": [(size - 1) * rules["tableau piles: face up cards"] for size in columns],
        "build": rules["tableau piles: build policy"],
        "lift": _lift(rules),
        "space": "any" if space == "reserve" else space,
        "cells": rules["cells: count"],
        "filled": rules["cells: pre filled"],
        "reserve": reserve,
        "open_reserve": not stacked,
        "foundations": _foundations(rules),
        "back": rules["foundations: removable"],
        "stock": rules["stock: deal type"],
        "draw": rules["stock: deal count"],
        "passes": rules["stock: redeal"],
    }


def _lift(rules: _Rules) -> str:
    order = rules["tableau piles: move built group policy"]
    if not rules["tableau piles: move built group"]:
        return "one"
    if order in ("", rules["tableau piles: build policy"]):
        return "sequence"
    if order == "suit":
        return "suit"
    raise rules.misfit("tableau piles: move built group policy")


def _foundations(rules: _Rules) -> str:
    laid_out = rules["foundations: initial cards"], rules["foundations: base card"]
    kinds = {(0, False): "empty", (4, False): "aces", (1, True): "base"}
    if rules["foundations: only complete pile moves"]:
        kinds = {(0, False): "runs"}
    if laid_out not in kinds:
        raise rules.misfit("foundations: initial cards", " with that base card")
    return kinds[laid_out]


def _columns(rules: _Rules) -> list[int]:
    packs, count = rules["two decks"], rules["tableau piles: count"]
    left = 52 * packs - {0: 0, 1: 1, 4: 4 * packs}[rules["foundations: initial cards"]]
    left -= rules["stock: size"] + rules["reserve: size"] + rules["cells: pre filled"]
    if left < count or not count:
        raise rules.misfit("tableau piles: count", f", with {max(0, left)} cards for them")
    if not rules["tableau piles: diagonal deal"]:
        return [left // count + (column < left % count) for column in range(count)]
    sizes = [0] * count
    for column in [each for row in range(count) for each in range(row, count)][:left]:
        sizes[column] += 1
    if sum(sizes) < left:
        raise rules.misfit(
            "tableau piles: diagonal deal", f", which leaves {left - sum(sizes)} cards"
        )
    return sizes
