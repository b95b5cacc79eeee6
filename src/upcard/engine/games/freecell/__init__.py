"""FreeCell: its options, and what it offers."""

from ...game_type import GameType, Offers, Option


def _offers(_options: dict[str, object]) -> Offers:
    return Offers(
        hints=True, finish="automatic", stuck=True, auto_up="always", score="points", solver=True
    )


_OPTIONS = (Option("cells", (4, 3, 2, 1), always_written=True, version=2),)

GAMES: tuple[GameType, ...] = (
    GameType("FreeCell", "freecell", _OPTIONS, _offers, version=2, first_deal=18),
)
