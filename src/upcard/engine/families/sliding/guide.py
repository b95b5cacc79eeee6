"""The rules of a sliding game, in sentences."""

from ...rules.guide import Guide
from . import Sliding


def kind(_declared: Sliding) -> str:
    """The group that the page lists it in."""
    return "open"


def guide(declared: Sliding) -> Guide:
    said = Guide()
    said.stock(declared.in_stock())
    return said
