"""`upcard replay`."""

from typing import Annotated

import typer

from ..engine.cards import Move
from ..engine.game import Game
from .hints import Hints, HintsOption
from .inputs import FILE_HELP, Faults, games_in_file
from .output import JsonOption, print_json


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help=FILE_HELP)],
    as_json: JsonOption = False,
    hints: HintsOption = Hints.QUICK,
) -> None:
    """Check each record's moves, and show the position that they lead to."""
    faults = Faults(as_json=as_json)
    for count, game in enumerate(faults.skip(games_in_file(file))):
        hint = hints.hint(game.rules, game.position)
        if as_json:
            print_json(_fields(game, hint))
        else:
            from .drawing import draw_game

            if count:
                print()
            draw_game(game, hint)
    faults.exit_if_any()


def _fields(game: Game, hint: Move | None) -> dict[str, object]:
    rules, position, legal = game.rules, game.position, game.legal_moves()
    cells = [pile.cards(position) for pile in rules.piles if pile.kind == "cell"]
    others = len(position.piles) - len(cells)
    return {
        "won": game.won,
        "stock": position.stock,
        "waste": position.waste,
        "piles": position.piles[:others],
        "face_down": position.face_down[:others],
        **({"cells": [cell[0] if cell else None for cell in cells]} if cells else {}),
        "foundations": [foundation for foundation in position.foundations if foundation],
        "legal": legal,
        "taps": rules.taps(position, legal),
        "hint": hint,
        "finish": game.finish(),
        "stuck": game.stuck(),
    }
