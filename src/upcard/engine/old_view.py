"""The view as the page's `View` type has it, for Klondike and Osmosis alone."""

from .position import Position
from .rules import Rules


def old_view(rules: Rules, position: Position) -> dict[str, object]:
    legal = rules.legal_moves(position)
    reach: list[str] = []
    refusals = {}
    for pile in rules.piles:
        count = rules.movable(position, pile)
        if count:
            reach.extend(pile.cards(position)[-count:])
            if rules.family == "osmosis" and reach[-1] + "-F" not in legal:
                error = rules.why_not_tapped(position, pile, reach[-1])
                refusals[reach[-1]] = (error.code, error.values["rank"])
    return {
        "stock": len(position.stock),
        "waste": position.waste,
        "piles": [
            (None,) * hidden + pile[hidden:]
            for pile, hidden in zip(position.piles, position.face_down)
        ],
        "foundations": position.foundations,
        "reach": reach,
        "legal": legal,
        "homes": {move[:2]: rules.home(position, move[:2]) for move in legal if move[-1] == "F"},
        "taps": rules.taps(position, legal),
        "refusals": refusals,
        "won": rules.is_won(position),
    }
