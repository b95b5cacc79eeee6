"""Games in which it matters where a card lies: Gaps, Accordion and Monte Carlo."""

from ...rules.game_type import Declaration


class Sliding(Declaration):
    family = "sliding"
    score: str | None = "cards_done"

    rows = 1
    width = 52  # places in a row. Cards that they leave over are the stock
    # The module with its moves. "gaps": a card follows the one below it in its suit into a gap.
    # "stacks": a pile goes on one to its left. "pairs": two of a rank that touch leave.
    moves = "gaps"
    reach: tuple[int, ...] = ()  # how many places to the left a pile may go
    redeals = 0  # shuffles of the cards that are not in order

    def in_stock(self) -> int:
        return 52 - self.rows * self.width

    def spots(self) -> tuple[tuple[int, ...], ...]:
        return () if self.moves == "stacks" else (tuple(range(0, 2 * self.width, 2)),) * self.rows

    def heaps(self) -> dict[str, int]:
        return {"stacks": {"place": 1}, "pairs": {"foundation": 0}}.get(self.moves, {})
