"""The rules of a game with steps, in sentences."""

from ...rules.guide import Guide
from . import Steps


def kind(_declared: Steps) -> str:
    """The group that the page lists it in."""
    return "steps"


def guide(declared: Steps) -> Guide:
    said = Guide()
    if declared.turns:
        _dial(said, declared)
    elif declared.build == "any":
        _counting(said, declared)
    else:
        _both_ways(said, declared)
    return said


def _dial(said: Guide, declared: Steps) -> None:
    said.say("aim", "aim_turn_all", "aim")
    said.say("layout", "dial", piles=len(declared.columns), count=declared.columns[0])
    said.say("rules", "to_its_hour", "to-foundation")
    said.say("rules", "fourth_king")
    said.say("moving", "tap_turned", "from-waste")


def _counting(said: Guide, declared: Steps) -> None:
    said.say("aim", "aim_steps", "aim", count=len(declared.steps))
    said.say("layout", "first_cards", count=len(declared.columns))
    said.stock(declared.in_stock())
    said.say("rules", "steps", "to-foundation", steps=list(declared.steps))
    said.say("rules", "shows_next")
    said.say("rules", "stock_anywhere", "to-column")
    said.say("rules", "only_up", "from-column")
    said.say("moving", "tap_or_choose", "choice")
    said.say("moving", "drag")


def _both_ways(said: Guide, declared: Steps) -> None:
    said.say("aim", "aim_both_ways", "aim")
    said.say("layout", "pack", count=len(declared.pack()), suits=4)
    said.say("layout", "aces_and_kings")
    said.columns(declared.columns)
    said.say("layout", "face_up")
    said.say("rules", "up_and_down", "to-foundation")
    said.say("rules", "shows_next")
    said.say("rules", "pass_over", "from-foundation")
    said.say("rules", "build_neighbour", "to-column")
    said.say("rules", "lift_one")
    said.say("rules", "space_none")
    said.say("rules", "gather_turn", "redeal", count=declared.redeals)
    said.say("moving", "tap_best")
    said.say("moving", "drag")
