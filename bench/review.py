"""Whether reviews spare the bulb's "own" games, find "planted" mistakes, and suit the "page".

What a planted move costs is found without the review's estimates, by playing games out from it and
from the bulb's plan, on the same samples of the unseen cards.
"""

import random
import sys
import time
from itertools import count
from urllib.parse import urlencode

from browsers import DESKTOP, launch, serving
from playwright.sync_api import sync_playwright
from report import heading, percentile, row, table

from scripts.puzzles import wander
from scripts.rates import kinds
from upcard import Game
from upcard.engine.model.move import MoveText
from upcard.solver.ask import for_the_player
from upcard.solver.bulb import Bulb, fresh_plan, is_open
from upcard.solver.coach import review
from upcard.solver.coach.steps import foreseen
from upcard.solver.hints import answer, answered, plan_in

OWN = ["klondike", "spider", "yukon", "canfield", "golf", "tripeaks", "pyramid", "freecell"]
OWN += ["gaps", "la-belle-lucie", "monte-carlo", "whitehead"]
PLANTED = ["klondike-3", "klondike-1-passes-3", "spider-1", "tripeaks", "yukon", "monte-carlo"]
FIRST_DEAL = 8_000_001
COST = 0.15
SCREENS = ((8, 1), (24, 4))  # so many samples, which must show at least so many more wins
SAMPLES = 100
TIME_REVIEW = """async () => {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 20));
    return performance.now() / 1000;
  };
  const began = await until(".timeline");
  return [(await until(".chance-curve small")) - began, (await until(".summary .key")) - began];
}"""


def own_games(deals: int) -> None:
    table("Game", "The bulb's decisions", "Called mistakes", "Seconds to review a game")
    for name in OWN:
        found, seconds = [], 0.0
        for deal in range(FIRST_DEAL, FIRST_DEAL + deals):
            game, bulb = Game(name, deal=deal), Bulb()
            while plan := plan_in(game, bulb):
                game.play(plan[0])
            began = time.process_time()
            found += [answered(review.decision(game, start)) for start in review.starts(game)]
            seconds += time.process_time() - began
        made = [each for each in found if each["end"] > each["start"]]
        row(name, len(made), sum("mistake" in each for each in made), f"{seconds / deals:.2f}")


def wins(game: Game, moves: list[MoveText]) -> bool:
    """Played out by the network with no race, which is quick."""
    rules, position = game.rules, game.position
    while moves:
        for move in moves:
            position = rules.play(position, move)
        if is_open(rules, position) or rules.is_won(position):
            moves = answered(fresh_plan(rules, position)) or []
        else:
            moves = answer(for_the_player(rules, position, plans=1, rounds=0))[1]
    return rules.is_won(position)


def cost(game: Game, best: list[MoveText], planted: list[MoveText]) -> float:
    """Most cost little, and are dropped after a few samples. The others get fresh ones."""
    view, seeds = game.view(), count()

    def lead(samples: int) -> int:
        dealt = (view.sample(next(seeds)) for _ in range(samples))
        return sum(wins(each, best) - wins(each, planted) for each in dealt)

    if all(lead(samples) >= least for samples, least in SCREENS):
        return lead(SAMPLES) / SAMPLES
    return 0.0


def plant(name: str, deal: int) -> tuple[float, bool] | None:
    """Random moves in place of one of the bulb's plans: their cost, and whether they are found."""
    game, chance = Game(**kinds()[name], deal=deal), random.Random(deal)
    for _ in range(chance.randrange(2, 20)):
        for move in answered(fresh_plan(game.rules, game.position)) or []:
            game.play(move)
    if game.won or is_open(game.rules, game.position):
        return None
    best = answered(fresh_plan(game.rules, game.position))
    planted = wander(game.rules, game.position, chance)
    if not (best and planted) or best == planted:
        return None
    if not foreseen(game.rules, game.position, planted)[-1].shows:
        return None
    points, start = cost(game, best, planted), game.made
    for move in planted:
        game.play(move)
    return points, points >= COST and "mistake" in answered(review.decision(game, start))


def planted_moves(seconds: float) -> None:
    tallies = {name: [0, 0, 0] for name in PLANTED}
    spent, end = dict.fromkeys(PLANTED, 0.0), time.process_time() + seconds
    for deal in count(FIRST_DEAL):
        name, began = min(spent, key=spent.__getitem__), time.process_time()
        if began > end:
            break
        if found := plant(name, deal):
            for index, amount in enumerate((1, found[0] >= COST, found[1])):
                tallies[name][index] += amount
        spent[name] += time.process_time() - began
    table("Game", "Planted", "Cost 15 points or more", "Of those, found")
    for name, tally in tallies.items():
        row(name, *tally)


def in_the_page(deals: int) -> None:
    """Games of the quick hints, which often leave the bulb's plan as a person does."""
    table("Game", "Moves, median", "First point, median s", "Whole review, median s", "Slowest s")
    with serving() as (url, _), sync_playwright() as playwright:
        page = launch(playwright).new_context(service_workers="block", **DESKTOP).new_page()
        for name in ("klondike", "spider", "freecell"):
            rows = []
            for deal in range(1, deals + 1):
                game = Game(name, deal=deal)
                while move := game.hint():
                    game.play(move)
                page.goto("about:blank")
                page.goto(f"{url}#{urlencode(game.to_record() | {'moves': ' '.join(game.moves)})}")
                rows.append((game.made, *page.evaluate(TIME_REVIEW)))
            medians = [percentile(each, 0.5) for each in zip(*rows, strict=True)]
            slowest = max(each[2] for each in rows)
            row(name, medians[0], *(f"{seconds:.1f}" for seconds in [*medians[1:], slowest]))


if __name__ == "__main__":
    heading("The review")
    parts = sys.argv[1:] or ["own", "planted", "page"]
    if "own" in parts:
        own_games(5)
    if "planted" in parts:
        planted_moves(seconds=240)
    if "page" in parts:
        in_the_page(5)
