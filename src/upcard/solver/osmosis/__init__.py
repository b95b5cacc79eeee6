"""The solver for Osmosis, Peek and Bridesmaids. See docs/solver-osmosis.md."""

from .decide import compile_all, search
from .line import write_line

__all__ = ["compile_all", "search", "write_line"]
