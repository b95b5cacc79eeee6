"""A game with steps that starts from a position."""

from ...model.position import Position
from ...rules.start import Start, fault
from .rules import StepRules


def position_of(rules: StepRules, start: Start) -> Position:
    """Raises RecordError if the game has no such position."""
    declared = rules.declared
    start.piles_of(len(rules.columns))
    start.check_room("reserve", 0)
    start.check_room("stock", declared.in_stock())
    start.check_room("waste", int(declared.turns))
    start.check_redeals(rules)
    if any(start.cells):
        start.check_room("cells", 0)
    if any(start.face_down) and not declared.turns:
        raise fault("no card of this game's piles lies face down", "face_down")
    position = laid(rules, start)
    _check_foundations(rules, start, position)
    for pile, cards in zip(rules.foundations, position.piles if declared.turns else ()):
        # The last column has given one card more, while that lies turned.
        has = len(rules.to_come(position, pile)) - (pile is rules.foundations[-1]) * len(
            start.waste
        )
        if len(cards) != has:
            message = f"pile {pile.index + 1} has {len(cards)} cards face down"
            raise fault(f"{message}, and its foundation leaves {max(0, has)}", "piles")
    if declared.turns and not start.waste and rules.to_come(position, rules.foundations[-1]):
        raise fault("the waste must hold the card that is turned", "waste")
    return position


def _check_foundations(rules: StepRules, start: Start, position: Position) -> None:
    for first, ranks, suits, cards in zip(
        rules.declared.firsts, rules.ranks, rules.suits, position.foundations
    ):
        if not cards and not rules.declared.turns:
            raise fault(f"no foundation starts with {first}", "foundations")
        for at, card in enumerate(cards):
            if ranks[at : at + 1] != card[0] or card[1] not in suits:
                due = ranks[at] + first[1:] if at < len(ranks) else "no card"
                raise fault(f"a foundation has {card} in place of {due}", "foundations")
    if len([cards for cards in position.foundations if cards]) < len(start.foundations):
        starts = ", ".join(rules.declared.firsts)
        raise fault(f"one foundation each starts with {starts}, and no other", "foundations")


def laid(rules: StepRules, start: Start) -> Position:
    """Checks nothing. A foundation is known by its first card, wherever it is listed."""
    homes = [
        ([cards for cards in start.foundations if cards[0].startswith(first)] or [()])[0]
        for first in rules.declared.firsts
    ]
    face_down = tuple([len(cards) * rules.declared.turns for cards in start.piles])
    return Position(start.stock, start.waste, start.piles, face_down, tuple(homes), start.redeals)
