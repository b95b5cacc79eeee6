"""What many verdicts add up to."""

from collections import Counter
from math import sqrt

_Z = 1.959964  # standard deviations that hold 95% of a normal distribution


def wilson_interval(hits: int, tries: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike the textbook one, it holds near 0% and 100%."""
    middle = hits + _Z**2 / 2
    reach = _Z * sqrt(hits * (tries - hits) / tries + _Z**2 / 4)
    scale = tries + _Z**2
    return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)


def summary(verdicts: Counter[str]) -> str:
    wins, losses, unknown = verdicts["winnable"], verdicts["unwinnable"], verdicts["unknown"]
    counts = f"{wins:,} winnable, {losses:,} unwinnable, {unknown:,} unknown."
    if not (decided := wins + losses):
        return counts
    low, high = wilson_interval(wins, decided)
    return (
        f"{counts}\nWinnable: {wins / decided:.1%} of the {decided:,} decided "
        f"(95% interval {low:.1%} to {high:.1%})."
    )
