"""SplitMix64, as in engine/model/deals.py, on integers that wrap."""

from .language import Array, Byte, compiled, remainder, shifted_down

_STRIDE, _FIRST_MIXER, _SECOND_MIXER = (
    number - 2**64 for number in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)


@compiled
def random_bits(seed: int, index: int) -> int:
    """The generator's output number `index`, from 1. It may be negative."""
    value = seed + index * _STRIDE
    value = (value ^ shifted_down(value, 30)) * _FIRST_MIXER
    value = (value ^ shifted_down(value, 27)) * _SECOND_MIXER
    return value ^ shifted_down(value, 31)


@compiled
def mixed(key: int, number: int) -> int:
    return random_bits(random_bits(key, 1) ^ number, 1)


@compiled
def stirred(key: int, number: int) -> int:
    """Like `mixed`, but quicker and less thorough."""
    key = (key ^ number) * _STRIDE
    return key ^ shifted_down(key, 29)


@compiled
def random_below(limit: int, seed: int, index: int) -> int:
    return shifted_down(random_bits(seed, index), 32) * limit >> 32


@compiled
def shuffle(cards: Array[Byte], size: int, seed: int) -> None:
    for index in range(size - 1, 0, -1):
        other = remainder(random_bits(seed, size - index), index + 1)
        cards[index], cards[other] = cards[other], cards[index]
