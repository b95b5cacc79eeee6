"""Goals, their search, and the stock of challenges."""

import hashlib
import json
import random

import pytest
from sweep import sample

from scripts.challenges.__main__ import DAYS_IN_A_FILE, FILES, FOLDER, day_of
from scripts.challenges.make import blind_line
from upcard import Game
from upcard.engine.goals.disguise import disguised
from upcard.engine.goals.goal import Goal, Step
from upcard.engine.goals.search import GoalSearch
from upcard.engine.page.goals import standing

TEXT = "".join((FOLDER / f"{file}.jsonl").read_text() for file in range(FILES))
DAYS = [json.loads(line) for line in TEXT.splitlines()]
# Players have met these days. Never change them, or the hash.
STOCK_SHA256 = "2218c33167bfcad70e0f71d7e9c13e9b3e182c87a165448c9ce5ed3caa9917f6"


def dealt(challenge):
    game = Game.from_record(challenge["record"])
    return game, Goal(game.rules, game.position, challenge["goal"])


def test_the_stock_is_frozen_and_each_day_has_three_games():
    assert hashlib.sha256(TEXT.encode()).hexdigest() == STOCK_SHA256
    assert len(DAYS) == FILES * DAYS_IN_A_FILE
    assert {len({each["record"]["game"] for each in day}) for day in DAYS} == {3}


def test_each_line_meets_its_goal_with_its_last_move():
    for challenge in [each for day in sample(DAYS, 100) for each in day]:
        game, goal = dealt(challenge)
        line = challenge["line"].split()
        assert goal.along(Step(game.position), line) == line, challenge  # as the page would play it
        game.play_listed(line)
        assert standing(game, challenge["goal"])["state"] == "met", challenge
        game.undo()
        assert standing(game, challenge["goal"])["state"] == "open", challenge


def in_disguise(challenge, number):
    deck, line = disguised(
        Game.from_record(challenge["record"] | {"moves": challenge["line"]}), number
    )
    return challenge | {"record": challenge["record"] | {"deal": deck}, "line": " ".join(line)}


def test_a_later_round_is_another_deal_whose_line_meets_the_goal_by_the_same_ranks_seen():
    for number, challenge in enumerate((each for day in sample(DAYS, 40) for each in day), 1):
        later = in_disguise(challenge, number % 7 + 1)
        (old, _), (new, goal) = dealt(challenge), dealt(later)
        assert new.rules.deck != old.rules.deck, challenge
        assert goal.along(Step(new.position), later["line"].split()), challenge
        for moves in zip(challenge["line"].split(), later["line"].split(), strict=True):
            for game, move in zip((old, new), moves, strict=True):
                game.play(move)
            assert ranks_seen(new) == ranks_seen(old), challenge


def ranks_seen(game):
    at = game.position
    piles = [pile for pile in game.rules.piles if not pile.is_foundation]
    return [[card[0] for card in pile.cards(at)[pile.face_down(at) :]] for pile in piles]


def test_later_rounds_are_frozen_too():
    later = json.dumps([in_disguise(each, number) for each in DAYS[1] for number in range(1, 10)])
    assert hashlib.sha256(later.encode()).hexdigest()[:16] == "46810e28cd63f265"


def test_the_blind_player_meets_the_easy_and_medium_ones_and_not_the_hard():
    for day in map(day_of, (2, 3)):  # made afresh, since the hints may improve on the stock's
        assert [bool(blind_line(dealt(each)[1])) for each in day] == [True, True, False], day


@pytest.mark.parametrize(
    ("name", "moves", "goal", "expected"),
    [
        ("golf", "D D", {"kind": "clear", "limit": "draws"}, ("open", 0, 0)),
        ("golf", "D D D", {"kind": "clear", "limit": "draws"}, ("missed", 0, 0)),
        ("klondike", "D", {"kind": "turn", "limit": "moves"}, ("open", 0, 1)),
        ("klondike", "D D", {"kind": "run", "limit": "moves"}, ("missed", 0, 0)),
    ],
)
def test_a_limit_is_kept_to_the_move(name, moves, goal, expected):
    game = Game(name, deal=3)
    game.play_listed(moves.split())
    found = standing(game, goal | {"count": 5, "most": 2})
    assert (found["state"], found["done"], found["left"]) == expected


def can_meet(goal, step):
    return goal.is_met(step) or any(
        can_meet(goal, goal.turn(step, move)[1]) for move in goal.moves(step)
    )


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("golf", {"kind": "run", "count": 5, "limit": "draws", "most": 1}),
        ("tripeaks", {"kind": "clear", "count": 7, "limit": "draws", "most": 2}),
        ("klondike", {"kind": "turn", "count": 3, "limit": "moves", "most": 4}),
        ("freecell", {"kind": "clear", "count": 2, "rank": "A", "limit": "moves", "most": 2}),
    ],
)
def test_the_search_gives_the_verdict_of_trying_every_line(name, data):
    verdicts = set()
    for deal in range(1, 13):
        game, goal = dealt({"record": {"game": name, "deal": deal}, "goal": data})
        start = Step(game.position)
        search = GoalSearch(goal, start, blind=False)
        assert search.advance(10**6)
        assert search.is_met == can_meet(goal, start), deal
        assert not search.is_met or goal.along(start, search.line) == search.line
        verdicts.add(search.is_met)
    assert verdicts == {True, False}


def with_hidden_cards_shuffled(position, seed):
    piles = list(zip(position.piles, position.face_down, strict=True))
    hidden = [*position.stock, *(card for pile, count in piles for card in pile[:count])]
    random.Random(seed).shuffle(hidden)
    dealt = tuple((*(hidden.pop() for _ in range(count)), *pile[count:]) for pile, count in piles)
    return position._replace(piles=dealt, stock=tuple(hidden))


def test_the_blind_search_is_the_same_wherever_the_hidden_cards_lie():
    lines = []
    for number, challenge in enumerate(each for day in DAYS[:8] for each in day):
        game, goal = dealt(challenge)
        if game.rules.name == "pyramid":  # whose stock shows its top card
            continue
        found = []
        for position in (game.position, with_hidden_cards_shuffled(game.position, number)):
            search = GoalSearch(
                Goal(goal.rules, position, challenge["goal"]), Step(position), blind=True
            )
            search.advance(200)
            found.append(search.line)
        assert found[0] == found[1], challenge
        lines += found[0]
    assert lines
