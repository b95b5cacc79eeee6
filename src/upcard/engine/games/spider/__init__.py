"""Spider: its options, and what it offers."""

from ...game_type import DealList, GameType, Offers, Option


def _offers(options: dict[str, object]) -> Offers:
    deals = DealList("spider-" + str(options["suits"]), graded=options["suits"] == 1)
    return Offers(
        hints=True, finish="offered", stuck=True, score="points", solver=True, deals=deals
    )


_OPTIONS = (Option("suits", (1, 2, 4), always_written=True, version=2),)

GAMES: tuple[GameType, ...] = (
    GameType("Spider", "spider", _OPTIONS, _offers, version=2, first_deal=4),
)
