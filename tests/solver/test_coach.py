"""Purposes, reviews and puzzles. Nothing here depends on a network's exact weights."""

import json
from random import Random

import pytest
from samples import HOUSE_KINDS, KINDS, ROOT, kind_name
from sweep import sample

from upcard.engine.game import Game
from upcard.engine.model.cards import SUIT
from upcard.engine.model.position import cards_home
from upcard.solver.ask import as_seen, count_unseen
from upcard.solver.bulb import Bulb
from upcard.solver.chances import Estimate
from upcard.solver.coach import plans, puzzles, review
from upcard.solver.coach.contrasts import contrast
from upcard.solver.coach.judging import is_mistake, second_look
from upcard.solver.hints import answered, plan_in

WORDS = json.loads((ROOT / "web/src/text/languages/en/teaching.json").read_bytes())["teaching"]
STOCK = sorted((ROOT / "web/src/features/coach/puzzles/stock").glob("*.jsonl"))
# After these, 8H+5C loses however the unseen cards lie.
PYRAMID = "KS-F 9H+4H QD+AD D D QC+AC D JC+2C D D 7C+6H D D D KC-F D 8S+5D D D D D TH+3C 7H+6C"
EACH_PURPOSE = [{"game": "spider", "suits": 1}, {"game": "klondike", "draw": 3}] + [
    {"game": name} for name in ("tripeaks", "freecell", "pyramid", "gaps")
]


def played(name, deal, moves):
    return Game.from_record({"game": name, "deal": deal, "moves": moves})


def decisions(game):
    return [answered(review.decision(game, start)) for start in review.starts(game)]


def follow(game, bulb, moves):
    """Presses the bulb so often, and gives the tables on the way."""
    tables = [game.position]
    for _ in range(moves):
        game.play(answered(plans.best(bulb, game, game.made))["moves"][0])
        tables.append(game.position)
    return tables


def has_come_true(told, game, bulb, tables):
    rules, start, end = game.rules, tables[0], tables[-1]
    pile, count = rules.pile_named.get(told.get("pile")), told.get("count")
    lit, depth = told.get("spot") or ("", 0)
    meant = lit and rules.pile_named[lit].cards(start)[-depth]
    home = [sum(table.foundations, ()) for table in (start, end)]
    match told["code"]:
        case "win":
            return game.won
        case "complete":
            king = "K" + SUIT[told["card"]]
            return meant == king and home[1].count(king) > home[0].count(king)
        case "dig" | "turn_up":
            return pile.face_down(end) < pile.face_down(start) and pile.cards(end)[-1] == meant
        case "empty":
            return pile.cards(start)[0] == meant and not pile.cards(end)
        case "join":
            runs = [
                each.cards(end)[-count:]
                for each in rules.piles
                if rules.movable(end, each) == count
            ]
            return any(run[0] == meant and len({SUIT[card] for card in run}) == 1 for run in runs)
        case "send_up" | "clear":
            dealt = told["moves"].count("D") * (rules.family == "clearing" and not rules.draw)
            return cards_home(end) - cards_home(start) == count + dealt and meant in home[1]
        case "order":
            return rules.cards_done(end) - rules.cards_done(start) == count
        case "ready" | "ready_shuffle" | "fills":
            return answered(plans.best(bulb, game, game.made))["moves"] == ["D"]
    return not told["spot"] or meant == told["card"]  # a reason: test_reasons.py has its claim


SHUFFLED = {"game": "osmosis", "draw": 3, "redeal": "shuffle"}  # where a card cannot be traced


@pytest.mark.parametrize(
    "kind", [*EACH_PURPOSE, SHUFFLED, *sample(KINDS + HOUSE_KINDS, 3)], ids=kind_name
)
def test_a_purpose_comes_true_if_the_hints_are_followed(kind):
    game, bulb, codes = Game.from_record(kind | {"deal": 11}), Bulb(), set()
    while game.made < 150 and (told := answered(plans.best(bulb, game, game.made))):
        is_a_purpose = told["code"] in WORDS["purposes"]
        tables = follow(game, bulb, len(told["moves"]) if is_a_purpose else 1)
        assert has_come_true(told, game, bulb, tables), (told, game.moves)
        assert len({count_unseen(game.rules, table) for table in tables[:-1]}) == 1
        codes.add(told["code"])
    assert codes & set(WORDS["purposes"]) or kind not in EACH_PURPOSE


def test_the_next_best_plans_differ_and_the_bulb_goes_on_with_the_one_that_is_begun():
    game, bulb = played("spider", 3, "D"), Bulb()
    first, *others = answered(plans.choices(bulb, game, 1))
    assert first["moves"] == answered(plans.best(bulb, game, 1))["moves"]
    assert others
    assert all(0 < each["chance"] < 1 and each["whole"] != first["whole"] for each in others)
    line = max((each["whole"]["moves"] for each in others), key=len)
    plans.adopt(bulb, game, 1, line)
    game.play(line[0])
    follow(game, bulb, len(line) - 1)
    assert game.moves[1:] == line


