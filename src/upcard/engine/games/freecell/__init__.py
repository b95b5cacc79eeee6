"""FreeCell: its options, and what it offers."""

from ...game_type import DealList, GameType, Offers, Option


def _offers(options: dict[str, object]) -> Offers:
    deals = DealList("freecell-" + str(options["cells"]), graded=options["cells"] != 1)
    return Offers(
        hints=True,
        finish="automatic",
        stuck=True,
        auto_up="always",
        score="points",
        solver=True,
        deals=deals,
    )


_OPTIONS = (Option("cells", (4, 3, 2, 1), always_written=True, version=2),)

GAMES: tuple[GameType, ...] = (
    GameType("FreeCell", "freecell", _OPTIONS, _offers, version=2, first_deal=58),
)
