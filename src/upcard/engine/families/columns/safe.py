"""Cards that can go up without costing a win."""

from ...model.cards import SUIT, SUITS, Card
from ...model.move import Move
from ...model.piles import WASTE
from ...model.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import ColumnRules


def is_needless(rules: "ColumnRules", position: Position, card: Card) -> bool:
    """Whether no column can need a card that is due, since all that could lie on it are home."""
    declared, order = rules.declared, rules.order
    if declared.gather == "order":
        return False  # it would change the cut
    height = order.height[card]
    sizes: dict[str, list[int]] = {suit: [] for suit in SUITS}
    for cards in position.foundations:
        if cards:
            sizes[SUIT[cards[0]]].append(len(cards))

    def is_home(suit: str, up_to: int) -> bool:
        return up_to < 1 or (len(sizes[suit]) == declared.packs and min(sizes[suit]) >= up_to)

    if not is_home(SUIT[card], height - 1):
        return False  # its twin may be the one that has to go first
    if height == 2 and declared.lift != "any":
        return True  # an ace goes up sooner than onto it, unless it carries other cards
    lower = order.fit_on[card]
    if not all(is_home(SUIT[each], height - 1) for each in lower):
        return False
    # One of those could come back onto it, to hold a card that is still out.
    held = order.fit_on[lower[0]] if lower and declared.back else ()
    return all(is_home(SUIT[each], height - 2) for each in held)


def safe_move(rules: "ColumnRules", position: Position, spared: tuple[Card, ...]) -> Move | None:
    due = rules.due(position)
    # With a draw of more, even a needless waste card changes what the next pass shows.
    for pile in (
        rules.columns + rules.cells + rules.reserves + ((WASTE,) if rules.draw == 1 else ())
    ):
        cards = pile.cards(position)
        if not cards or cards[-1] not in due or cards[-1] in spared:
            continue
        if is_needless(rules, position, cards[-1]):
            return pile, 1, due[cards[-1]]
    return None
