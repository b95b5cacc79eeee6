"""Has a player play a game. A fault of the player's ends only that game."""

import random
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from threading import Event
from typing import NamedTuple

from ..engine import game as engine
from ..engine.model.errors import UpcardError
from ..engine.model.move import MoveText
from ..engine.model.notation import quoted
from .game import Game
from .view import View

Function = Callable[[View], object]
Player = str | Function  # one of BUILT_IN, "FILE.py:FUNCTION", or the function itself

BUILT_IN = ("quick", "best", "random")
_MOST_VISITS = 20  # to one table. A player that picks at random may well come back a few times
_MOST_AT_RANDOM = 1000  # moves, since in most games it can always go on


class Played(NamedTuple):
    end: Game
    moves: list[MoveText]
    cause: str | None  # if the player's own fault ended the game


def play(start: engine.Game, player: Player, seconds: float, stop: Event | None = None) -> Played:
    """To a win or a stop. Every player is given the automatic finish when it comes."""
    game, cause, stop = Game.copy_of(start), None, stop or Event()
    try:
        if callable(player):
            moves = turns(game, lambda: asked(game, player, seconds), may_loop=True)
        elif player in BUILT_IN:
            moves = turns(game, _built_in(game, player), may_loop=False)
        else:
            from .seats import turns_apart

            moves = turns_apart(game, player, seconds, stop)
        for _ in moves:
            if stop.is_set():
                break
    except UpcardError as error:
        cause = str(error)
    return Played(game, game.moves[start.made :], cause)


def turns(game: Game, choose: Callable[[], MoveText | None], *, may_loop: bool) -> Iterator[str]:
    """Makes each move, and then gives it."""
    visits = Counter[object]()
    while not game.won:
        moves = game.finish() or list(filter(None, [choose()]))
        if not moves:
            return
        for move in moves:
            game.play(move)
            yield move
        if may_loop:
            _count_visit(game, visits)


def _built_in(game: Game, name: str) -> Callable[[], MoveText | None]:
    if name != "random":
        return lambda: game.hint(best=name == "best")
    chance, last = random.Random(str(game.position)), game.made + _MOST_AT_RANDOM

    def any_move() -> MoveText | None:
        legal = sorted(game.legal_moves())
        return chance.choice(legal) if legal and game.made < last else None

    return any_move


def asked(game: Game, function: Function, seconds: float) -> MoveText | None:
    """A function's legal move. Raises UpcardError with its fault."""
    view, began = game.view(), time.monotonic()
    try:
        move = function(view)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # noqa: BLE001 - the user's code may raise anything
        file = getattr(getattr(function, "__code__", None), "co_filename", "")
        raise UpcardError(f"exception: {described(error, file)}") from None
    if time.monotonic() - began > seconds:
        raise too_slow(seconds)
    if move is None:
        return None
    try:
        game.copy().play(move)  # type: ignore[arg-type]
    except UpcardError as error:
        raise UpcardError(f"illegal move {quoted(move)}: {error}") from None
    return str(move)


def too_slow(seconds: float) -> UpcardError:
    return UpcardError(f"timeout: no move came in {seconds:g} s")


def _count_visit(game: Game, visits: Counter[object]) -> None:
    # Where passes are unlimited and keep their order, one is like another.
    is_endless = game.rules.stock.most_redeals is None and game.rules.stock.seed is None
    table = game.position._replace(redeals=0) if is_endless else game.position
    visits[table] += 1
    if visits[table] == _MOST_VISITS:
        raise UpcardError(f"loop: the same table came up {_MOST_VISITS} times")


def described(error: BaseException, file: str) -> str:
    """With the last line of that file that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame.lineno for frame in frames if Path(frame.filename).name == Path(file).name]
    text = " ".join(f"{type(error).__name__}: {error}".split())[:200]
    return text + (f" (line {own[-1]})" if own else "")
