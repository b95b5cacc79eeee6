"""One player, or two on the same deals: a row for each game, and what the rows add up to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from threading import Event
from typing import Any, NamedTuple

from ..engine import game as engine
from ..engine.model.errors import UpcardError
from .game import Game
from .intervals import interval, paired_difference, wilson_interval
from .players import BUILT_IN, Player, play

SIDES = ("", "against_")  # what the fields of each player's result begin with


class Outcome(NamedTuple):
    """What the totals count of one player's game."""

    won: bool
    faulted: bool
    cleared: int | None  # which an earlier release's rows lack


Tally = Counter[tuple[Outcome, ...]]


def name_of(player: Player) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


@dataclass
class Match:
    players: Sequence[Player]
    seconds: float  # for a function's move

    def check(self) -> None:
        """Raises UpcardError for a player that cannot be loaded."""
        for player in self.players:
            if isinstance(player, str) and player not in BUILT_IN:
                from .seats import check

                check(player)

    def close(self) -> None:
        from .seats import close_all

        close_all()

    def sides(self) -> list[tuple[str, str]]:
        return list(zip(SIDES, map(name_of, self.players), strict=False))

    def results(self, game: engine.Game, stop: Event | None = None) -> dict[str, Any]:
        row: dict[str, Any] = {}
        for side, player in zip(SIDES, self.players, strict=False):
            end, moves, cause = play(game, player, self.seconds, stop)
            result = {"won": end.won, "stuck": end.stuck(), "moves": moves}
            result |= {"score": end.score, "cleared": end.rules.cards_cleared(end.position)}
            row |= {side + field: value for field, value in result.items()}
            row |= {side + "cause": cause} if cause else {}
        return row

    def outcome(self, row: Mapping[str, Any]) -> tuple[Outcome, ...]:
        """Of a row whose values may have become a table's text."""
        found = []
        for side, _ in self.sides():
            won, count = (str(row.get(side + name)).lower() for name in ("won", "cleared"))
            faulted = bool(row.get(side + "cause"))
            found.append(Outcome(won == "true", faulted, int(count) if count.isdecimal() else None))
        return tuple(found)

    def totals(self, tally: Tally) -> dict[str, Any]:
        games = tally.total()
        found: dict[str, Any] = {"games": games}
        for index, (side, _) in enumerate(self.sides()):
            wins = sum(n for each, n in tally.items() if each[index].won)
            faults = sum(n for each, n in tally.items() if each[index].faulted)
            shares = (wins / games, *wilson_interval(wins, games)) if games else (None,) * 3
            names = ("won", "faults", "share", "low", "high")
            found |= zip([side + name for name in names], (wins, faults, *shares), strict=True)
        if self.players[1:]:
            lead = paired_difference(*_won_alone(tally), games) if games else (None,) * 3
            found |= zip(("difference", "difference_low", "difference_high"), lead, strict=True)
        for index, (side, _) in enumerate(self.sides()):
            found[side + "cleared"] = _mean_cleared(tally, index)
        return found

    def summary(self, tally: Tally) -> str:
        totals, games, lines = self.totals(tally), tally.total(), []
        if not games:
            return "No game was played."
        for side, name in self.sides():
            wins, faults, mean = (totals[side + each] for each in ("won", "faults", "cleared"))
            who = f"{name} won" if self.players[1:] else "Won"
            rate = f"{wins / games:.1%}; {interval(wins, games)}"
            line = f"{who} {wins:,} of {games:,} games ({rate})."
            if self.players[1:] and mean is not None:
                line += f" Cards cleared: {mean:.1f} a game."
            ended = f" Its faults ended {faults:,} game{'s' * (faults > 1)}." if faults else ""
            lines.append(line + ended)
        if self.players[1:]:
            first, second = _won_alone(tally)
            lead, low, high = (f"{100 * n:+.1f}" for n in paired_difference(first, second, games))
            lines.append(
                f"Difference: {lead} points (95% interval {low} to {high}). "
                f"Only the first won {first:,}, and only the second {second:,}."
            )
        return "\n".join(lines)


def _won_alone(tally: Tally) -> tuple[int, int]:
    wins = [((first.won, second.won), count) for (first, second), count in tally.items()]
    first, second = (sum(n for won, n in wins if won == alone) for alone in ((1, 0), (0, 1)))
    return first, second


def _mean_cleared(tally: Tally, index: int) -> float | None:
    counts = [(each[index].cleared, n) for each, n in tally.items()]
    known = [(count, n) for count, n in counts if count is not None]
    return sum(count * n for count, n in known) / sum(n for _, n in known) if known else None


class Rows(list[dict[str, Any]]):
    """A row for each deal, with their `totals` and a `summary` in words."""

    totals: dict[str, Any]
    summary: str


def compare(
    player: Player,
    against: Player | None = "quick",
    *,
    game: str = "klondike",
    deals: Iterable[Any] = range(1, 101),
    timeout: float = 60,
    **options: Any,  # noqa: ANN401
) -> Rows:
    """Has both play the same deals, as `upcard autoplay --player … --against …` does.

    A player is a function from a view to a move, "quick", "best", "random" or "FILE.py:FUNCTION".
    """
    match = Match([player, *([] if against is None else [against])], timeout)
    for each in match.players:
        if not (isinstance(each, str) or callable(each)):
            raise TypeError(f"a player is a function or a name, not a {type(each).__name__}")
    if not isinstance(deals, Iterable) or isinstance(deals, str):
        raise TypeError("deals must be deals such as range(1, 1001) or [7]")
    if not timeout > 0:
        raise UpcardError(f"timeout must be a number of seconds above 0, not {timeout}")
    rows, names = (
        Rows(),
        dict(zip(("player", "against"), map(name_of, match.players), strict=False)),
    )
    try:
        match.check()
        for deal in deals:
            dealt = Game(game, deal=deal, **options)
            row = dealt.to_record() | names
            del row["version"], row["moves"]
            row |= match.results(dealt)
            for side, _ in match.sides():
                row[side + "length"] = len(row[side + "moves"])  # type: ignore[arg-type]
                row.setdefault(side + "cause", None)
            rows.append(row)
    finally:
        match.close()
    tally = Tally(map(match.outcome, rows))
    rows.totals, rows.summary = match.totals(tally), match.summary(tally)
    return rows
