"""How the commands write: lines of JSON for programs, and complaints on standard error."""

import json
import sys
from collections.abc import Mapping
from typing import Annotated

import typer

from ..engine.game import Game

BAD_INPUT = 2

JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]


def print_json(fields: Mapping[str, object]) -> None:
    print(json.dumps(fields))


def complain(message: str) -> None:
    print("upcard:", *message.splitlines(), file=sys.stderr)  # one line, whatever it quotes


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def title(game: Game) -> str:
    """Such as "Osmosis, draw 3, reshuffled, deal 7"."""
    rules, deal = game.rules, game.to_record()["deal"]
    parts = [rules.name.capitalize(), f"draw {rules.draw}"]
    if rules.redeal == "shuffle":
        parts.append("reshuffled")
    parts.append(f"deal {deal}" if isinstance(deal, int) else "own deck")
    return ", ".join(parts)
