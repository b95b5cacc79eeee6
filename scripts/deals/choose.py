"""Which deals go on each list. solver/grades.py says what a grade is."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice

from upcard import Game
from upcard.engine.rules import Rules
from upcard.solver import solve
from upcard.solver.ask import has_luck
from upcard.solver.grades import STRENGTHS, bulb_wins, weak_grade, wins_weakly
from upcard.solver.hints import answered

from .files import Deals
from .plans import NUMBERS_FOR_A_LIST, Plan, games_of

LEAST_IN_A_GRADE = 5  # a grade with fewer is left out
_NODES, _NODES_IF_OPEN = 3000, 20_000  # a deal that takes the prover more is not worth the time


def bulb_wins_everywhere(plan: Plan, deal: int) -> bool:
    """In every game that deals from the list."""
    games = (Game(name, deal=deal, **options) for name, options in games_of(plan.key))
    return all(answered(bulb_wins(game.rules)) for game in games)


def _hopeful(plan: Plan, start: int) -> Iterator[tuple[int, Rules]]:
    nodes = _NODES if has_luck(plan.dealt(start).rules) else _NODES_IF_OPEN
    for deal in range(start, start + NUMBERS_FOR_A_LIST):
        game = plan.dealt(deal)
        # Nearly every deal of Spider can be won, and proving it takes longer than playing it.
        # So can those with shuffles to come, which the prover sees.
        is_sure = game.rules.name == "spider" or game.rules.shuffles_ahead(game.position)
        if is_sure or solve(game, nodes=nodes).verdict == "winnable":
            yield deal, game.rules


def graded_deals(plan: Plan, deals: Deals, seconds: float) -> Deals:
    """These, and those after them that so much processor time finds. The bulb wins them all."""
    deals, began = dict(deals), time.process_time()
    counts, spent = Counter(deals.values()), defaultdict[str, float](float)

    def is_wanted(found: str) -> bool:
        """No grade gets far ahead, or takes the time that the others need."""
        least = min(counts[each] for each in ("easy", "medium", "hard"))
        share = 0.5 if counts[found] <= 2 * least + LEAST_IN_A_GRADE else 0.1
        return spent[found] <= share * (time.process_time() - began)

    for deal, rules in _hopeful(plan, max(deals, default=plan.first_graded - 1) + 1):
        start = time.process_time()
        if start - began > seconds or deal >= plan.first_graded + NUMBERS_FOR_A_LIST:
            break
        first_win = answered(wins_weakly(rules, STRENGTHS[0]))
        if not (first_win or is_wanted("hard")):
            continue
        found = answered(weak_grade(rules, [first_win]))
        if is_wanted(found):
            if bulb_wins_everywhere(plan, deal):
                deals[deal] = found
                counts[found] += 1
            spent[found] += time.process_time() - start
    return {deal: found for deal, found in deals.items() if counts[found] >= LEAST_IN_A_GRADE}


def daily_deals(plan: Plan) -> Deals:
    """The strongest of the weak tries wins each, so that a streak is within reach."""
    deals = _hopeful(plan, plan.first_daily)
    fair = (deal for deal, rules in deals if answered(wins_weakly(rules, STRENGTHS[0])))
    found = list(islice(fair, plan.days))
    if len(found) < plan.days:
        raise RuntimeError(f"the numbers for {plan.key} ran out after {len(found)} daily deals")
    return dict.fromkeys(found, "winnable")
