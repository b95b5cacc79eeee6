"""The finish is the general one, once `may_finish` says that nothing is left to decide."""

from ...rules.lookahead import straight_on as search

__all__ = ["search"]
