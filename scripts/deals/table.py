"""Measures the grades on runs that had no part in setting them."""

from collections.abc import Iterator
from functools import reduce
from statistics import mean

from upcard import Game
from upcard.engine.hints import autoplay
from upcard.engine.position import is_won

from .blind import blind_wins
from .choose import LEAST_WINS
from .files import Deals, Variant

_SAMPLE = 300  # of each grade, because hints are slow
_FRESH_SEED = 1


def table(lists: dict[Variant, Deals]) -> Iterator[str]:
    """The lines of a Markdown table of win rates."""
    yield "| Game | Draw | Player | Easy | Medium | Hard |"
    yield "|---|---|---|---|---|---|"
    for variant, deals in lists.items():
        samples = [[deal for deal in deals if deals[deal] == each][:_SAMPLE] for each in LEAST_WINS]
        rows = [(variant, "Fresh seeds", _fresh_percent), (variant, "Hints", _hints_percent)]
        if variant.game == "osmosis":
            rows.append((variant._replace(game="peek"), "Hints", _hints_percent))
        for played, player, percent in rows:
            rates = [mean(percent(played.dealt(deal)) for deal in sample) for sample in samples]
            cells = " | ".join(f"{rate:.0f}%" for rate in rates)
            yield f"| {played.game.title()} | {played.draw} | {player} | {cells} |"


def _fresh_percent(game: Game) -> int:
    return blind_wins(game, _FRESH_SEED)


def _hints_percent(game: Game) -> int:
    end = reduce(game.rules.play, autoplay(game.rules, game.position), game.position)
    return 100 * is_won(end)