@pytest.mark.parametrize(
    ("best", "other", "batches", "expected"),
    [
        (0.5, 0.4, [0.4] * 4, True),
        (0.5, 0.4, [0.1, 0.7, 0.2, 0.6], False),  # within the noise
        (0.5, 0.47, [0.47] * 4, False),
        (0.05, 0.01, [0.01] * 4, True),
        (0.02, 0.01, [0.01] * 4, False),
    ],
)
def test_a_mistake_is_a_loss_that_is_large_and_beyond_the_noise(best, other, batches, expected):
    assert is_mistake(Estimate([], best, [best] * 4), Estimate([], other, batches)) == expected


@pytest.mark.parametrize(("batches", "then"), [([0.2, 0.8, 0.3, 0.7], 16), ([0.5] * 4, 4)])
def test_more_samples_are_taken_only_where_the_noise_might_hide_a_costly_mistake(batches, then):
    game = Game("tripeaks", deal=1)
    best, other = Estimate(["D"], 0.55, [0.55] * 4), Estimate(["D"], 0.5, batches)
    again = answered(second_look(game.rules, game.position, best, other))
    assert [len(each.batches) for each in again] == [then, then]


def test_a_move_that_loses_in_every_order_of_the_unseen_cards_is_a_mistake():
    *_, last = [
        each
        for each in decisions(played("pyramid", 6, PYRAMID + " 8H+5C"))
        if each["end"] > each["start"]
    ]
    assert last["mistake"]["at"] == len(PYRAMID.split())
    assert last["mistake"]["played"] <= 0.02


@pytest.mark.parametrize("name", ["golf", "yukon"])
def test_the_bulbs_own_game_has_no_mistake_and_decisions_end_where_a_card_shows(name):
    game, bulb = Game(name, deal=7), Bulb()
    while game.made < 40 and (plan := plan_in(game, bulb)):
        game.play(plan[0])
    found = decisions(game)
    assert not [each for each in found if "mistake" in each]
    unseen = [count_unseen(game.rules, game.position_after(n)) for n in range(game.made + 1)]
    assert [each["chance"] is not None for each in found] == [True] * len(set(unseen))


def test_a_decision_is_judged_the_same_whatever_card_it_turns_up():
    game = played("klondike", 7, "D")
    deck = list(game.rules.deck)
    deck[28:] = deck[:27:-1]
    other = played("klondike", deck, "D")
    assert as_seen(game.rules, game.position_after(0)) == as_seen(
        game.rules, other.position_after(0)
    )
    assert game.position.waste != other.position.waste
    assert decisions(game)[0] == decisions(other)[0]


def test_where_nothing_is_hidden_the_losing_move_is_found_with_a_plan_that_wins():
    game = played("black-hole", 1, "KS-F")
    game.play(game.hint())
    [found] = decisions(game)
    mistake = found["mistake"]
    assert (mistake["at"], mistake["best"], mistake["played"], mistake["why"]) == (0, 1, 0, "lost")
    assert decisions(played("black-hole", 1, mistake["plan"]["whole"]["moves"]))[0]["after"] == 1


def test_a_contrast_names_what_the_better_plan_has_more_of():
    game = Game("klondike", deal=7)
    rules, start = game.rules, game.position
    assert contrast(rules, start, ["AC-F"], ["D"]) == "turns_up"
    assert contrast(rules, start, ["AC-F"], ["6D-4"]) == "digs"
    assert contrast(rules, start, ["D"], ["D"]) is None


def tried(record, moves, goal):
    game = Game.from_record(record)
    start = game.made
    for move in moves:
        game.play(move)
        found = answered(puzzles.tried(game, start, goal))
        if found["outcome"] != "unfinished":
            break
    return found


def test_a_wrong_try_says_why_and_shows_what_follows():
    record = {"game": "black-hole", "deal": 1}
    posed = answered(puzzles.posed(Game.from_record(record), 0))
    assert tried(record, posed["plan"]["moves"], posed["goal"])["outcome"] == "right"
    wrong = tried(record, ["KS-F"], posed["goal"])
    assert (wrong["outcome"], wrong["why"]) == ("wrong", "lost")
    assert played("black-hole", 1, ["KS-F", *wrong["sequel"]]).made > 1


def test_five_games_have_a_hundred_puzzles_each():
    assert [len(set(file.read_text().splitlines())) >= 100 for file in STOCK] == [True] * 5


@pytest.mark.parametrize("file", STOCK, ids=lambda file: file.stem)
def test_a_stocked_puzzle_is_solved_by_its_plan_and_random_moves_go_wrong(file):
    records = [json.loads(line) for line in file.read_text().splitlines()]
    games = [Game.from_record(record) for record in records]
    chance, outcomes = Random(1), []
    for record, game in sample(list(zip(records, games, strict=True)), 2):
        posed = answered(puzzles.posed(game, game.made))
        assert tried(record, posed["plan"]["whole"]["moves"], posed["goal"])["outcome"] == "right"
        for _ in range(3):
            loose = Game.from_record(record)
            while loose.made < game.made + 12 and loose.legal_moves():
                loose.play(chance.choice(sorted(loose.legal_moves())))
            outcomes.append(tried(record, loose.moves[game.made :], posed["goal"])["outcome"])
    assert outcomes.count("wrong") >= len(outcomes) / 4
