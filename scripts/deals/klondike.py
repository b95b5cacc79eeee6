"""A Klondike player that has looked through the stock, and sees no face-down card.

It plays the solver's reduced game and takes the solver's first choice under a random salt. Listing
and ordering moves ask only how many cards lie beneath a card, never which.
"""

import numpy as np

from upcard import Game
from upcard.solver.compiled import Words, compiled, count
from upcard.solver.klondike.moves import FIELDS, NO_PLACE, PLACE, push_moves, table_at
from upcard.solver.klondike.order import sort_moves
from upcard.solver.klondike.table import Deal, Table, reach, reduced, settled, talon_places

_ROWS = 512  # far more than one table has moves
_MOST_IDLE_MOVES = 6  # in a row: swapping twins can go round in circles


def play(game: Game, luck: Words) -> Words:
    """Plays a new game once for each row of luck. Returns how many cards each run got home."""
    deal, table = reduced(game.position, game.rules.draw)
    home = np.empty(len(luck), np.int64)
    _play(deal, table, luck, np.empty((_ROWS, FIELDS), np.int64), home)
    return home


@compiled
def _play(deal: Deal, start: Table, luck: Words, stack: Words, home: Words) -> None:
    for run in range(len(luck)):
        table, talon = settled(deal, start), talon_places(deal, start)
        turned = idle = 0
        for salt in luck[run]:
            places = reach(talon, turned) if deal.draw == 3 else 0
            top = push_moves(deal, stack, 0, table, places)
            if not top or idle == _MOST_IDLE_MOVES:
                break
            sort_moves(deal, stack, 0, top, table, salt | 1)
            if stack[top - 1, PLACE] != NO_PLACE:
                turned = stack[top - 1, PLACE]
                talon ^= 1 << turned
            after = settled(deal, table_at(stack, top - 1))
            idle = idle + 1 if after.untouched == table.untouched else 0
            table = after
        home[run] = count(table.home)
