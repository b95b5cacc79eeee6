"""Deal numbers. Frozen: a deal number means the same cards in every release."""

from .cards import DECK, INDEX, RANKS, SUITS, Card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .position import T

LAST_DEAL = 4294967295
_MASK = 0xFFFFFFFFFFFFFFFF


class SplitMix64:
    """The only source of random numbers, so that every runtime shuffles alike."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def next(self) -> int:
        value = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
        return value ^ (value >> 31)


def shuffle(cards: "tuple[T, ...]", seed: int) -> "tuple[T, ...]":
    generator = SplitMix64(seed)
    mixed = list(cards)
    for i in range(len(mixed) - 1, 0, -1):
        j = generator.next() % (i + 1)
        mixed[i], mixed[j] = mixed[j], mixed[i]
    return tuple(mixed)


def numbered_deck(deal: int) -> tuple[Card, ...]:
    return shuffle(DECK, deal)


def microsoft_deck(deal: int) -> tuple[Card, ...]:
    """The deals that every FreeCell player and solver uses."""
    pack = [rank + suit for rank in RANKS for suit in SUITS]
    state, high, deck = deal, 32768 if deal >= 2**31 else 0, []
    while pack:
        state = (state * 214013 + 2531011) % 2**31
        index = ((state >> 16) + high) % len(pack)
        deck.append(pack[index])
        pack[index] = pack[-1]
        pack.pop()
    return tuple(deck)


def redeal_seed(deck: tuple[Card, ...]) -> int:
    """The k-th shuffled redeal of this deck is seeded with this number plus k."""
    seed = 0
    for card in deck:
        seed = (seed * 53 + INDEX[card]) & _MASK
    return seed
