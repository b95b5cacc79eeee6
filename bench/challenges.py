"""How often the bulb meets a challenge's goal where it has no stored line to follow.

An easy or medium one leaves its line by one random move in the first half. A hard one's line is
never used. The order of the bulb's attempts is that of web/src/play/challenges/ways.ts.
"""

import json
from random import Random

from report import heading, row, table

from scripts.challenges.__main__ import FOLDER
from upcard import Game
from upcard.api.intervals import interval
from upcard.engine.goals.goal import Goal, Step
from upcard.engine.goals.search import GoalSearch
from upcard.solver.bulb import Bulb
from upcard.solver.hints import plan_in

FILES = range(2, 7)  # the first two chose that order
POSITIONS = 360
LONGEST = 120


class Attempt:
    def __init__(self, challenge: dict) -> None:
        self.game = Game.from_record(challenge["record"])
        self.goal = Goal(self.game.rules, self.game.position, challenge["goal"])
        self.step, self.line = Step(self.game.position), challenge["line"].split()
        self.kept = Bulb()

    def play(self, move: str) -> None:
        made, self.step = self.goal.turn(self.step, move)
        self.game.play_listed(made)

    def stray(self, chance: Random) -> None:
        soonest = chance.randrange(len(self.line) // 2)
        while not self.goal.is_met(self.step):
            meant = self.line[self.game.made]
            others = [move for move in self.goal.moves(self.step) if move != meant]
            if others and self.game.made >= soonest:
                return self.play(chance.choice(others))
            self.play(meant)
        return None

    def bulb(self, *, hard: bool) -> str | None:
        if not hard and (rest := self.goal.rejoined(self.step, self.line)):
            return rest[0]
        search = GoalSearch(self.goal, self.step, blind=True)
        search.advance(POSITIONS)
        if search.is_met:
            return search.line[0]
        usual = plan_in(self.game, self.kept)[:1] if hard else [self.game.hint()]
        moves = usual + search.line
        return next((move for move in moves if move and self.goal.allows(self.step, move)), None)

    def is_met_by_the_bulb(self, *, hard: bool) -> bool:
        while not self.goal.is_met(self.step) and self.game.made < LONGEST:
            if not (move := self.bulb(hard=hard)):
                break
            self.play(move)
        return self.goal.is_met(self.step)


def main() -> None:
    texts = [(FOLDER / f"{file}.jsonl").read_text() for file in FILES]
    days = [json.loads(line) for line in "".join(texts).splitlines()]
    heading("Challenges")
    table("Level", "Met", "95% interval")
    for place, level in enumerate(("Easy", "Medium", "Hard")):
        met, hard = 0, level == "Hard"
        for number, day in enumerate(days):
            attempt = Attempt(day[place])
            if not hard:
                attempt.stray(Random(number))
            met += attempt.is_met_by_the_bulb(hard=hard)
        row(level, f"{met} of {len(days)}", interval(met, len(days)))


if __name__ == "__main__":
    main()
