"""The weights for each style of game. game.py explains them, and scripts/tune.py fits them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....engine.families.columns.rules import ColumnRules

# fmt: off
STYLES = (
    "runs", "run_rows", "lift_any", "one_pass", "passes", "waste", "rows", "cells", "spaces",
    "tight", "gathers", "shuffles", "reserve",
)
WEIGHTS = {
    "card":             (  2,   2,   5,   2,   2,   5,   6,   1,   7,   8,   7,   8,  11),
    "hidden":           (  4,   8,   9,   8,   4,   8,  10,   5,   2,   7,  20,   7,   4),
    "deep_hidden":      (  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   1),
    "on_hidden":        (  0,   1,   0,   0,   0,   0,   0,   0,   1,   0,   0,   0,   0),
    "gap":              ( 21,  21,   7,   6,   8,   9,   8,   4,   8,   6,   7,   6,  14),
    "gap_height":       (  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   5),
    "gap_over_lower":   (  1,   2,   6,   6,   8,   9,   7,   3,   6,   5,   5,   5,   6),
    "fit_over_lower":   (  0,   0,   2,   0,   4,   3,   1,   3,   1,  10,  10,  10,   2),
    "over_each_lower":  (  1,   1,   1,   4,   1,   1,   1,   0,   1,   2,   1,   2,   2),
    "over_own_suit":    (  0,   0,   1,   2,   2,   1,   2,   2,   0,   4,  26,   4,   4),
    "over_holders":     (  4,   4,   4,   3,   5,   4,   4,   5,   2,   7,   1,   7,   0),
    "off_suit":         ( 11,  18,   0,   0,   0,   0,   0,   0,   0,   2,  10,   2,  12),
    "short_run":        (  2,   2,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0),
    "low_head":         (  2,   4,   2,   3,   1,   1,   3,   1,   1,   1,   0,   1,   0),
    "filled":           (  8,   8,   7,   8,   5,   6,   9,   6,  18,   3,   8,   3,  53),
    "no_space":         (  7,   5,   2,   4,   4,   6,   4,   6,   9,   3,   0,   3,   6),
    "held":             ( 11,   8,  13,   9,  11,  10,   9,  23,  11,  12,   4,  12,  14),
    "no_cell":          (  4,   8,   4,   7,   2,   2,   5,   5,   3,   6,   4,   6,   2),
    "reserve":          ( 11,  12,  15,  18,  23,  23,  16,  19,  11,  15,  28,  15,   2),
    "talon":            ( 15,  17,  15,   9,  22,  13,  10,  14,  12,  11,  12,  11,  11),
    "waste":            (  9,   7,  10,   6,   0,   7,   7,  10,  11,  10,  15,  10,  25),
    "waste_over_lower": (  3,   3,   3,   2,   0,   4,   5,   4,   3,   3,   4,   3,   3),
    "buried":           (  1,   1,   1,   1,   0,   0,   1,   3,   1,   2,   0,   2,   4),
    "uneven":           (  1,   1,   0,   1,   0,   2,   0,   1,   0,   1,   0,   1,   0),
    "mobile":           (  3,   2,   1,   2,   3,   2,   3,   2,   3,   3,   9,   3,   2),
    "move":             (  2,   3,   2,   5,   3,   3,   1,   3,   5,   2,   4,   2,  10),
    "crowd":            (  5,   3,   4,   3,   9,   5,   4,   4,   5,   4,   2,   4,   7),
    "repeats":          (  2,   3,   3,   2,   4,   3,   2,   1,   1,   3,   1,   3,   0),
    "stage_gaps":       ( 20,  15,   9,  18,   5,   9,  13,  13,  18,  14,   0,   0,  20),
    "stage_cards":      (  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   5,  16,   0),
    "stage_gathers":    (  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0, 500,   0),
    "stage_held":       (  8,  13,   8,   8,   9,   9,  10,   5,  11,   6,   3,   6,   7),
    "stage_stock":      (  0,  19,  13,  16,   9,   9,  18,   0,   1,   0,   0,   0,   0),
    "stage_talon":      (  0,   3,   0,   0,   4,   8,   0,   0,   0,   0,   0,   0,   0),
    "width":            (  9,  32,   7,  30,   6,   5,   6,   3,   5,  10,   4,  10,   4),
    "noise":            (  5,   4,   1,   3,   6,   5,   5,   2,   2,   5,   4,   5,  10),
    "first_steps":      ( 64,   8,   8,   8,   8,   8,   8,   8,   8,   8,   8,   8,   8),
    "proving":          ( 16,  16,  16,  16,  16,  16,  16,  16,  16,  16,  16,  16,  16),
    "splits":           (  0,   0,   0,   1,   0,   0,   0,   1,   0,   1,   1,   1,   0),
}
# fmt: on
_SMALL_RESERVE = 8
# With fewer suits there are more ways to shuffle the runs, and less need to try them.
_FEWER_SUITS = {1: {"width": 8, "stage_stock": 40}, 2: {"width": 16}}


def style_of(rules: "ColumnRules") -> str:
    """What most shapes the play, by the declaration alone."""
    declared = rules.declared
    has_rows = declared.in_stock() and not rules.draw
    if declared.gather != "none":
        return "shuffles" if declared.gather == "shuffle" else "gathers"
    if rules.draw:
        return "one_pass" if rules.passes == 1 else "passes" if rules.passes else "waste"
    if declared.lift == "any":
        return "lift_any"
    if rules.runs_leave:
        return "run_rows" if has_rows else "runs"
    if has_rows:
        return "rows"
    if declared.open_reserve and declared.reserve > _SMALL_RESERVE:
        return "reserve"
    return "cells" if declared.cells else "spaces" if declared.space == "any" else "tight"


def weights_for(rules: "ColumnRules") -> dict[str, int]:
    style = STYLES.index(style_of(rules))
    weights = {name: row[style] for name, row in WEIGHTS.items()}
    if STYLES[style] == "run_rows":
        weights.update(_FEWER_SUITS.get(rules.declared.suits, {}))
    return weights
