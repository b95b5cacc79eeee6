"""What a player's results add up to."""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple

    class Result(NamedTuple):
        game_id: str  # one game can end twice: in two tabs, or on two devices
        won: bool
        seconds: float
        moves: int

else:
    Result = namedtuple("Result", "game_id won seconds moves")  # noqa: PYI024

BEST_TIMES = 5


def one_per_game(results: list[Result]) -> list[Result]:
    """Each game's first win, or its first result if it was never won."""
    counted: dict[str, Result] = {}
    for result in results:
        earlier = counted.get(result.game_id)
        if earlier is None or (result.won and not earlier.won):
            counted[result.game_id] = result
    return [result for result in results if counted[result.game_id] is result]


def streaks(results: list[Result]) -> tuple[int, int]:
    """Wins in a row: now, and at best."""
    current = longest = 0
    for result in results:
        current = current + 1 if result.won else 0
        longest = max(longest, current)
    return current, longest


def summarise(results: list[Result]) -> dict[str, object]:
    """The statistics of one game and draw, from its results, oldest first."""
    games = one_per_game(results)
    wins = [result for result in games if result.won]
    streak, longest_streak = streaks(games)
    return {
        "played": len(games),
        "won": len(wins),
        "bestTimes": sorted(win.seconds for win in wins)[:BEST_TIMES],
        "fewestMoves": min(win.moves for win in wins) if wins else None,
        "streak": streak,
        "longestStreak": longest_streak,
    }
