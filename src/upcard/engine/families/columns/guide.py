"""A column game's rules in sentences."""

from ...rules.guide import Guide
from . import Columns


def kind(declared: Columns) -> str:
    """The group that the page lists it in."""
    if declared.foundations == "runs":
        return "runs"
    stacked = declared.reserve and not declared.open_reserve
    return "building" if any(declared.face_down) or declared.in_stock() or stacked else "open"


def guide(declared: Columns) -> Guide:
    said = Guide()
    aim = {"runs": "aim_runs", "base": "aim_base"}.get(declared.foundations, "aim_foundations")
    said.say("aim", aim, "aim", count=4 * declared.packs)
    _layout(said, declared)
    _columns(said, declared)
    _foundations(said, declared)
    _stock(said, declared)
    said.say("moving", "tap_first" if declared.leftmost_taps else "tap_best")
    said.say("moving", "drag")
    if declared.offers().auto_up == "always":
        said.say("moving", "auto_up")
    return said


def _layout(said: Guide, declared: Columns) -> None:
    if declared.packs > 1:
        said.say("layout", "pack", count=52 * declared.packs, suits=declared.suits)
    said.columns(declared.columns)
    hidden = sum(declared.face_down)
    if not hidden:
        said.say("layout", "face_up")
    elif hidden == sum(declared.columns) - len(declared.columns):
        said.say("layout", "tops_up")
    else:
        said.say("layout", "face_down", count=hidden)
    if declared.kings_under:
        said.say("layout", "last_under" if declared.foundations == "base" else "kings_under")
    if declared.filled:
        said.say("layout", "filled", count=declared.filled)
    if declared.reserve:
        said.say("layout", "reserve", count=declared.reserve)
    if declared.foundations in ("aces", "base"):
        said.say("layout", "aces_out" if declared.foundations == "aces" else "starter")
    said.stock(declared.in_stock())


def _columns(said: Guide, declared: Columns) -> None:
    said.say("rules", "build_" + declared.build, "to-column")
    if declared.lift != "one":
        said.say("rules", "lift_" + declared.lift, "sequence")
    else:
        said.say("rules", "lift_one")
        if declared.space == "any":
            said.say("rules", "stroke_both" if declared.cells else "stroke_spaces", "sequence")
        elif declared.cells:
            said.say("rules", "stroke_cells", "sequence")
    by_base = declared.space == "king" and declared.foundations == "base"
    said.say("rules", "space_last" if by_base else "space_" + declared.space, "to-empty-column")
    if any(declared.face_down):
        said.say("rules", "turn_up")
    if declared.cells:
        said.say("rules", "cells", "to-cell", count=declared.cells)
    if declared.reserve:
        code = "reserve_open" if declared.open_reserve else "reserve_stacked"
        said.say("rules", code, "from-reserve")


def _foundations(said: Guide, declared: Columns) -> None:
    if declared.foundations == "runs":
        said.say("rules", "runs_leave")
        return
    if declared.foundations == "base":
        said.say("rules", "up_from_base", "to-foundation")
        said.say("rules", "round_the_corner")
    else:
        said.say("rules", "up_from_ace", "to-foundation")
    said.say("rules", "back" if declared.back else "no_back")


def _stock(said: Guide, declared: Columns) -> None:
    if declared.gather != "none":
        said.say("rules", "gather_" + declared.gather, "redeal")
        said.redeals(declared.redeals)
    if not declared.in_stock():
        return
    if declared.stock == "waste":
        said.say("rules", "draw", "stock", count=declared.draw)
        said.passes(declared.passes)
    else:
        said.say("rules", "deal_row", "stock")
        if declared.full_rows:
            said.say("rules", "full_rows", count=len(declared.columns))
