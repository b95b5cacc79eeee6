"""Shortens a winning line: drops its detours, and takes stock cards as they come round."""

from ..compiled import Words, compiled, count, first, inlined
from .masks import ACES, ALL, KINGS, first_missing
from .steps import card_in, goes_up
from .table import Deal, Table, empty_columns, shortage, to_column, to_foundation, uncovered

_DROPPED = -1
_LOSES = 1 << 30


@inlined
def _turns(left: int, turned: int, wanted: int, draw: int) -> int:
    """Taps on a talon of `left` cards, to get from `turned` cards in the waste to `wanted`."""
    if wanted >= turned and (wanted == left or (wanted - turned) % draw == 0):
        return (wanted - turned + draw - 1) // draw
    if wanted == left or wanted % draw == 0:
        return (left - turned + draw - 1) // draw + 1 + (wanted + draw - 1) // draw
    return _LOSES


@inlined
def _allowed(deal: Deal, table: Table, step: int) -> bool:
    card = card_in(step)
    at_hand = table.untouched & deal.in_talon
    if goes_up(step):
        return card & first_missing(table.home) & (uncovered(table) | at_hand) != 0
    if not card & (table.based | at_hand | (table.home + ACES) >> 1):
        return False
    if card & KINGS:
        return empty_columns(table) > 0
    return not shortage(Table(table.untouched & ~card, table.home & ~card, table.based & ~card))


@compiled
def _length(deal: Deal, table: Table, turned: int, steps: Words) -> int:
    """How many moves the steps take, with stock turns but without hops. _LOSES if they fail."""
    places = (1 << len(deal.talon)) - 1
    moves = 0
    for step in steps:
        if step == _DROPPED:
            continue
        if not _allowed(deal, table, step):
            return _LOSES
        card = card_in(step)
        if card & table.untouched & deal.in_talon:
            place = 1 << deal.place[first(card)]
            wanted = count(places & (place - 1)) + 1
            moves += _turns(count(places), turned, wanted, deal.draw)
            if moves >= _LOSES:
                return _LOSES
            places, turned = places ^ place, wanted - 1
        table = to_foundation(deal, table, card) if goes_up(step) else to_column(deal, table, card)
        moves += 1
    return moves if table.home == ALL else _LOSES


@inlined
def _drop_detours(deal: Deal, table: Table, turned: int, steps: Words, best: int) -> int:
    """Tries without each step, and without it and the same card's next step."""
    for index in range(len(steps)):
        later = index + 1
        while later < len(steps) and steps[later] >> 1 != steps[index] >> 1:
            later += 1
        if steps[index] == _DROPPED or later == len(steps):
            continue
        one, other = steps[index], steps[later]
        # Go nowhere; go only the second time; go the first time where it went the second.
        for first_time, second_time in ((_DROPPED, _DROPPED), (_DROPPED, other), (other, _DROPPED)):
            steps[index], steps[later] = first_time, second_time
            length = _length(deal, table, turned, steps)
            if length < best:
                best = length
                break
            steps[index], steps[later] = one, other
    return best


@inlined
def _shift(steps: Words, source: int, target: int) -> None:
    moved, direction = steps[source], 1 if target > source else -1
    for index in range(source, target, direction):
        steps[index] = steps[index + direction]
    steps[target] = moved


@inlined
def _takes_from_stock(deal: Deal, steps: Words, index: int) -> bool:
    if steps[index] == _DROPPED or not card_in(steps[index]) & deal.in_talon:
        return False
    earlier = 0
    while steps[earlier] >> 1 != steps[index] >> 1:
        earlier += 1
    return earlier == index


@inlined
def _retime(deal: Deal, table: Table, turned: int, steps: Words, best: int) -> int:
    """Tries each stock card just before each earlier one, and just after each later one."""
    for source in range(len(steps)):
        if not _takes_from_stock(deal, steps, source):
            continue
        for target in range(len(steps)):
            if target == source or not _takes_from_stock(deal, steps, target):
                continue
            _shift(steps, source, target)
            length = _length(deal, table, turned, steps)
            if length < best:
                best = length
                break
            _shift(steps, target, source)
    return best


@compiled
def tidy(deal: Deal, table: Table, turned: int, steps: Words) -> None:
    """Edits the steps until no edit shortens them. A dropped step becomes negative."""
    before, best = _LOSES, _length(deal, table, turned, steps)
    while best < before:
        before = best
        best = _drop_detours(deal, table, turned, steps, best)
        best = _retime(deal, table, turned, steps, best)
