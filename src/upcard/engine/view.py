"""What the player may see of a position, and what they can do there."""

from .position import Position, is_won
from .rules import Rules


def view(rules: Rules, position: Position) -> dict[str, object]:
    """Plain data for the page. A face-down card is None, and the stock is only a count."""
    legal = rules.legal_moves(position)
    return {
        "stock": len(position.stock),
        "waste": position.waste,
        "piles": [
            (None,) * hidden + pile[hidden:]
            for pile, hidden in zip(position.piles, position.face_down)
        ],
        "foundations": position.foundations,
        "reach": rules.in_reach(position),
        "legal": legal,
        "homes": {move[:2]: rules.home(position, move[:2]) for move in legal if move[-1] == "F"},
        "taps": rules.taps(position, legal),
        "refusals": rules.refusals(position),
        "won": is_won(position),
    }
