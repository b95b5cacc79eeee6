"""What a family tells the prover's search about a position."""

from typing import NamedTuple

STAGES = 256


class Judged(NamedTuple):
    cost: int  # how far it looks from a win
    stage: int  # how much is left of what cannot be taken back; 0 at the end
    kind: int  # the same for positions that differ mostly by moves that can be taken back
