"""The weights for each kind of game with steps. scripts/tune.py fits them."""

from ....engine.rules import Rules

# fmt: off
STYLES = ("building", "waiting")
WEIGHTS = {
    "card":             ( 26,  23),
    "gap":              (  0,   0),
    "off_suit":         (  1,   0),
    "empty":            ( 12,   0),
    "next_buried":      ( 12,   0),
    "second_buried":    (  5,   0),
    "third_buried":     (  3,   0),
    "mobile":           (  2,   0),
    "stage_cards":      (  5,   0),
    "stage_gaps":       (  3,   0),
    "stage_redeals":    (830,   0),
    "blocked":          (  0, 134),
    "with_no_pile":     (  0,  15),
    "with_one_pile":    (  0,   5),
    "with_two_piles":   (  0,   1),
    "with_more_piles":  (  0,   0),
    "early":            (  0,   6),
    "horizon":          (  0,   2),
    "crowd":            (  4,   0),
    "repeats":          (  4,   0),
    "move":             (  8,   0),
    "width":            (  4,  12),
    "noise":            (  8,   6),
    "first_steps":      ( 16,   8),
    "proving":          (  1,  16),
}
# strengths.py names the fields.
EFFORTS = {
    "waiting": (None, 100, 4, 4, 150, 12, 2, 100, 16, 0, 1, 10, 0),
}
# fmt: on


def style_of(rules: Rules) -> str:
    return "waiting" if rules.declared.build == "any" else "building"
