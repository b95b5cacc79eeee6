"""What the build compiles, by the names of the WebAssembly files.

A source is a module with EXPORTS, or "MAKER:TABLE": a module whose `exports_for` makes them from
another's GENERAL.
"""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

_FOLDER, _SOLVER = Path(__file__).parents[1], __name__.rsplit(".", 2)[0]

# The families that bring only their table.
TABLES = {
    file.parent.name: f"{_SOLVER}.tables.{file.parent.name}.general"
    for file in sorted(_FOLDER.glob("tables/*/general.py"))
}


def _families(folder: str) -> dict[str, str]:
    return {
        f"{family.stem}_{folder}": f"{_SOLVER}.{folder}.families.{family.stem}"
        for family in sorted(_FOLDER.glob(f"{folder}/families/[!_]*.py"))
    }


def _general(folder: str, ending: str) -> dict[str, str]:
    return {name + ending: f"{_SOLVER}.{folder}.general:{each}" for name, each in TABLES.items()}


_PROVERS = {
    main.parent.name: f"{_SOLVER}.prove.{main.parent.name}.main"
    for main in sorted(_FOLDER.glob("prove/*/main.py"))
}
SOURCES = _general("prove", "") | _general("player", "_player")
SOURCES = _families("player") | _PROVERS | SOURCES | _families("batch")  # the slowest first


def exports_of(source: str, load: Callable[[str], Any] = import_module) -> dict[str, Any]:
    maker, _, table = source.partition(":")
    found: dict[str, Any] = (
        load(maker).exports_for(load(table).GENERAL) if table else load(maker).EXPORTS
    )
    return found
