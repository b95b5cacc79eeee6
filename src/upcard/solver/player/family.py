"""What a family brings to the player, and how hard the player thinks."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..runtime.job import Job
from ..runtime.language import Array, Named, Struct, at, compiled, size_of
from ..runtime.memory import option_address
from ..tables.network import Sight
from ..tables.unseen import Unseen

# A family's own two structures: one position, and all that its positions share.
Table = Any
World = Any

SOLVED = 500  # of 1,000: the least that `solve` gives for a win


class Family(NamedTuple):
    """Compiled functions. None may depend on an unseen card before it is drawn from Unseen."""

    table: type[Struct]
    world: type[Struct]
    most_moves: int  # from one table
    # Reads the position, and takes what memory it needs. False if there is too little.
    read: Callable[[Job, World, Table, Unseen], bool]
    # Lists the tables that one move leads to, but for a tap on an unseen stock. Gives their count.
    expand: Callable[[World, Table, Array[Table]], int]
    # Not 0 if a plan ends here, as it must before a card turns up. Like ends have one number.
    ends_plan: Callable[[World, Table], int]
    may_draw: Callable[[World, Table], bool]  # whether a tap on the stock would show a new card
    has_won: Callable[[World, Table], bool]
    work_left: Callable[[World, Table], int]  # what is less after any gain that is for good
    key: Callable[[World, Table], int]
    describe: Callable[[World, Table, Unseen, Sight], None]
    write: Callable[[Job, World, Table, Table], None]  # the move from one table to the next
    forget_sample: Callable[[World], bool]  # False if memory is too short for another
    # These two draw the cards that the end of a plan is waiting for.
    turn_up: Callable[[World, Table, Unseen], None]
    tap_stock: Callable[[World, Table, Unseen], None]
    # Draws every unseen card, in an order of places that no plan changes, and taps the stock if
    # told to. Gives about 1,000 if the prover then wins at once, and less the harder that is.
    solve: Callable[[World, Table, Unseen, bool, int], int]
    # Makes the sample's table the real one. Only the trainer plays on like that.
    keep_only: Callable[[World, Table], None]
    # The fewest moves before the stock may be tapped.
    moves_to_draw: Callable[[World, Table], int] = compiled(lambda _world, _table: 0)
    # Added to the network's value, for games that have no network. It is told what comes next.
    guess: Callable[[World, Table, int], int] = compiled(lambda _world, _table, _then: 0)


class Effort(Named):
    """strengths.py has each game's."""

    wanted_plans: int  # to be written. With none, the table is sampled as the end of a plan
    then_draws: int  # whether those samples begin with a tap on the stock
    batches: int  # of those samples. How far they differ shows the noise
    unseen_stock: int  # how many cards
    tables: int  # that the search for plans may weigh
    haste: int  # taken off a table's value for each move to it, when choosing where to search
    patience: int  # taken off the value of a plan that ends by tapping the stock
    plans: int  # the most that are raced
    alike: int  # the most of those that end alike
    margin: int  # how far behind the best a plan may be valued, and still be raced
    samples: int  # for each plan, in the race's first round
    rounds: int
    looks: int  # how many plans ahead a sample is played
    look_tables: int  # for each of those
    nodes: int  # for the prover on a sample
    # The shares in a plan's score of its own value, the samples played and the samples solved.
    valued: int
    played: int
    solved: int


_FIELDS = size_of(Effort) // 8


@compiled
def read_effort(job: Job) -> Effort:
    """It ends the question's options, which otherwise are the prover's."""
    return at(Effort, option_address(job.numbers[0] - _FIELDS))[0]
