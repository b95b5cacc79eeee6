"""A player's own rules: a column game whose declaration comes with its record."""

from ...model.errors import RecordError
from ...model.notation import quoted, read_list, whole_number
from ...rules.game_type import GameType, Offers
from . import Columns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...rules.game_type import Options

_TRUTH = (False, True)
# Every field but the two lists, with its values.
CHOICES: "dict[str, tuple[Any, ...]]" = {
    "packs": (1, 2),
    "build": ("alternate", "colour", "suit", "any"),
    "lift": ("one", "sequence", "suit", "any"),
    "space": ("any", "king", "none"),
    "cells": tuple(range(9)),
    "filled": tuple(range(9)),
    "reserve": tuple(range(27)),
    "open_reserve": _TRUTH,
    "foundations": ("empty", "aces", "base", "runs"),
    "back": _TRUTH,
    "stock": ("waste", "columns"),
    "draw": (1, 2, 3),
    "passes": (1, 2, 3, None),
    "kings_under": _TRUTH,
    "gather": ("none", "order", "shuffle"),
    "redeals": (1, 2, 3, None),
}
FEWEST_COLUMNS, MOST_COLUMNS, MOST_OPEN = 2, 18, 16
_MOST_OPEN_BEFORE_VERSION_4 = 13


class House(GameType):
    """Its one option is `rules`, in the form that `plain_rules` gives."""

    def declaration(self, options: "Options") -> Columns:
        return _declared(options["rules"])

    def offers(self, options: "Options") -> Offers:
        return self.declaration(options).offers()

    def version_for(self, options: "Options") -> int:
        declared = self.declaration(options)
        is_wider = declared.open_reserve and declared.reserve > _MOST_OPEN_BEFORE_VERSION_4
        return 4 if is_wider or declared.gather != "none" else self.version

    def statistics_key(self, options: "Options") -> str:
        fields = sorted(options["rules"].items())
        return "house:" + ";".join([f"{name}={_as_text(value)}" for name, value in fields])


def _as_text(value: object) -> str:
    return ",".join([str(n) for n in value]) if isinstance(value, list) else str(value).lower()


def _declared(rules: "dict[str, Any]") -> Columns:
    return Columns(**{k: tuple(v) if isinstance(v, list) else v for k, v in rules.items()})


def _fault(field: str, code: str, message: str, **values: object) -> RecordError:
    return RecordError("rules: " + message, "rules", code, name=field, **values)


def plain_rules(given: "dict[str, Any]") -> "dict[str, Any]":
    """Only the fields that make a difference, so that equal rules are equal. Raises RecordError."""
    for name in sorted(given):
        if name not in CHOICES and name not in ("columns", "face_down"):
            raise _fault(name, "unknown_rule", f"there is no field {quoted(name)}")
    rules: dict[str, Any] = {"columns": _columns(given.get("columns"))}
    face_down = _face_down(given.get("face_down"), rules["columns"])
    if any(face_down):
        rules["face_down"] = face_down
    for name in sorted(CHOICES):
        if name in given and (given[name] is not None or None in CHOICES[name]):
            value = _choice(name, given[name])
            if value != CHOICES[name][0]:
                rules[name] = value
    declared = _declared(rules)
    _check_together(declared)
    idle = [] if declared.reserve else ["open_reserve"]
    idle += ["redeals"] if declared.gather == "none" else []
    if not declared.in_stock() or declared.stock == "columns":
        idle += ["draw", "passes"] + ([] if declared.in_stock() else ["stock"])
    return {name: value for name, value in rules.items() if name not in idle}


def house_rules_of(declared: Columns) -> "dict[str, Any]":
    """The nearest house rules to a game's own."""
    fields = {name: getattr(declared, name) for name in list(CHOICES) + ["columns"]}
    return plain_rules(dict(fields, face_down=declared.face_down or None))


