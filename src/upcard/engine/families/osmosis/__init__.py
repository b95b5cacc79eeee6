"""Osmosis, Peek and Bridesmaids: a rank may go to a row once the row above holds it."""

from ...rules.game_type import Declaration


class Osmosis(Declaration):
    family = "osmosis"
    finish = "offered"
    starts_anywhere = False

    reserves = 4  # of four cards each
    face_down = 3  # in each
    draw = 3
    redeal = "keep"

    def in_stock(self) -> int:
        return 51 - 4 * self.reserves
