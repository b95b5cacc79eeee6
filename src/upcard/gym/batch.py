"""The host of solver/batch: lays a batch out in a machine's memory, and steps it."""

import atexit
import struct
import weakref
from contextlib import ExitStack
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine.rules import Rules
from ..engine.rules.redeal import Redeal
from ..solver.batch import MOST_SLOTS
from ..solver.encoding import by_name
from ..solver.runtime.machine import program
from ..solver.runtime.sources import SOURCES
from .actions import slot_of
from .dealer import Dealer
from .observations import Bytes
from .task import Task

# solver/batch/steps.py's Result.
_FIELDS = ("deal", "illegal", "left", "made", "reward", "terminated", "truncated", "won")
RESULT = np.dtype([(name, "<i8") for name in _FIELDS])
_SHEET_BYTES = 256
_DEALT_AHEAD = 4096  # enough that NumPy's calls cost little for each
_BYTES_FOR_A_GAME = 80_000  # at the most, with its observation and mask


class Outputs(NamedTuple):
    """Copies, which no later step changes."""

    results: NDArray[np.void]
    observations: Bytes
    masks: NDArray[np.int8]


def _words(values: dict[str, int]) -> bytes:
    return struct.pack(f"<{len(values)}q", *by_name(values))


def is_compiled(rules: Rules) -> bool:
    """No compiled batch redeals the table."""
    return f"{rules.family}_batch" in SOURCES and not isinstance(rules.stock, Redeal)


class Batch:
    def __init__(self, task: Task, size: int) -> None:
        self._dealer = Dealer(task.rules)
        self.ahead = _DEALT_AHEAD if self._dealer.is_quick else 16  # deals that may wait
        questions = size + self.ahead, self._dealer.size
        borrowed = ExitStack()
        self.close = weakref.finalize(self, borrowed.close)
        compiled = program(f"{task.rules.family}_batch")
        atexit.register(self.close)  # after the program's own, so that it runs before that
        self._machine = borrowed.enter_context(compiled.machine(size * _BYTES_FOR_A_GAME))
        self._machine.ask([])
        blank = task.observations.all_cleared(task.rules)
        self._size, self._width, self._actions = size, len(blank), len(task.actions.listed)
        padded = len(blank) + -len(blank) % 8
        self._outputs = self._allocate(size * (RESULT.itemsize + padded + self._actions))
        observations = self._outputs + size * RESULT.itemsize
        self._bounds = observations, observations + size * padded
        self._picks = self._allocate(8 * size)
        self._questions = self._allocate(4 * questions[0] * questions[1])
        moves = [(cards, source, target) for source, cards, target in task.actions.listed]
        fields = {
            "dealt": 0,
            "form": self._store(self._form(task)),
            "games": self._allocate(size, "allocate_games"),
            "sheet": self._allocate(_SHEET_BYTES),
            "size": size,
            "most_moves": task.max_moves,
            "moves": self._store(np.array(moves, "<i8").tobytes()),
            "pack": self._store(blank.tobytes().ljust(padded, b"\0")),
            "picks": self._picks,
            "questions": self._questions,
            "question_size": questions[1],
            "results": self._outputs,
            "observations": observations,
            "observation_size": padded,
            "masks": self._bounds[1],
            "mask_size": self._actions,
        }
        self._address = self._store(_words(fields))
        self.dealt = 0  # how many of the questions have been used

    def _allocate(self, size: int, function: str = "allocate") -> int:
        if not (address := self._machine.call(function, size)):
            raise MemoryError("there is no memory for so many games: lower num_envs")
        return address

    def _store(self, content: bytes) -> int:
        address = self._allocate(len(content))
        self._machine.write(address, content)
        return address

    def _form(self, task: Task) -> bytes:
        numbers, starts = np.zeros((MOST_SLOTS, MOST_SLOTS), "<u2"), np.zeros(MOST_SLOTS, "<u2")
        layout = task.observations.layout
        for (source, cards, target), number in task.actions.numbers.items():
            if cards == 1:
                numbers[source, target] = number
        for pile in task.observations.piles:
            starts[slot_of(pile)] = layout[pile.id].start
        return _words(
            {"numbers": self._store(numbers.tobytes()), "starts": self._store(starts.tobytes())}
            | {name: layout[name].start for name in ("cleared", "redeals")}
        )

    def supply(self, deals: NDArray[np.int64]) -> None:
        """In place of those that were waiting."""
        questions = self._dealer.questions(deals)
        self._machine.write(self._questions, questions.astype("<u4", copy=False).tobytes())
        self._machine.write(self._address, bytes(8))
        self.dealt = 0

    def end_all(self) -> None:
        ended = np.zeros(self._size, RESULT)
        ended["terminated"] = 1
        self._machine.write(self._outputs, ended.tobytes())

    def step(self, picks: NDArray[np.int64] | None) -> Outputs:
        """Deals anew each game that has ended. The others make these moves, if there are any."""
        if picks is not None:
            self._machine.write(self._picks, picks.astype("<i8", copy=False).tobytes())
        self.dealt = self._machine.call("step", self._address, picks is not None)
        size, (observations, masks) = self._size, self._bounds
        row = np.frombuffer(
            self._machine.read(self._outputs, masks + size * self._actions), np.uint8
        )
        observations, masks = observations - self._outputs, masks - self._outputs
        return Outputs(
            row[:observations].view(RESULT),
            np.ascontiguousarray(row[observations:masks].reshape(size, -1)[:, : self._width]),
            row[masks:].view(np.int8).reshape(size, -1),
        )
