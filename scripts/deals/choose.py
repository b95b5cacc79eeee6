"""Which deals go on each list."""

from collections import Counter
from collections.abc import Callable

from upcard.solver import solve

from .blind import blind_wins
from .files import VARIANTS, Deals, Variant

LEAST_WINS = {"easy": 50, "medium": 10, "hard": 0}  # of 100 blind runs

_DEALS_IN_A_GRADE = 1700
_DAYS = 7305  # 2026 to 2045
_NODES = 200_000  # not seconds, so that every machine proves the same deals

# Each list has its own numbers: two draws of one deal would give away each other's hidden cards.
_FIRST_GRADED, _FIRST_DAILY, _NUMBERS_FOR_A_LIST = 1_000_001, 2_000_001, 200_000


def grade_of(wins: int) -> str:
    return next(grade for grade, least in LEAST_WINS.items() if wins >= least)


def graded_deals(variant: Variant) -> Deals:
    return _first_proved(
        variant, _FIRST_GRADED, dict.fromkeys(LEAST_WINS, _DEALS_IN_A_GRADE), grade_of
    )


def daily_deals(variant: Variant) -> Deals:
    """No hard deals, so that a streak is within reach."""
    return _first_proved(
        variant,
        _FIRST_DAILY,
        {"winnable": _DAYS},
        lambda wins: "winnable" if wins >= LEAST_WINS["medium"] else "hard",
    )


def _first_proved(
    variant: Variant, start: int, wanted: dict[str, int], grading: Callable[[int], str]
) -> Deals:
    """The first winnable deals of the variant's range, as many of each grade as are wanted."""
    start += VARIANTS.index(variant) * _NUMBERS_FOR_A_LIST
    missing, deals = Counter(wanted), {}
    for deal in range(start, start + _NUMBERS_FOR_A_LIST):
        game = variant.dealt(deal)
        wins = blind_wins(game)
        grade = grading(wins)
        if not missing[grade]:
            continue
        verdict = solve(game, nodes=_NODES).verdict
        if wins and verdict == "unwinnable":
            raise RuntimeError(f"blind play wins {variant} deal {deal}, which the solver refutes")
        if verdict == "winnable":
            deals[deal] = grade
            missing[grade] -= 1
            if not missing.total():
                return deals
    raise RuntimeError(f"the numbers for {variant} ran out, with {dict(+missing)} still to find")
