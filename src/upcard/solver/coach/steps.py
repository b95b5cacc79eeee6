"""Moves as the player can foresee them: up to the first that shows a card."""

from ...engine.model.move import MoveText
from ...engine.model.position import Position
from ...engine.rules import Rules
from ..ask import count_unseen


class Step:
    def __init__(self, rules: Rules, before: Position, text: MoveText) -> None:
        self.before, self.text, self.after = before, text, rules.play(before, text)
        self.source, self.count, self.target = rules.locate(before, text)
        self.shows = shows_a_card(rules, before, self.after)


def shows_a_card(rules: Rules, before: Position, after: Position) -> bool:
    """A reshuffle counts too, since what follows it is luck."""
    return count_unseen(rules, before) != count_unseen(rules, after)


def foreseen(rules: Rules, position: Position, moves: list[MoveText]) -> list[Step]:
    steps = []
    for move in moves:
        steps.append(Step(rules, position, move))
        position = steps[-1].after
        if steps[-1].shows:
            break
    return steps


def last_table(steps: list[Step]) -> Position:
    """Where they end, but before a tap on the stock that shows cards."""
    last = steps[-1]
    return last.before if last.shows and not last.count else last.after


def count_empty(rules: Rules, position: Position, kind: str) -> int:
    return len([pile for pile in rules.piles if pile.kind == kind and not pile.cards(position)])


def discards(rules: Rules) -> bool:
    """Whether the cards that leave the table go to one heap, and build nothing."""
    return "foundation" in rules.declared.heaps()


def has_spaces(rules: Rules) -> bool:
    """Whether a column is worth emptying, since a card may go there."""
    declared = rules.declared
    return (
        getattr(declared, "space", "") != "none" and getattr(declared, "build", "") != "neighbour"
    )
