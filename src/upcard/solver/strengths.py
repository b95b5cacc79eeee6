"""Which network plays each game, and how hard it thinks. The page runs this on MicroPython.

player/family.py explains the efforts. `make train ARGS=calibrate` fits the calibrations.
"""

from .calibrations import CALIBRATIONS
from .encoding import module_of
from .tables import TO_THE_END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# fmt: off
_FIELDS = (
    "tables", "plans", "alike", "margin", "samples", "rounds", "looks", "look_tables", "nodes",
    "valued", "played", "solved",
)
STYLES = {
    # The network, then each of the fields.
    "klondike-1":        ("klondike-1",          500,  8,  4,  800,   8, 2, 1,  50,   0, 2, 10,  0),
    "klondike-3":        ("klondike-3",         1000, 10,  5, 1000,  11, 2, 1, 100,   0, 1, 10,  0),
    "klondike-1-passes": ("klondike-1-passes",  1000,  6,  3,  700,   8, 2, 1,  60,   0, 2, 10,  0),
    "klondike-3-passes": ("klondike-3-passes",  1500, 10,  5, 1200,  11, 2, 1, 100,   0, 1, 10,  0),
    "double-klondike-1": ("double-klondike",     500,  1,  1,    0,   0, 0, 1,  60,   0, 3, 10,  0),
    "double-klondike-3": ("double-klondike",     500,  1,  1,    0,   0, 0, 1,  60,   0, 3, 10,  0),
    "canfield-1":        ("canfield",           1000,  8,  4, 1000,  10, 2, 1, 100,   0, 1, 10,  0),
    "canfield-3":        ("canfield",           1000,  8,  4, 1000,  10, 2, 1, 100,   0, 1, 10,  0),
    "forty-thieves":     ("forty-thieves",      1000,  4,  4,  500,   8, 2, 1,  20,   0, 5, 10,  0),
    "josephine":         ("josephine",          1000,  4,  4,  500,   8, 2, 1,  20,   0, 5, 10,  0),
    "forty-and-eight":   ("forty-and-eight",    1000,  4,  4,  500,   8, 2, 1,  20,   0, 5, 10,  0),
    "whitehead":         ("whitehead",          1000,  6,  3,  700,   8, 2, 1,  60,   0, 2, 10,  0),
    "gypsy":             ("gypsy",              3000,  1,  1,    0,   0, 0, 1,  60,   0, 3, 10,  0),
    "easthaven":         ("easthaven",          1000,  6,  3,  700,   8, 2, 1,  60,   0, 3, 10,  0),
    "yukon":             ("yukon",              1000,  6,  3,  700,   8, 2, 1,  80,   0, 3, 10,  0),
    "russian":           ("russian",            1000,  6,  3, 2500,   8, 2, 1,  80, 400, 1,  3, 30),
    "wasp":              ("wasp",               1000,  6,  3,  700,   8, 2, 1,  80,   0, 3, 10,  0),
    "spider-1":          ("spider-2",          10000,  1,  1,    0,   0, 0, 1, 200,   0, 3, 10,  0),
    "spider-2":          ("spider-2",          25000,  1,  1,    0,   0, 0, 1, 200,   0, 3, 10,  0),
    "spider-4":          ("spider-4",          20000,  1,  1,    0,   0, 0, 1, 200,   0, 3, 10,  0),
    "spiderette":        ("spiderette",         4000,  4,  2,  400,   6, 2, 1, 150,   0, 5, 10,  0),
    "golf":              ("golf",                500, 12, 12, 3000, 160, 3, 1,  20,  32, 1,  0, 10),
    "golf-wrap":         ("golf",                500, 12, 12, 3000, 160, 3, 1,  20,  32, 1,  0, 10),
    "tripeaks":          ("tripeaks",            300, 12, 12, 3000, 120, 3, 1,  20,  32, 2,  0, 10),
    "aces-up":           ("aces-up",             200,  8,  8, 2500,  24, 3, 2,  20,   0, 2, 10,  0),
    "pyramid-1":         (None,                   60, 16, 16,  100,  64, 3, 1,   1, 150, 0,  0, 10),
    "pyramid-3":         (None,                   60, 16, 16,  100,  48, 3, 1,   1, 150, 0,  0, 10),
    "osmosis-1":         (None,                   60, 16, 16,  100,   8, 3, 1,   1, 500, 0,  0, 10),
    "osmosis-3":         (None,                   60, 16, 16,  100,  16, 3, 1,   1, 500, 0,  0, 10),
    "shuffles":          (None,                 5000,  1,  1,    0,   0, 0, 100, 300, 0, 0, 10,  0),
}
_USUAL =                 (None,                 1000,  4,  4,  500,  12, 2, 100, 100, 0, 1, 10,  0)
# fmt: on
_HASTE, _PATIENCE = 4, 250
_A_LITTLE = 10  # patience, where it only settles a tie
_FEW_UNSEEN = 6
_BATCHES = 4


