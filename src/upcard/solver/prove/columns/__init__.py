"""The solver for any column game, from its declaration. See docs/provers.md."""

from ....engine.model.position import Position
from ...encoding import by_name, numbers, with_seed
from .tuning import weights_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....engine.families.columns.rules import ColumnRules

# The pruning rules. Each is stated where it is used, and tests switch it off.
PRUNINGS = (
    "alike_columns",
    "safe_cards",
    "safe_builds",
    "keeps_sequences",
    "skips_taps",
    "reserve_waits",
    "deadlocks",
)
_MOST_COLUMNS = 18
_EARLY_NODES = 50_000  # before waste.py and easier.py begin, which only slow the usual quick win


def declared_as_numbers(
    rules: "ColumnRules", position: Position, off: tuple[str, ...]
) -> list[int]:
    """game.py's Declared reads these."""
    declared = rules.declared
    gathers = 0 if declared.gather == "none" else rules.redeals_left(position)
    fields = {
        "packs": declared.packs,
        "columns": len(rules.columns),
        "build": ("alternate", "colour", "suit", "any").index(declared.build),
        "lift": ("one", "sequence", "suit", "any").index(declared.lift),
        "space": ("any", "king", "none").index(declared.space),
        "cells": len(rules.cells),
        "reserves": len(rules.reserves),
        "stacked": bool(rules.stack),
        "runs_leave": rules.runs_leave,
        "back": declared.back,
        "base": rules.base - 1,
        "draw": rules.draw,
        "passes": rules.passes - position.redeals if rules.passes else 0,
        "full_rows": declared.full_rows,
        "gather": 0 if gathers == 0 else ("none", "order", "shuffle").index(declared.gather),
        "gathers": gathers or 0,
    }
    for name in PRUNINGS:
        fields[name] = name not in off
    return by_name(fields)


def encode(
    rules: "ColumnRules",
    position: Position,
    off: tuple[str, ...] = (),
    weights: dict[str, int] | None = None,
    early_nodes: int = _EARLY_NODES,
) -> list[int]:
    options = declared_as_numbers(rules, position, off) + by_name(weights or weights_for(rules))
    sizes = list(rules.declared.columns) + [0] * _MOST_COLUMNS
    options += sizes[:_MOST_COLUMNS] + [early_nodes]
    return with_seed(numbers(options, position), rules, position)
