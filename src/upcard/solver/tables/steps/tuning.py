"""The weights for each kind of game with steps. scripts/tune.py fits those that are not 0."""

from ....engine.rules import Rules

# fmt: off
STYLES = ("building", "waiting")
WEIGHTS = {
    "card":             (   6,   10),
    "gap":              (   6,    0),
    "off_suit":         (   1,    0),
    "empty":            (   6,    0),
    "next_buried":      (   3,    0),
    "second_buried":    (   2,    0),
    "third_buried":     (   1,    0),
    "mobile":           (   1,    0),
    "stage_cards":      (  12,    0),
    "stage_gaps":       (   4,    0),
    "stage_redeals":    ( 400,    0),
    "blocked":          (   0,  300),
    "with_no_pile":     (   0,   20),
    "with_one_pile":    (   0,    8),
    "with_two_piles":   (   0,    4),
    "with_more_piles":  (   0,    2),
    "early":            (   0,    4),
    "horizon":          (   0,    6),
    "crowd":            (   4,    1),
    "repeats":          (   2,    1),
    "move":             (   2,    0),
    "width":            (   8,    4),
    "noise":            (   5,    6),
    "first_steps":      (   8,    8),
}
# strengths.py names the fields.
EFFORTS = {
    "waiting": (None, 100, 4, 4, 150, 12, 2, 100, 16, 0, 1, 10, 0),
}
# fmt: on


def style_of(rules: Rules) -> str:
    return "waiting" if rules.declared.build == "any" else "building"
