"""The light bulb's advice on a view, in words."""

from dataclasses import dataclass
from statistics import fmean

from ..engine.game.reasons import reason
from ..engine.model.move import DRAW, MoveText
from ..engine.model.notation import UNSEEN
from ..engine.model.position import Position
from ..solver import hints, solve
from .game import Game
from .view import View

_GUESSES = 9  # at cards that the player has seen and not given, such as the waste's lower ones
_LONGEST_PLAN = 400
_NODES = 200_000  # for the verdict on a table that hides nothing
_REASONS = {
    "best_pile": "This waste pile looks the best place for it.",
    "builds": "Brings this card into the columns.",
    "completes": "Completes a sequence.",
    "deal": "The stock promises more than the moves on the table.",
    "empties": "Empties a column.",
    "fills": "Fills an empty column, so that you can deal.",
    "fills_gap": "Fills a gap.",
    "frees": "Uncovers {card}.",
    "frees_cell": "Frees a cell.",
    "gather": "Dealing the table again promises more than its moves do.",
    "holds": "Puts this card aside in a cell.",
    "in_order": "Puts one more card in order.",
    "joins": "Makes a longer sequence in one suit.",
    "look": "See the rest of the stock before you choose.",
    "only_stock": "Nothing else can move, so take from the stock.",
    "opens_gap": "Leaves a gap for {card}.",
    "opens_rank": "Lets the next row take this rank.",
    "pair": "Clears a pair that totals 13.",
    "passes_over": "Passes this card to the other foundation of its suit.",
    "prepares": "Prepares a move for {card}.",
    "redeal": "Turn the waste over for another pass.",
    "refills": "Lets a reserve card fill the column.",
    "safe": "Safe to send up: no card needs to go on it.",
    "same_rank": "Clears a pair of one rank.",
    "shifts": "Moves this column to an empty one.",
    "skip": "Skip this one, and wait for {card}.",
    "stacks": "Leaves one pile fewer.",
    "starts_foundation": "Starts a foundation.",
    "starts_row": "Starts a new row.",
    "tallest": "Turns up a card in the column that hides the most.",
    "towards": "A step towards playing {card} and turning up a card.",
    "turns_up": "Turns up a face-down card.",
    "up": "One more card goes up.",
    "wait": "Keep turning the stock: {card} is the card to wait for.",
    "wait_any": "Keep turning: the stock holds a card that fits, such as {card}.",
}
_BY_VOTE = "Does best over most of the ways in which the cards written ?? may lie."


@dataclass(frozen=True)
class Advice:
    move: MoveText | None  # None if nothing helps
    plan: list[MoveText]  # that move and those after it, up to the next card that turns up
    chance: float
    reason: str


def _tables(view: View) -> list[Game]:
    """The hints read no unseen card, so one sample does, unless they would take a ?? for seen."""
    first = view.sample(0)
    return [first] if first.view() == view else [view.sample(seed) for seed in range(_GUESSES)]


def _chosen(tables: list[Game]) -> tuple[MoveText | None, Game]:
    """The hint that most of the tables get, and one that gets it."""
    moves = [hints.best_hint(table.rules, table.position) for table in tables]
    move = max(moves, key=lambda each: moves.count(each) if each else 0)
    return move, tables[moves.index(move)]


def hint(view: View) -> MoveText | None:
    return _chosen(_tables(view))[0]


def advice(view: View) -> Advice:
    if view.won:
        return Advice(None, [], 1.0, "The game is won.")
    tables = _tables(view)
    move, table = _chosen(tables)
    if move is None:
        is_lost = all(each.stuck() for each in tables)
        return Advice(None, [], 0.0, "No more moves." if is_lost else "No move helps.")
    chance = round(fmean(map(_chance, tables)), 3)
    if tables[1:]:  # a longer plan would rest on one guess
        return Advice(move, [move], chance, _BY_VOTE)
    code, card = reason(table.rules, table.position, hints.best_plan(table.rules, table.position))
    plan = _plan(table, view.written())
    return Advice(move, plan, chance, _REASONS[code].format(card=card))


def _plan(start: Game, marks: Position) -> list[MoveText]:
    """The hints, one after another. `marks` is the position with "??" for each unseen card."""
    game, rules = start.copy(), start.rules
    while game.made < _LONGEST_PLAN and (move := hints.best_hint(rules, game.position)):
        shuffles = rules.redeal == "shuffle" or rules.shuffles_ahead(game.position)
        for transfer in rules.transfers(game.position, move):
            marks = transfer.made(marks)
        game.play(move)
        marks = marks._replace(face_down=game.position.face_down)
        shown = [pile.cards(marks)[pile.face_down(marks) :] for pile in rules.piles]
        if any(UNSEEN in cards for cards in shown) or (move == DRAW and shuffles):
            break
    return game.moves


def _chance(table: Game) -> float:
    if not table.rules.has_choices:
        return float(table.rules.part("hints").chance(table.rules, table.position))
    estimate = hints.chance(table.rules, table.position)
    if estimate is None:
        return {"winnable": 1.0, "unwinnable": 0.0}.get(solve(table, nodes=_NODES).verdict, 0.5)
    return estimate
