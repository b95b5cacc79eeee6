"""One question to a search: the position, the budget, the memory and the answer."""

from .compiler.extension import clear, grow_memory
from .interface import FIRST_PAGES, MOST_LETTERS, MOST_NUMBERS, PAGE_BYTES
from .language import Array, Byte, Struct, Words, capacity, compiled, rest

STOCK, WASTE, FIRST_PILE = range(3)  # the piles of a question; the foundations follow the columns
HEAP = FIRST_PAGES * PAGE_BYTES


class Job(Struct):
    # The host knows where the fields lie, up to the line.
    nodes: int  # spent so far: a search adds to it
    free: int  # the address of the first byte not yet allocated, or 0 for a new question
    most_nodes: int
    most_bytes: int  # for the search's tables
    numbers: Words = capacity(MOST_NUMBERS)
    line: Array[Byte] = capacity(MOST_LETTERS)
    letters: int
    moves: int  # in the line


@compiled
def option(job: Job, index: int) -> int:
    return job.numbers[1 + index]


@compiled
def _pile(job: Job, index: int) -> Words:
    pile = rest(job.numbers, 1 + job.numbers[0])
    for _ in range(index):
        pile = rest(pile, 2 + pile[0])
    return pile


@compiled
def pile_size(job: Job, index: int) -> int:
    return _pile(job, index)[0]


@compiled
def face_down(job: Job, index: int) -> int:
    return _pile(job, index)[1]


@compiled
def pile_cards(job: Job, index: int) -> Words:
    """In the order of the engine's position. A card is 13 times its suit (CDHS), plus 0 to 12."""
    return rest(_pile(job, index), 2)


@compiled
def seed_after(job: Job, piles: int) -> int:
    """The question's last two numbers, after so many piles: the seed of its shuffles so far."""
    return _pile(job, piles)[0] << 32 | _pile(job, piles)[1]


@compiled
def reserve(job: Job, size: int) -> int:
    """Like `allocate`, but the bytes are as the last question left them."""
    start = job.free
    job.free += size + 15 & ~15
    missing = (job.free + PAGE_BYTES - 1) // PAGE_BYTES - grow_memory(0)
    return 0 if missing > 0 and grow_memory(missing) < 0 else start


@compiled
def allocate(job: Job, size: int) -> int:
    """The address of this many bytes of zeros, which last as long as the question.

    It is 0 if the host has no more. Keeping within `most_bytes` is up to the caller.
    """
    start = job.free
    end = start + (size + 15 & ~15)
    used = grow_memory(0) * PAGE_BYTES
    if end > used and grow_memory((end - used + PAGE_BYTES - 1) // PAGE_BYTES) < 0:
        return 0
    clear(start, min(end, used) - start)  # new pages are clear already, and cost nothing untouched
    job.free = end
    return start
