"""Osmosis, Peek and Bridesmaids: their options, and what they offer."""

from ...game_type import DealList, GameType, Offers, Option


def _offers(deals: DealList) -> Offers:
    return Offers(hints=True, finish="offered", stuck=True, solver=True, deals=deals)


def _osmosis(options: dict[str, object]) -> Offers:
    # A deal that is won with the order kept is won with shuffles too.
    return _offers(DealList(f"osmosis-{options['draw']}"))


def _peek(options: dict[str, object]) -> Offers:
    # Peek deals Osmosis's cards face up, so the same daily deal would give Osmosis's away.
    # With every stock card in reach as well, draw 1 has no hard deals.
    draw = options["draw"]
    return _offers(DealList(f"osmosis-{draw}", graded=draw != 1, daily_offset=0.5))


def _bridesmaids(_options: dict[str, object]) -> Offers:
    return _offers(DealList("bridesmaids-3"))


_OPTIONS = (
    Option("draw", (3, 1), always_written=True),
    Option("redeal", ("keep", "shuffle"), splits=False),
)
# With draw 1, every deal of Bridesmaids wins.
_FIXED = (Option("draw", (3,), always_written=True), Option("redeal", ("keep",), splits=False))

GAMES: tuple[GameType, ...] = (
    GameType("Osmosis", "osmosis", _OPTIONS, _osmosis, first_deal=1600145),
    GameType("Peek", "osmosis", _OPTIONS, _peek, first_deal=1603170),
    GameType("Bridesmaids", "osmosis", _FIXED, _bridesmaids, first_deal=1800497),
)
