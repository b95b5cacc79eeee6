"""Every game's options, offers, piles and layouts as plain data, made when the page is built.

With it the page lists and lays out games whose code it has not loaded.
"""

import json

from ..catalogue import BEST_KNOWN, GAMES, HOUSE
from ..families.columns.house import CHOICES, FEWEST_COLUMNS, MOST_COLUMNS
from ..game import Game
from ..game.record import written_options
from ..rules import Rules
from ..rules.game_type import GameType, family_module
from ..rules.grid import SHAPES
from .page_game import PageGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules.game_type import Options

_SAMPLE_MOVES = 32


def catalogue() -> str:
    """JSON text. Variants share layouts, so they name them by their index in one list."""
    layouts: list[object] = []
    games = [_game(game, game.variants(), layouts) for game in GAMES]
    house = _game(HOUSE, [{"rules": {"columns": [1, 1]}}], layouts)
    return json.dumps({"games": games, "house": house, "layouts": layouts, "bestKnown": BEST_KNOWN})


def _game(game: GameType, variants: "list[Options]", layouts: list[object]) -> dict[str, object]:
    return {
        "name": game.name,
        "family": game.family,
        "kind": family_module(game.family, "guide").kind(game.declared),
        "tuned": game.tuned,
        "gathers": getattr(game.declared, "gather", "none") != "none",
        "firstDeal": game.first_deal,
        "options": [
            {"name": option.name, "values": option.values, "splits": option.splits}
            for option in game.options
        ],
        "variants": [_variant(game, options, layouts) for options in variants],
    }


def facts(record: object) -> dict[str, object]:
    """As a variant in the catalogue, for rules that it cannot list. It brings its own layouts."""
    rules = Game.from_record(record).rules
    layouts: list[object] = []
    return dict(_variant(rules.type, rules.options, layouts), grids=layouts)


def guides() -> str:
    """JSON text: the sentences of each game's rules, for each of its variants in turn."""
    return json.dumps(
        {game.name: [sentences(game, options) for options in game.variants()] for game in GAMES}
    )


def sentences(game: GameType, options: "Options") -> object:
    return family_module(game.family, "guide").guide(game.declaration(options)).sentences


def editable(record: object) -> dict[str, object]:
    """The house rules nearest to a column game, with every field, and the values of each."""
    declared = Game.from_record(record).rules.declared
    rules = {name: getattr(declared, name) for name in list(CHOICES) + ["columns", "face_down"]}
    rules["face_down"] = rules["face_down"] or [0] * len(rules["columns"])
    private = ("suits", "full_rows")
    return {
        "rules": rules,
        "choices": CHOICES,
        "columns": [FEWEST_COLUMNS, MOST_COLUMNS],
        "dropped": [
            name for name in private if getattr(declared, name) != getattr(HOUSE.declared, name)
        ],
    }


def first_views() -> str:
    """JSON text: each game's first deal, which its page shows before the engine has arrived."""
    dealt = [Game(game.name, deal=game.first_deal) for game in GAMES if game.first_deal]
    return json.dumps({game.rules.name: PageGame(game).table_at(0) for game in dealt})


def samples() -> str:
    """JSON text: each game's view of its first deal, for its pictures."""
    views = {}
    for kind in GAMES:
        game = Game(kind.name, deal=kind.first_deal or 1)
        # Rows show how they work only once they hold cards. Other tables look best as dealt.
        has_rows = any(pile.kind == "row" for pile in game.rules.piles)
        while has_rows and game.made < _SAMPLE_MOVES:
            move = game.hint()
            if move is None:
                break
            game.play(move)
        views[kind.name] = PageGame(game).table_at(game.made)
    return json.dumps(views)


def _variant(game: GameType, options: "Options", layouts: list[object]) -> dict[str, object]:
    rules = game.rules(options, game.declaration(options).pack())
    lay_out = rules.part("layout").layout

    def listed(shape: str, *, stock_right: bool) -> int:
        layout = lay_out(rules, shape, stock_right=stock_right)
        if layout not in layouts:
            layouts.append(layout)
        return layouts.index(layout)

    return {
        "options": options,
        "written": written_options(game, options),
        "key": game.statistics_key(options),
        "offers": _offers(rules),
        "cards": len(rules.deck),
        "piles": [{"id": pile.id, "kind": pile.kind, "mark": pile.mark} for pile in rules.piles],
        "layouts": {
            "left": {shape: listed(shape, stock_right=False) for shape in SHAPES},
            "right": {shape: listed(shape, stock_right=True) for shape in SHAPES},
        },
    }


def _offers(rules: Rules) -> dict[str, object]:
    offers, deals = rules.offers, rules.offers.deals
    return {
        "hints": rules.has_choices,
        "finish": offers.finish,
        "stuck": True,
        "autoUp": offers.auto_up,
        "score": offers.score,
        "solver": rules.has_choices,
        "deals": deals
        and {"list": deals.key, "graded": deals.graded, "dailyOffset": deals.daily_offset},
    }
