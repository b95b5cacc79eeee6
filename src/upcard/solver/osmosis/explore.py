"""One short depth-first search of the stock moves, under one suit order.

It searches a relaxed game. Only the places before `front` follow the rules of the stock. The
cards behind them are loose: any that fit go home whenever the front has been turned to its end.
A real win is also a win there, because turning the front never depends on what lies behind it,
so a loss there is a real loss. With the whole stock in the front, it is the real game.

The table holds only what is proved: for a set of stock cards, the places that lose when played
from it. That does not depend on how far the stock was turned, since playing a card leaves the
waste just below it. So a search can stop anywhere, and the next, in any style, builds on it.
"""

from collections.abc import Callable

from ..compiled import Words, compiled, count, first, inlined
from ..seen import KEY, VALUE, row_of
from .rows import settle, wanted
from .stock import last_of, worth_playing

WON, LOST, UNDECIDED = range(3)
LATEST, EARLIEST, RANDOM = range(3)  # the styles: which stock card to try first

# The items of `tally`, which lasts from one search to the next.
TALLY_ITEMS = 4
NODES, LAST_NODE, KEYS, _CHANCE = range(TALLY_ITEMS)

# The columns of `path`, which has a row for each stock move.
PATH_COLUMNS = 5
_LEFT, _HOME, _UNTRIED, _TABLE_ROW, PLAYED = range(PATH_COLUMNS)

_ORDER_SHIFT = 52  # a key has up to 51 places and a bit that marks the front, then the suit order

Cards = tuple[Words, Words, int]  # the stock, the reserves and the number of the suit order
State = tuple[int, int, int]  # the places left, those of them in the waste, and the cards home
Work = tuple[Words, Words, int, int]  # the table, the tally, the style and the length of a glance
Search = Callable[[Cards, int, State, Work, Words], int]
Check = Callable[[Cards, State, Work, Words], bool]


@inlined
def _random_below(limit: int, tally: Words) -> int:
    tally[_CHANCE] = tally[_CHANCE] * 6364136223846793005 + 1442695040888963407  # Knuth's MMIX
    fraction: int = (tally[_CHANCE] >> 32) & 0xFFFFFFFF
    return (fraction * limit) >> 32


@inlined
def _choose(places: int, style: int, tally: Words) -> int:
    if style == LATEST:
        return last_of(places)
    if style == RANDOM:
        for _ in range(_random_below(count(places), tally)):
            places &= places - 1
    return places & -places


@inlined
def _cards_behind(stock: Words, front: int) -> int:
    cards = 0
    for place in range(front, len(stock)):
        cards |= stock[place]
    return cards


@inlined
def _enter(table: Words, key: int, tally: Words) -> int:
    """This key's row, which is added if it is new."""
    row = row_of(table, key)
    tally[KEYS] += table[row, KEY] == 0
    table[row, KEY] = key
    return row


def _search_pruned_by(is_doomed: Check) -> Search:
    """A search is built twice so that one can call the other, without recursion."""

    @inlined
    def search(cards: Cards, front: int, state: State, work: Work, path: Words) -> int:
        stock, reserves, order = cards
        table, tally, style, _ = work
        loose = _cards_behind(stock, front)
        label = order << _ORDER_SHIFT | 1 << front
        in_front = (1 << front) - 1
        left, waste, home = state[0] & in_front, state[1] & in_front, state[2]
        depth = 0
        while tally[NODES] < tally[LAST_NODE]:
            tally[NODES] += 1
            if not left:
                return WON  # the caller has checked that the rest follow
            # `now` leaves out the loose cards that the last move made way for: they cannot be
            # fetched without turning past the rest of the front.
            now = settle(home, reserves, 0)
            home = settle(now, reserves, loose) if loose else now
            row = _enter(table, label | left, tally)
            untried = worth_playing(stock, left, waste, wanted(now), wanted(home))
            untried &= ~table[row, VALUE]
            if untried and is_doomed(cards, (left, waste, now), work, path[depth:]):
                untried = 0
            while not untried:
                if depth == 0:
                    return LOST
                depth -= 1
                left, home = path[depth, _LEFT], path[depth, _HOME]
                untried, row = path[depth, _UNTRIED], path[depth, _TABLE_ROW]
                table[row, VALUE] |= path[depth, PLAYED]
            played = _choose(untried, style, tally)
            path[depth, _LEFT], path[depth, _HOME] = left, home
            path[depth, _UNTRIED], path[depth, _TABLE_ROW] = untried ^ played, row
            path[depth, PLAYED] = played
            depth += 1
            left ^= played
            waste = left & (played - 1)
            home |= stock[first(played)]
        return UNDECIDED

    return search


@inlined
def _never(_cards: Cards, _state: State, _work: Work, _path: Words) -> bool:
    return False


_plain_search = _search_pruned_by(_never)


@inlined
def _lost_at_a_glance(cards: Cards, state: State, work: Work, path: Words) -> bool:
    """Whether the game is lost even with all but the first few stock cards loose."""
    left, waste, _ = state
    table, tally, _, glance = work
    behind = left
    for _ in range(glance):
        behind &= behind - 1
    # A move behind those cards leaves them as they were, so a second look would seldom pay.
    if not behind or count(waste) >= glance:
        return False
    return _plain_search(cards, first(behind), state, (table, tally, LATEST, 0), path) == LOST


_glancing_search = _search_pruned_by(_lost_at_a_glance)


@compiled
def explore(cards: Cards, front: int, state: State, work: Work, path: Words) -> int:
    """WON, with the moves in path[:, PLAYED]; LOST; or UNDECIDED at the tally's last node.

    The position must be one that wins when the whole stock is loose.
    """
    return _glancing_search(cards, front, state, work, path)
