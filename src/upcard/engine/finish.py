"""The automatic finish: the moves that win a game in which nothing is left to decide."""

from .cards import Move
from .game_type import family_module
from .position import Position
from .rules import Rules
from .search import Search


def finish_search(rules: Rules, position: Position) -> Search:
    if not rules.offers.finish or rules.is_won(position) or not rules.may_finish(position):
        return Search(None)
    return Search(family_module(rules.family, "finish").search(rules, position))


def finish(rules: Rules, position: Position) -> list[Move] | None:
    return finish_search(rules, position).complete()
