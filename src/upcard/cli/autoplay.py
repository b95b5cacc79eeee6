"""`upcard autoplay`."""

from contextlib import closing
from dataclasses import dataclass
from typing import Annotated

import typer

from ..api.matches import SIDES, Match, Outcome
from ..engine.game import Game
from ..engine.model.errors import UpcardError
from . import rows
from .flags import OptionFlag, with_option_flags
from .hints_option import Hints, HintsOption
from .inputs import DealsOption, FileArgument, Games
from .output import JsonOption, counted, title
from .study import CsvOption, JobsOption, Question, ResumeOption, Study, SummaryOption, Tally

_RESULT = ("won", "stuck", "length", "cause")
_FIRST_TABLE = (
    *rows.EARLIER_NAMING,
    "player",
    *_RESULT,
    "against",
    *(SIDES[1] + name for name in _RESULT),
    "error",
)
_TOTALS = tuple(side + name for side in SIDES for name in ("score", "cleared"))
COLUMNS = (*_FIRST_TABLE, *_TOTALS, *rows.LAST_COLUMNS)


@with_option_flags
def autoplay(
    file: FileArgument = None,
    deals: DealsOption = None,
    hints: HintsOption = Hints.QUICK,
    player: Annotated[
        str | None,
        typer.Option(
            metavar="FILE.py:FUNCTION",
            help="Play this in place of the hints. It takes a view, and gives a move or None.",
        ),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="PLAYER", help="Compare with quick, best, random or FILE.py:FUNCTION."
        ),
    ] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="The longest that a function may take a move.")
    ] = 60,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
    only_totals: SummaryOption = False,
    resume: ResumeOption = None,
    **flags: OptionFlag,
) -> None:
    """Let the hints, or a player of your own, play each game to a win or a stop."""
    if player is not None and hints is not Hints.QUICK:
        raise UpcardError("give either --player or --hints")
    if not timeout > 0:
        raise UpcardError(f"--timeout must be a number of seconds above 0, not {timeout:g}")
    games = Games(file, deals, flags)
    names = [hints.value if player is None else player, *([] if against is None else [against])]
    if Hints.BEST in names:
        import wasmtime  # noqa: F401 - as in `solve`
    with closing(Match(names, timeout)) as match:
        match.check()  # so that a fault in a file is told once
        Study(_WhoWins(match), as_json, as_csv, only_totals, resume, jobs).run(games)


@dataclass
class _WhoWins(Question):
    match: Match

    command = "autoplay"
    tables = (COLUMNS, _FIRST_TABLE)

    def naming(self) -> rows.Row:
        player, against = [*self.match.players, None][:2]
        return {"player": player if against or player != Hints.QUICK else None, "against": against}

    def answer(self, game: Game) -> dict[str, object]:
        from .jobs import stopping

        return self.match.results(game, stopping)

    def lengths(self, row: rows.Row) -> rows.Row:
        return {side + "length": len(row[side + "moves"]) for side, _ in self.match.sides()}

    def in_words(self, game: Game, row: rows.Row) -> str:
        sides = self.match.sides()
        endings = [f"{name} " * (len(sides) > 1) + _ending(row, side) for side, name in sides]
        return f"{title(game)}: {'; '.join(endings)}"

    def outcome(self, row: rows.Row) -> tuple[Outcome, ...] | None:
        is_a_row = rows.cell(row.get("won")).lower() in ("true", "false")
        return self.match.outcome(row) if is_a_row else None

    def totals(self, tally: Tally) -> rows.Row:
        return self.match.totals(tally)

    def summary(self, tally: Tally) -> str:
        return self.match.summary(tally)


def _ending(row: rows.Row, side: str) -> str:
    moves = counted(len(row[side + "moves"]), "move")
    if row[side + "won"]:
        return f"won in {moves}"
    how = "stuck" if row[side + "stuck"] else "stopped"
    cause = f" ({row[side + 'cause']})" if side + "cause" in row else ""
    return f"{how} after {moves}, with {counted(row[side + 'cleared'], 'card')} up{cause}"
