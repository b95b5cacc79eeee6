"""`upcard solve`."""

import json
import sys
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from threading import Event
from typing import Annotated, NamedTuple

import typer

from .. import solver
from ..cores import usable_cores
from ..engine.errors import UpcardError
from ..engine.game import Game
from ..solver import Solution, Verdict
from .flags import OptionFlag, with_option_flags
from .inputs import (
    DealsOption,
    Faults,
    FileArgument,
    GameOption,
    deal_range,
    games_to_solve,
)
from .output import JsonOption, counted, title
from .progress import Progress
from .summary import summary


class _Answer(NamedTuple):
    verdict: Verdict
    text: str  # much smaller than the game and its moves, while it waits for its turn


@with_option_flags
def solve(
    file: FileArgument = None,
    deals: DealsOption = None,
    game: GameOption = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="The longest search for each record.")
    ] = 60,
    jobs: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=256, help="Searches at once. One for each core unless told."
        ),
    ] = None,
    as_json: JsonOption = False,
    **options: OptionFlag,
) -> None:
    """Decide whether each position can still be won. The solver sees the hidden cards."""
    if not timeout > 0:  # which nan is not either
        raise UpcardError(f"--timeout must be a number of seconds above 0, not {timeout:g}")
    games = games_to_solve(file, deals=deals, game=game, **options)
    numbers = None if deals is None else deal_range(deals)
    is_typed = file == "-" and sys.stdin is not None and sys.stdin.isatty()
    progress = Progress(numbers.stop - numbers.start if numbers else None, wanted=not is_typed)
    faults = Faults(as_json=as_json)
    verdicts: Counter[str] = Counter()
    answers = _answers(
        games,
        timeout,
        jobs or usable_cores(),
        progress,
        as_json=as_json,
        # A line of moves for each of many deals would bury the verdicts.
        with_moves=not (numbers and numbers[1:]),
    )
    try:
        with closing(answers):
            for answer in faults.skip(answers):
                print(answer.text + "\n", end="")  # in one piece, which Ctrl-C cannot cut
                verdicts[answer.verdict] += 1
    except KeyboardInterrupt:
        _sum_up(verdicts, as_json=as_json)
        raise
    _sum_up(verdicts, as_json=as_json)
    faults.exit_if_any()


def _answers(
    games: Iterator[Game | UpcardError],
    seconds: float,
    jobs: int,
    progress: Progress,
    *,
    as_json: bool,
    with_moves: bool,
) -> Generator[_Answer | UpcardError, None, None]:
    """Each game's answer, in order. Closing this stops the searches."""
    # Before a thread can be waiting on standard input: on Windows, a library that loads may hang.
    import wasmtime  # noqa: F401

    from .ordered import in_order

    stop = Event()

    def answer(game: Game | UpcardError) -> _Answer | UpcardError:
        if isinstance(game, UpcardError):
            return game
        solution = solver.solve(game, seconds=seconds, stop=stop)
        text = _json(game, solution) if as_json else _words(game, solution, with_moves=with_moves)
        return _Answer(solution.verdict, text)

    shares_screen = sys.stdout is not None and sys.stdout.isatty()
    answers = in_order(answer, games, jobs, progress.draw)
    try:
        for found in answers:
            if shares_screen or isinstance(found, UpcardError):
                progress.clear()
            yield found
            progress.done += 1
            progress.draw()
    finally:
        answers.close()
        stop.set()
        progress.clear()


def _json(game: Game, solution: Solution) -> str:
    deal = game.to_record()["deal"]
    return json.dumps({"deal": deal, **vars(solution), "ms": round(solution.ms, 3)})


def _words(game: Game, solution: Solution, *, with_moves: bool) -> str:
    name = title(game) + (f", after {counted(game.made, 'move')}" if game.made else "")
    if game.won:
        return f"{name}: already won"
    length = f" in {counted(len(solution.moves), 'move')}" if solution.moves else ""
    effort = f"{counted(solution.nodes, 'node')}, {solution.ms:,.1f} ms"
    line = f"\n  {' '.join(solution.moves)}" if solution.moves and with_moves else ""
    return f"{name}: {solution.verdict}{length} ({effort}){line}"


def _sum_up(verdicts: Counter[str], *, as_json: bool) -> None:
    if verdicts.total() > 1:
        if as_json:
            print(summary(verdicts), file=sys.stderr)
        else:
            print(f"\n{summary(verdicts)}")
