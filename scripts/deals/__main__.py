"""python -m scripts.deals graded | more | daily | table [LIST ...] [--minutes N]"""

import argparse
from collections import Counter

from .choose import daily_deals, graded_deals
from .files import path_of, read, write
from .plans import PLANS
from .table import table

parser = argparse.ArgumentParser(prog="python -m scripts.deals")
parser.add_argument(
    "job",
    choices=["graded", "more", "daily", "table"],
    help="make the graded lists anew, add to them, make missing daily lists, or print win rates",
)
parser.add_argument("lists", nargs="*", help="such as klondike-3; all unless told")
parser.add_argument("--minutes", type=float, default=15, help="of processor time, for them all")
arguments = parser.parse_args()
if strangers := set(arguments.lists) - {plan.key for plan in PLANS}:
    parser.error(f"plans.py has no list {min(strangers)}")
plans = [plan for plan in PLANS if plan.key in arguments.lists or not arguments.lists]

if arguments.job == "table":
    for line in table([plan for plan in plans if plan.share]):
        print(line, flush=True)
for plan in plans:
    if arguments.job in ("graded", "more") and plan.share:
        seconds = 60 * arguments.minutes * plan.share / sum(each.share for each in plans)
        known = read("graded", plan.key) if arguments.job == "more" else {}
        deals = graded_deals(plan, known, seconds)
        if deals:
            write("graded", plan.key, deals)
        counts = dict(Counter(deals.values())) or "too few deals: give it more --minutes"
        print(f"{plan.key}: {counts}", flush=True)
    elif arguments.job == "daily" and not path_of("daily", plan.key).exists():
        write("daily", plan.key, daily_deals(plan))
