"""What page/entry.py needs to know of a game with steps."""

from ...model.cards import KING, RANKS, Card
from ...model.piles import Pile
from . import Steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import StepRules


def room(_declared: Steps, _pile: Pile) -> int | None:
    return None


def foundation_marks(declared: Steps) -> tuple[str | None, list[Card]]:
    """Where suits do not matter, clubs stand for the cards that start the foundations."""
    return None, [(first + "C")[:2] for first in declared.firsts]


def _built(declared: Steps, index: int, cards: list[Card], last: str = "") -> list[Card]:
    """As much of a foundation as these cards make, up to any `last` rank."""
    first, pile = declared.firsts[index], []
    for n in range(KING):
        rank = RANKS[(RANKS.index(first[0]) + n * declared.steps[index]) % KING]
        pile += [card for card in cards if card.startswith(rank + first[1:])][:1]
        if len(pile) <= n or rank == last:
            break
    return pile


def _without(cards: list[Card], gone: list[Card]) -> list[Card]:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return left


def foundations(
    declared: Steps, cards: list[Card], _first: Card | None
) -> tuple[list[list[Card]], list[Card]]:
    """The foundations that use up these cards, or else the cards that are not their first."""
    piles: list[list[Card]] = []
    left = cards
    for suit in sorted({first[1:] for first in declared.firsts}):
        own = [at for at, first in enumerate(declared.firsts) if first[1:] == suit]
        of_suit = [card for card in cards if card.endswith(suit)]
        shared = _shared(declared, own, of_suit)
        piles += shared or []
        left = left if shared is None else _without(left, of_suit)
    given = foundation_marks(declared)[1]
    return piles, _without(left, [card for card in given if card in left]) or left


def _shared(declared: Steps, indices: list[int], cards: list[Card]) -> list[list[Card]] | None:
    """A way for these foundations to hold exactly these cards."""
    if not indices:
        return None if cards else []
    longest = _built(declared, indices[0], cards)
    least = max(1, len(cards) - KING * (len(indices) - 1))
    for height in range(len(longest), least - 1, -1):
        others = _shared(declared, indices[1:], _without(cards, longest[:height]))
        if others is not None:
            return [longest[:height]] + others
    return None


def homes_to_name(rules: "StepRules") -> int:
    return len(rules.foundations)


def is_suitless(declared: Steps) -> bool:
    return not declared.firsts[0][1:]


def foundations_under(
    declared: Steps, tops: list[Card], _first: Card | None, rest: list[Card]
) -> list[list[Card]]:
    """The foundations with these top cards, from the left. Any others hold only their first."""
    piles = []
    for index, first in enumerate(declared.firsts):
        piles.append(_built(declared, index, rest, (tops[index:] or [first])[0][0]))
        rest = _without(rest, piles[-1])
    return piles


def beyond_the_stock(declared: Steps, count: int) -> int:
    """How many of so many cards the stock cannot hold."""
    return max(0, count - declared.in_stock())
