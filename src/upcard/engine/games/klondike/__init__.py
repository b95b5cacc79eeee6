"""Klondike: its options, and what it offers."""

from ...game_type import DealList, GameType, Offers, Option

COLUMNS = 7


def _offers(options: dict[str, object]) -> Offers:
    unlimited = options["passes"] is None
    key = f"klondike-{options['draw']}" + ("" if unlimited else f"-passes-{options['passes']}")
    return Offers(
        hints=True,
        finish="automatic",
        stuck=True,
        auto_up="setting",
        score="points" if unlimited else "vegas",
        solver=True,
        deals=DealList(key, graded=key != "klondike-3-passes-1"),
    )


_OPTIONS = (
    Option("draw", (1, 3), always_written=True),
    Option("redeal", ("keep",), splits=False),
    Option("passes", (None, 1, 3), version=2),
)

GAMES: tuple[GameType, ...] = (
    GameType("Klondike", "klondike", _OPTIONS, _offers, first_deal=1000010),
)
