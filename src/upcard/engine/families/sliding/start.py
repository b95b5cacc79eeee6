"""A sliding game that starts from a position."""

from ...model.position import Position
from ...rules.start import Start, fault
from .gaps import ACES
from .places import SlidingRules


def position_of(rules: SlidingRules, start: Start) -> Position:
    """Raises RecordError if the game has no such position."""
    moves = rules.declared.moves
    if moves != "stacks" or len(start.piles) > len(rules.table):
        start.piles_of(len(rules.table))
    start.check_room("reserve", 0)
    start.check_room("waste", 0)
    start.check_room("stock", rules.declared.in_stock())
    start.check_room("foundations", len(ACES) if moves == "gaps" else rules.homes)
    start.check_redeals(rules)
    if any(start.cells):
        start.check_room("cells", 0)
    if any(start.face_down):
        raise fault("no card of this game's places lies face down", "face_down")
    for number, cards in enumerate(start.piles, 1):
        if cards[1:] and moves != "stacks":
            raise fault(f"pile {number} has {len(cards)} cards, and holds at most 1", "piles")
    if moves == "gaps" and tuple(sorted(sum(start.foundations, ()))) != ACES:
        raise fault("the foundation must hold the four aces, and no other card", "foundations")
    return laid(rules, start)


def laid(rules: SlidingRules, start: Start) -> Position:
    """Checks nothing, and reads no card. A line of piles needs no empty ones at its end."""
    piles = start.piles + ((),) * (len(rules.table) - len(start.piles))
    gone = ACES if rules.declared.moves == "gaps" else sum(start.foundations, ())
    return Position(start.stock, (), piles, (0,) * len(piles), (gone,) * rules.homes, start.redeals)
