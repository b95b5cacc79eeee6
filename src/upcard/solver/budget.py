"""What one search may spend."""

import time
from threading import Event

# Compiled code returns this often, so that a deadline or Ctrl-C is met within milliseconds.
_NODES_IN_A_SLICE = 20_000


class BudgetSpentError(Exception):
    """The search must stop undecided."""


class Budget:
    def __init__(
        self, seconds: float | None, nodes: int | None, megabytes: float, stop: Event | None
    ) -> None:
        self.nodes = 0  # spent so far: a search adds to it after each slice
        self.bytes = int(megabytes * 1_000_000)
        self._most_nodes = nodes
        self._deadline = None if seconds is None else time.perf_counter() + seconds
        self._stop = stop

    def next_slice(self, wanted: int = _NODES_IN_A_SLICE) -> int:
        """How many nodes to search before asking again. Raises BudgetSpentError if none."""
        allowed = min(wanted, _NODES_IN_A_SLICE)
        if self._most_nodes is not None:
            allowed = min(allowed, self._most_nodes - self.nodes)
        late = self._deadline is not None and time.perf_counter() >= self._deadline
        if allowed <= 0 or late or (self._stop and self._stop.is_set()):
            raise BudgetSpentError
        return allowed
