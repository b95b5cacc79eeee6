"""The plainest way in which a better plan leaves the table unlike a worse one."""

from ...engine.model.cards import RANK, SUIT
from ...engine.model.move import MoveText
from ...engine.model.position import Position, cards_home
from ...engine.rules import Rules
from .steps import count_empty, discards, foreseen, has_spaces, last_table


def count_joins(rules: Rules, position: Position) -> int:
    """Face-up cards that lie on the next higher of their suit, in a game where only those lift."""
    joins = 0
    for pile in rules.piles if rules.shades else ():
        cards = pile.cards(position)[pile.face_down(position) :] if pile.kind == "column" else ()
        for index in range(1, len(cards)):
            under, card = cards[index - 1], cards[index]
            joins += SUIT[under] == SUIT[card] and RANK[under] == RANK[card] + 1
    return joins


def count_in_order(rules: Rules, position: Position) -> int:
    """In a game whose cards are put in order where they lie."""
    places = [pile for pile in rules.piles if pile.kind == "place"]
    return len([pile for pile in places if "inOrder" in rules.pile_facts(position, pile)])


def _measures(rules: Rules, start: Position, moves: list[MoveText]) -> list[tuple[str, int]]:
    end = last_table(foreseen(rules, start, moves)) if moves else start
    dug = [before for before, after in zip(start.face_down, end.face_down) if after < before]
    # The card that has turned up is left out, since nobody could count on it.
    seen = Position(end[0], end[1], end[2], start.face_down, end[4], end[5])
    return [
        ("clears", cards_home(end) if discards(rules) else 0),
        ("orders", count_in_order(rules, end)),
        ("turns_up", len(dug)),
        ("columns", count_empty(rules, end, "column") * has_spaces(rules)),
        ("cells", count_empty(rules, end, "cell")),
        ("joins", count_joins(rules, seen)),
        ("digs", max(dug + [0])),
        ("passes", -end.redeals if rules.passes else 0),
        ("keeps", -cards_home(end)),
    ]


def contrast(
    rules: Rules, start: Position, better: list[MoveText], worse: list[MoveText]
) -> str | None:
    for (code, more), (_, less) in zip(
        _measures(rules, start, better), _measures(rules, start, worse)
    ):
        if more > less:
            return code
    return None
