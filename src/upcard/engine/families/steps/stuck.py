"""Dead ends are found by the general search."""

from ...rules.lookahead import dead_end as search

__all__ = ["search"]
