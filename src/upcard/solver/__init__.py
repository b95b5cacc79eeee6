"""Decides whether a position can still be won. The solver sees the hidden cards.

Importing this package is quick: Wasmtime loads at the first search. See docs/solver.md.
"""

from .solve import Solution, Verdict, solve

__all__ = ["Solution", "Verdict", "solve"]
