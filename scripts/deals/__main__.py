"""python -m scripts.deals graded | table | daily FILE"""

import argparse
from pathlib import Path

from .choose import daily_deals, graded_deals
from .files import GRADED, VARIANTS, read, write
from .table import table

parser = argparse.ArgumentParser(prog="python -m scripts.deals")
commands = parser.add_subparsers(dest="command", required=True)
commands.add_parser("graded", help="make graded.json again")
commands.add_parser("table", help="print the win rates of graded.json's grades")
daily = commands.add_parser("daily", help="write a list by daily.json's method to a new file")
daily.add_argument("file", type=Path)
arguments = parser.parse_args()

if arguments.command == "graded":
    write(GRADED, {variant: graded_deals(variant) for variant in VARIANTS})
elif arguments.command == "table":
    for line in table(read(GRADED)):
        print(line, flush=True)
elif arguments.file.exists():
    parser.error(f"{arguments.file} exists, and a daily list is never rewritten")
else:
    write(arguments.file, {variant: daily_deals(variant) for variant in VARIANTS})
