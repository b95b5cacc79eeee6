"""Games of columns built down: Klondike, FreeCell, Spider, most others, and house rules."""

from ...model.cards import RANKS, Card
from ...model.deals import microsoft_deck
from ...rules.game_type import Declaration, Offers

_SUITS = {1: "SSSS", 2: "HSHS", 4: "CDHS"}


class Columns(Declaration):
    """docs/house-rules.md explains the fields that a player may set."""

    family = "columns"
    counts_face_down = True

    packs = 1
    columns: tuple[int, ...] = ()
    face_down: tuple[int, ...] = ()
    build = "alternate"
    lift = "one"
    space = "any"
    cells = 0
    filled = 0
    reserve = 0
    open_reserve = False
    foundations = "empty"
    back = False
    stock = "waste"
    draw = 1
    passes: int | None = 1
    kings_under = False
    gather = "none"
    redeals: int | None = 1

    # Only the catalogue sets these.
    suits = 4
    full_rows = False  # the stock deals only if no column is empty
    numbering = "shuffle"  # or "microsoft"
    redeal = "keep"
    leftmost_taps = False  # a tap picks the first column that fits, and not the best
    auto_up: str | None = "setting"
    score: str | None = "cards_up"

    def pack(self) -> tuple[Card, ...]:
        return tuple([rank + suit for suit in _SUITS[self.suits] * self.packs for rank in RANKS])

    def numbered_deck(self, deal: int) -> tuple[Card, ...]:
        return (
            microsoft_deck(deal) if self.numbering == "microsoft" else super().numbered_deck(deal)
        )

    def in_stock(self) -> int:
        laid_out = {"aces": 4 * self.packs, "base": 1}.get(self.foundations, 0)
        return 52 * self.packs - sum(self.columns) - self.filled - self.reserve - laid_out

    def deals_in_turn(self) -> bool:
        return self.foundations != "aces" and not self.kings_under

    def scoring(self) -> str | None:
        return "vegas" if self.score == "klondike" and self.passes else self.score

    def offers(self) -> Offers:
        if self.foundations == "runs":
            return Offers("offered", None, self.scoring())
        # Where a redeal keeps the order, each card that goes up changes the cut.
        return Offers("automatic", None if self.gather == "order" else self.auto_up, self.scoring())


def rising(first: int, last: int) -> tuple[int, ...]:
    return tuple(range(first, last + 1))
