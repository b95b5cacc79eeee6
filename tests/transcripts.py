"""Writes down what the engine says. Runs on both CPython and MicroPython."""

import json

from upcard.engine.game import Game
from upcard.engine.view import view


def _answers(game):
    return [view(game.rules, game.position), game.hint(), game.finish()]


def every_position(text):
    record = json.loads(text)
    moves = record.pop("moves")
    game = Game.from_record(record)
    answers = [_answers(game)]
    for move in moves:
        game.play(move)
        answers.append(_answers(game))
    return json.dumps(answers)


def last_position(text):
    return json.dumps([_answers(Game.from_record(json.loads(text)))])
