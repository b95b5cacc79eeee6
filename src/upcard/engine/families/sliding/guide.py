"""The rules of a sliding game, in sentences."""

from ...rules.guide import Guide
from . import Sliding


def kind(_declared: Sliding) -> str:
    """The group that the page lists it in."""
    return "sliding"


def guide(declared: Sliding) -> Guide:
    said = Guide()
    if declared.rows > 1:
        said.say("layout", "even_rows", rows=declared.rows, count=declared.width)
    else:
        said.say("layout", "line", count=declared.width)
    {"gaps": _gaps, "stacks": _stacks, "pairs": _pairs}[declared.moves](said, declared)
    return said


def _gaps(said: Guide, declared: Sliding) -> None:
    said.say("aim", "aim_order", "aim")
    said.say("layout", "aces_leave")
    said.say("rules", "gap_takes", "to-place")
    said.say("rules", "gap_first")
    if declared.redeals:
        said.say("rules", "gather_loose", "redeal")
    said.redeals(declared.redeals)
    said.say("moving", "tap_gap", "gap")


def _stacks(said: Guide, declared: Sliding) -> None:
    said.say("aim", "aim_one_pile", "aim")
    near, far = declared.reach
    said.say("rules", "stack", "to-place", near=near, far=far)
    said.say("rules", "line_closes", "from-place")
    said.say("moving", "tap_choose", "choice")
    said.say("moving", "drag")


def _pairs(said: Guide, declared: Sliding) -> None:
    said.say("aim", "aim_pairs", "aim")
    said.stock(declared.in_stock())
    said.say("rules", "touching", "pair")
    said.say("rules", "close_up", "redeal")
    said.say("moving", "tap_pair", "pairing")