def _choice(name: str, given: object) -> object:
    values = CHOICES[name]
    if values is _TRUTH:
        value: object = given if isinstance(given, bool) else ""
    elif isinstance(values[0], str):
        value = given.strip().lower().replace("color", "colour") if isinstance(given, str) else ""
    else:
        value = (
            None if given is None else "" if whole_number(given) is None else whole_number(given)
        )
    if value in values:
        return value
    listed = ", ".join([quoted(each).strip("'") for each in values])
    wanted = f"0 to {values[-1]}" if len(values) > 4 else "one of " + listed
    raise _fault(name, "bad_rule", f"{name} must be {wanted}, not {quoted(given)}")


def _numbers(name: str, given: object, least: int) -> list[int]:
    if not (isinstance(given, (list, tuple, str)) or getattr(given, "ndim", False)):
        message = f"{name} must be a list with a number for each column, not {quoted(given)}"
        raise _fault(name, "bad_rule", message)
    found = []
    for item in read_list(given, name)[: MOST_COLUMNS + 1]:
        number = whole_number(item)
        if number is None or number < least:
            raise _fault(
                name, "bad_rule", f"{name} holds numbers from {least} up, not {quoted(item)}"
            )
        found.append(number)
    return found


def _columns(given: object) -> list[int]:
    if given is None:
        raise _fault("columns", "bad_rule", "columns is missing")
    columns = _numbers("columns", given, 1)
    if not FEWEST_COLUMNS <= len(columns) <= MOST_COLUMNS:
        message = f"columns must list {FEWEST_COLUMNS} to {MOST_COLUMNS} numbers"
        raise _fault("columns", "column_count", message, least=FEWEST_COLUMNS, most=MOST_COLUMNS)
    return columns


def _face_down(given: object, columns: list[int]) -> list[int]:
    if given is None or given in ("none", [], ()):
        return []
    counts = _numbers("face_down", given, 0)
    if len(counts) != len(columns):
        message = f"face_down must list a number for each of the {len(columns)} columns"
        raise _fault("face_down", "bad_rule", message)
    for number, (hidden, size) in enumerate(zip(counts, columns), 1):
        if hidden >= size:
            message = f"face_down must leave the top card of column {number} face up"
            raise _fault("face_down", "top_card_hidden", message, column=number)
    return counts


def _check_together(declared: Columns) -> None:
    if declared.filled > declared.cells:
        message = f"filled is {declared.filled}, but cells is only {declared.cells}"
        raise _fault("filled", "too_few_cells", message, cells=declared.cells)
    if declared.open_reserve and declared.reserve > MOST_OPEN:
        message = f"with open_reserve, reserve is at most {MOST_OPEN}"
        raise _fault("reserve", "open_reserve_too_large", message, most=MOST_OPEN)
    if declared.back and declared.foundations == "runs":
        raise _fault("back", "back_with_runs", "back cannot be true where foundations is runs")
    if declared.in_stock() < 0:
        have = 52 * declared.packs
        needed = have - declared.in_stock()
        message = (
            f"columns, filled, reserve and foundations take {quoted(needed)} cards, "
            f"and with packs {declared.packs} there are {have}"
        )
        raise _fault("columns", "too_few_cards", message, needed=min(needed, 9999), have=have)
    if declared.gather != "none":
        _check_gather(declared)


def _check_gather(declared: Columns) -> None:
    for clashes, code, cause in (
        (declared.in_stock(), "stock", f"every card dealt, and {declared.in_stock()} are left"),
        (any(declared.face_down), "face_down", "every card face up"),
        (declared.reserve and not declared.open_reserve, "reserve", "any reserve open"),
        (declared.foundations == "runs", "runs", "foundations other than runs"),
    ):
        if clashes:
            message = "gather needs " + cause
            raise _fault("gather", "gather_with_" + code, message, left=declared.in_stock())
    if declared.gather == "shuffle" and declared.redeals is None:
        raise _fault("redeals", "endless_shuffles", "with gather shuffle, redeals must be 1 to 3")
