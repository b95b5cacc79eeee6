"""The weights for each kind of sliding game. scripts/tune.py fits them."""

from ....engine.rules import Rules

# fmt: off
STYLES = ("gaps", "gaps-once", "stacks", "pairs")
WEIGHTS = {
    "loose":            (  6,   6,   0,   0),
    "unlinked":         (  4,   4,   0,   0),
    "off_column":       (  2,   2,   0,   0),
    "off_row":          (  1,   1,   0,   0),
    "too_far_left":     (  2,   2,   0,   0),
    "too_far_right":    (  2,   2,   0,   0),
    "inner_king":       (  4,   4,   0,   0),
    "dead_gap":         ( 10,  10,   0,   0),
    "stage_loose":      ( 12,  12,   0,   0),
    "stage_unlinked":   (  8,   8,   0,   0),
    "stage_redeals":    (300,   0,   0,   0),
    "sweeper_far":      (  0,   0,   5,   0),
    "sweeper_gone":     (  0,   0,  61,   0),
    "mobile":           (  0,   0,   6,   8),
    "apart":            (  0,   0,   0,   1),
    "crowd":            (  3,   3,   0,   1),
    "repeats":          (  1,   1,   0,   1),
    "move":             (  1,   1,   0,   2),
    "width":            (  8,   8,   1,   4),
    "noise":            (  6,   6,   8,   6),
    "first_steps":      (  8,   8,   8,   8),
    "proving":          ( 16,  16,  16,  16),
}
# strengths.py names the fields.
EFFORTS = {
    "gaps":      (None, 20000, 1, 1,   0,  0, 0, 100, 1000, 0, 0, 10, 0),
    "pairs":     (None,   200, 8, 8, 600,  8, 3, 100,   80, 0, 1, 10, 0),
}
# fmt: on


def style_of(rules: Rules) -> str:
    moves: str = rules.declared.moves
    return "gaps-once" if moves == "gaps" and not rules.declared.redeals else moves
