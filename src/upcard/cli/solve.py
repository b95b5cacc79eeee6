"""`upcard solve`."""

import math
from dataclasses import dataclass
from typing import Annotated, Any

import typer

from .. import solver
from ..api.links import LOCAL_SITE, link
from ..engine.game import Game
from ..engine.model.errors import UpcardError
from . import rows, summary
from .flags import OptionFlag, with_option_flags
from .inputs import DealsOption, FileArgument, Games
from .output import JsonOption, counted, title
from .study import CsvOption, JobsOption, Question, ResumeOption, Study, SummaryOption, Tally

_VERDICTS = ("winnable", "unwinnable", "unknown")
_FIRST_TABLE = (*rows.FIRST_COLUMNS, "verdict", "length", "nodes", "ms", "error")
COLUMNS = (*_FIRST_TABLE, *rows.LATER_COLUMNS, "note", "link", *rows.LAST_COLUMNS)


@with_option_flags
def solve(
    file: FileArgument = None,
    deals: DealsOption = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="The longest search for each record.")
    ] = 60,
    nodes: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The most nodes for each record.")
    ] = None,
    megabytes: Annotated[
        float, typer.Option(metavar="N", help="The most memory for each search.")
    ] = 256,
    jobs: JobsOption = None,
    short: Annotated[
        bool, typer.Option("--short", help="Spend a little more time on a line with fewer moves.")
    ] = False,
    with_link: Annotated[
        bool, typer.Option("--link", help="Add a link that shows the line in the page.")
    ] = False,
    site_url: Annotated[
        str, typer.Option(metavar="URL", envvar="UPCARD_SITE_URL", help="Where links lead.")
    ] = LOCAL_SITE,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
    only_totals: SummaryOption = False,
    resume: ResumeOption = None,
    **flags: OptionFlag,
) -> None:
    """Decide whether each position can still be won. The solver sees the hidden cards."""
    for flag, unit, limit in (("timeout", " of seconds", timeout), ("megabytes", "", megabytes)):
        if not limit > 0:  # which nan is not either
            raise UpcardError(f"--{flag} must be a number{unit} above 0, not {limit:g}")
    # Before a thread can be waiting on standard input: on Windows, a library that loads may hang.
    import wasmtime  # noqa: F401

    games = Games(file, deals, flags)
    limits = {"seconds": timeout, "nodes": nodes, "megabytes": megabytes, "short": short}
    # A line of moves for each of many deals would bury the verdicts.
    question = _CanItBeWon(limits, site_url if with_link else None, games.count in (None, 1))
    Study(question, as_json, as_csv, only_totals, resume, jobs).run(games)


@dataclass
class _CanItBeWon(Question):
    limits: dict[str, Any]
    site: str | None
    with_moves: bool

    command = "solve"
    tables = (COLUMNS, _FIRST_TABLE)
    sums_up_json = True

    def answer(self, game: Game) -> dict[str, object]:
        from .jobs import stopping

        found = solver.solve(game, stop=stopping, **self.limits)
        row = {name: value for name, value in vars(found).items() if value is not None}
        if self.site is not None:
            moves = game.moves + ([] if found.note else found.moves)
            row["link"] = link(game.to_record() | {"moves": moves}, self.site)
        return row | {"ms": round(found.ms, 3)}

    def lengths(self, row: rows.Row) -> rows.Row:
        return {"length": len(row["moves"])} if row["verdict"] == "winnable" else {}

    def in_words(self, game: Game, row: rows.Row) -> str:
        name = title(game) + (f", after {counted(game.made, 'move')}" if game.made else "")
        length = f" in {counted(len(row['moves']), 'move')}" if row["moves"] else ""
        effort = f"{counted(row['nodes'], 'node')}, {row['ms']:,.1f} ms"
        verdict = "already won" if game.won else f"{row['verdict']}{length} ({effort})"
        line = " ".join(row["moves"]) if self.with_moves else ""
        return "\n  ".join(
            filter(None, [f"{name}: {verdict}", line, row.get("note"), row.get("link")])
        )

    def outcome(self, row: rows.Row) -> str | None:
        return str(row["verdict"]) if row.get("verdict") in _VERDICTS else None

    def still_holds(self, row: rows.Row, game: Game) -> bool:
        """Earlier releases wrote such rows, so the game is solved again to see."""
        verdicts = {row["verdict"], self.answer(game)["verdict"]}
        if verdicts == {"winnable", "unwinnable"}:
            return False
        try:
            record = game.to_record() | {"moves": game.moves + row.get("moves", [])}
            return not row.get("moves") or Game.from_record(record).won
        except (UpcardError, TypeError):
            return False

    def may_change(self, row: rows.Row) -> bool:
        """An unknown game, unless its search already took all the nodes or time that it gets."""
        if row["verdict"] != "unknown":
            return False
        try:
            nodes, seconds = float(row["nodes"]), float(row["ms"]) / 1000
        except (KeyError, TypeError, ValueError):
            return True
        # A row has processor time, which is a little less than the time that passed.
        has_time = seconds < 0.95 * self.limits["seconds"]
        return bool(has_time and nodes < (self.limits["nodes"] or math.inf))

    def totals(self, tally: Tally) -> rows.Row:
        return summary.totals(tally)

    def summary(self, tally: Tally) -> str:
        return summary.summary(tally)
