"""The positions that a search has seen, as their 64-bit keys in an open-addressed table."""

from ..runtime.arena import Arena, has_room, take_zeros
from ..runtime.language import Struct, Words, compiled, shifted_down
from ..runtime.memory import words_at

_FIRST_SLOTS = 2048
_GROWTH = 4


class Keys(Struct):
    slots: Words
    size: int
    used: int


@compiled
def start_keys(keys: Keys, arena: Arena) -> None:
    keys.slots, keys.size, keys.used = (
        words_at(take_zeros(arena, 8 * _FIRST_SLOTS)),
        _FIRST_SLOTS,
        0,
    )


@compiled
def is_new(keys: Keys, key: int) -> bool:
    """Adds a key, for which there is room."""
    slots, index = keys.slots, shifted_down(key, 32) * keys.size >> 32
    while slots[index]:
        if slots[index] == key:
            return False
        index = index + 1 if index + 1 < keys.size else 0
    slots[index] = key
    keys.used += 1
    return True


@compiled
def make_room(keys: Keys, arena: Arena, more: int) -> bool:
    """Whether so many more keys fit. The table may grow, into at most half of what is free."""
    if 2 * (keys.used + more) > keys.size:
        size = min(_GROWTH * keys.size, (arena.end - arena.free) // 16)
        if size > keys.size and has_room(arena, 8 * size):
            old, old_size = keys.slots, keys.size
            keys.slots, keys.size, keys.used = words_at(take_zeros(arena, 8 * size)), size, 0
            for index in range(old_size):
                if old[index]:
                    is_new(keys, old[index])
    return keys.used + more <= keys.size * 7 // 8
