"""Games in which free cards are cleared from the table: Golf, Pyramid and their kin."""

from ...rules.game_type import Declaration, Offers

# Each row's cards, in half card widths from the left. A card covers its neighbours a row back.
PYRAMID = tuple([tuple(range(6 - row, 7 + row, 2)) for row in range(7)])
PEAKS = ((3, 9, 15), (2, 4, 8, 10, 14, 16), tuple(range(1, 18, 2)), tuple(range(0, 19, 2)))


class Clearing(Declaration):
    family = "clearing"

    columns: tuple[int, ...] = ()  # how many cards each is dealt
    rows: tuple[tuple[int, ...], ...] = ()  # in place of columns
    face_down = False  # a card in the rows is face down while another covers it
    # A "neighbour" in rank of the foundation's top card, a "pair" that totals 13, or a "lower"
    # card than another free one of its suit.
    clears = "neighbour"
    wrap = 1  # whether ace and king are neighbours
    hole = ""  # the card that starts the foundation. Left out, the first after the deal does
    stock = "foundation"  # where a tap puts its cards: or "waste", or "columns"
    passes = 1
    spaces = False  # whether a top card may go to an empty column

    def sizes(self) -> tuple[int, ...]:
        """How many cards each pile is dealt."""
        return self.columns or (1,) * sum(map(len, self.rows))

    def in_stock(self) -> int:
        return 52 - sum(self.sizes()) - (self.clears == "neighbour")

    def covers(self) -> tuple[tuple[int, ...], ...]:
        """For each pile, those whose cards lie on its own."""
        spots = [(y, x) for y, row in enumerate(self.rows) for x in row]
        found = [
            tuple([spots.index(over) for over in ((y + 1, x - 1), (y + 1, x + 1)) if over in spots])
            for y, x in spots
        ]
        return tuple(found) or ((),) * len(self.columns)

    def deals_in_turn(self) -> bool:
        return not self.hole

    def spots(self) -> tuple[tuple[int, ...], ...]:
        return self.rows

    def heaps(self) -> dict[str, int]:
        return {"foundation": int(self.clears == "neighbour")}

    def offers(self) -> Offers:
        return Offers("automatic", None if self.clears == "neighbour" else "setting", self.score)