def style_of(rules: "Any") -> str:  # noqa: ANN401
    """By the declaration alone, so that house rules get that of the nearest game."""
    declared = rules.declared
    if rules.family == "osmosis":
        return "osmosis-1" if rules.reaches_every_card else "osmosis-3"
    if rules.family == "clearing":
        if declared.clears == "neighbour":
            return "tripeaks" if declared.rows else "golf-wrap" if declared.wrap else "golf"
        return "aces-up" if declared.clears == "lower" else f"pyramid-{rules.passes}"
    if rules.family != "columns":
        return str(module_of(rules.family).tuning.style_of(rules))
    return _with_a_waste(rules) if rules.draw else _without_a_waste(rules)


def _without_a_waste(rules: "Any") -> str:  # noqa: ANN401
    declared = rules.declared
    if declared.gather == "shuffle":
        return "shuffles"
    if declared.lift == "any" and declared.build == "suit":
        return "wasp" if declared.space == "any" else "russian"
    if declared.lift == "any":
        return "yukon"
    if rules.runs_leave:
        return f"spider-{declared.suits}" if declared.packs == 2 else "spiderette"
    return "gypsy" if declared.packs == 2 else "easthaven"


def _with_a_waste(rules: "Any") -> str:  # noqa: ANN401
    declared, draw = rules.declared, 1 if rules.draw == 1 else 3
    if rules.runs_leave and declared.lift != "any":
        return _without_a_waste(rules)
    if rules.passes and draw == 1 and declared.lift == "one":
        return "forty-thieves" if rules.passes == 1 else "forty-and-eight"
    if rules.passes and draw == 1 and declared.space == "any":
        return "josephine" if declared.packs == 2 else "whitehead"
    if rules.passes:
        return f"klondike-{draw}-passes"
    if declared.reserve or declared.cells or declared.space == "any":
        return f"canfield-{draw}"
    return f"double-klondike-{draw}" if declared.packs == 2 else f"klondike-{draw}"


def _row_of(rules: "Any") -> "tuple[Any, ...]":  # noqa: ANN401
    """A family that brings only its table may list its own."""
    style = style_of(rules)
    return STYLES.get(style) or module_of(rules.family).tuning.EFFORTS.get(style, _USUAL)


def model_of(rules: "Any") -> str | None:  # noqa: ANN401
    """None in a game that hides no card, and where samples do all the work."""
    return _row_of(rules)[0] if rules.hides_cards else None


def plays_out(rules: "Any") -> bool:  # noqa: ANN401
    """Whether the table says what a position is worth, and samples are played to their end."""
    return bool(_row_of(rules)[1 + _FIELDS.index("looks")] == TO_THE_END)


def effort_of(rules: "Any", unseen: int, *, is_for_a_chance: bool = False) -> dict[str, int]:  # noqa: ANN401
    row = _row_of(rules)
    effort = dict(zip(_FIELDS, row[1:]))
    effort.update(haste=_HASTE, patience=_PATIENCE if row[0] else _A_LITTLE)
    effort.update(wanted_plans=1, then_draws=0, batches=_BATCHES)
    if rules.family == "clearing" and unseen < _FEW_UNSEEN:
        effort["rounds"] = 1
        effort["nodes"] *= 10  # the few orders that are left deserve to be decided
    if is_for_a_chance and row[0] == "golf":
        # A hint can steer by near misses, but a chance counts wins, which take more nodes.
        effort.update(nodes=max(effort["nodes"], 200), played=1)
    return effort


def calibration_of(rules: "Any") -> tuple[float, ...]:  # noqa: ANN401
    return CALIBRATIONS.get(style_of(rules), (0.0, 1.0, 0.0, 0.0))
