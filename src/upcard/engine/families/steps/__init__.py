"""Games whose foundations each have a first card and a step: Calculation, Crescent and Clock."""

from ...model.cards import DECK, Card
from ...rules.game_type import Declaration


class Steps(Declaration):
    family = "steps"
    score: str | None = "cards_done"

    packs = 1
    firsts: tuple[str, ...] = ()  # each foundation's first rank, with a suit if it keeps to one
    steps: tuple[int, ...] = ()  # how many ranks each goes up by, round the corner
    columns: tuple[int, ...] = ()  # how many cards each is dealt. The rest are an open stock
    # What a column takes: "any" card of the stock, a "neighbour" in its top card's suit, or "none".
    build = "none"
    # The columns lie face down, one for each foundation, and a card that goes up turns the next
    # from its foundation's column. Otherwise the deal starts the foundations.
    turns = False
    redeals = 0  # each brings every column's bottom card to its top

    def pack(self) -> tuple[Card, ...]:
        return DECK * self.packs

    def in_stock(self) -> int:
        return 52 * self.packs - sum(self.columns) - (0 if self.turns else len(self.firsts))

    def deals_in_turn(self) -> bool:
        return self.turns

    def has_choices(self) -> bool:
        return not self.turns
