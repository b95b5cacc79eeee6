"""The rules of a game with steps, in sentences."""

from ...rules.guide import Guide
from . import Steps


def kind(_declared: Steps) -> str:
    """The group that the page lists it in."""
    return "building"


def guide(declared: Steps) -> Guide:
    said = Guide()
    said.stock(declared.in_stock())
    return said
