"""An Osmosis and Bridesmaids player that has looked through the stock, and sees no face-down card.

A card is a bit: each suit has a lane of 16, with the base rank lowest.
"""

import numpy as np

from upcard import Game
from upcard.engine.cards import RANK, SUIT, SUITS, Card
from upcard.solver.compiled import Words, compiled, count, first, inlined

_SUIT = 0x1FFF
_BASES = 0x0001_0001_0001_0001
_EACH_FREED_RESERVE = 100
_EACH_CARD_TO_FOLLOW = 100
_NOISE = 255  # so that a choice which looks a little worse is still made at times


def play(game: Game, luck: Words) -> Words:
    """Plays a new game once for each row of luck. Returns how many cards each run got home."""
    position = game.position
    (base,) = position.foundations[0]

    def bit(card: Card) -> int:
        return 1 << SUITS.index(SUIT[card]) * 16 + (RANK[card] - RANK[base]) % 13

    beneath, tops = np.zeros(64, np.int64), 0
    for pile in position.piles:
        below = 0
        for card in pile:
            beneath[bit(card).bit_length() - 1], below = below, bit(card)
        tops |= below
    stock = np.array([bit(card) for card in position.stock], np.int64)
    home = np.empty(len(luck), np.int64)
    _play(bit(base), tops, beneath, stock, game.rules.draw, luck, stock.copy(), home)
    return home


@inlined
def _fitting(home: int, rows: int) -> int:
    """The cards that the started rows take. A row is a byte: its lane's shift, plus 1."""
    cards, above = 0, _SUIT
    while rows:
        shift = (rows & 255) - 1
        cards |= above << shift
        above = home >> shift & _SUIT
        rows >>= 8
    return cards & ~home


@inlined
def _with_row(rows: int, home: int, starter: int) -> int:
    return rows | (first(starter) + 1) << 8 * count(home & _BASES)


@inlined
def _in_reach(talon: Words, size: int, turned: int, draw: int, gone: int) -> int:
    """The cards that the rest of this pass and the next bring up, without the one at `gone`."""
    cards = 0
    for start in (turned, draw):
        for depth in range(start or draw, size + draw, draw):
            place = min(depth, size) - 1
            if place >= 0:
                cards |= talon[place + (place >= gone)]
    return cards


@inlined
def _place_of(talon: Words, card: int) -> int:
    place = 0
    while talon[place] != card:
        place += 1
    return place


@inlined
def _best(
    choices: int, home: int, rows: int, tops: int, talon: Words, size: int, draw: int, chance: int
) -> int:
    """The choice that looks best one move ahead, give or take some noise. 0 if there is none."""
    best, most = 0, -1
    while choices:
        card = choices & -choices
        choices ^= card
        fitting = _fitting(home | card, _with_row(rows, home, card) if card & _BASES else rows)
        score = _EACH_FREED_RESERVE * count(tops & (card | fitting))
        if draw > 1 and not card & tops:
            place = _place_of(talon, card)
            following = _in_reach(talon, size - 1, place, draw, place)
            score += _EACH_CARD_TO_FOLLOW * count(following & (fitting | _BASES))
        score += (((first(card) + 1) * chance >> 20) * chance >> 40) & _NOISE
        if score > most:
            best, most = card, score
    return best


@inlined
def _next_card(
    home: int, rows: int, tops: int, talon: Words, size: int, turned: int, draw: int, chance: int
) -> int:
    """The card to play, or 0."""
    fitting = _fitting(home, rows)
    reach = _in_reach(talon, size, turned, draw, size)
    # With draw 1, taking a stock card hides no other.
    sure = fitting & (tops | reach if draw == 1 else tops)
    if sure:
        return sure & -sure
    choices = reach & fitting
    # A new suit waits while other moves may still turn up a reserve card that decides it.
    if not choices or not tops or count(home & _BASES) == 3:
        choices |= (tops | reach) & _BASES
    return _best(choices, home, rows, tops, talon, size, draw, chance)


@compiled
def _play(
    base: int,
    dealt_tops: int,
    beneath: Words,
    stock: Words,
    draw: int,
    luck: Words,
    talon: Words,
    got_home: Words,
) -> None:
    for run in range(len(luck)):
        home, rows, tops = base, _with_row(0, 0, base), dealt_tops
        size, turned = len(stock), 0
        for place in range(size):
            talon[place] = stock[place]
        for chance in luck[run]:
            card = _next_card(home, rows, tops, talon, size, turned, draw, chance)
            if not card:
                break
            if card & _BASES:
                rows = _with_row(rows, home, card)
            home |= card
            if card & tops:
                tops ^= card | beneath[first(card)]
                continue
            turned = _place_of(talon, card)
            size -= 1
            for place in range(turned, size):
                talon[place] = talon[place + 1]
        got_home[run] = count(home)
