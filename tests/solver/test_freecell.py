import csv
import random
from collections import Counter
from itertools import pairwise
from statistics import median

import pytest
from exhaustive import POSITIONS, can_win
from samples import VECTORS, play_seeded

from upcard import Game
from upcard.solver import solve

LOST_OF_A_MILLION = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948]


def dealt(deal, cells=4):
    return Game("freecell", deal=deal, cells=cells)


@pytest.fixture(scope="module")
def short_wins():
    games = [dealt(deal) for deal in range(1, 16)]
    for game in games:
        for move in solve(game, short=True).moves:
            game.play(move)
    return games


def test_the_first_deals_are_won_and_the_node_count_is_pinned():
    """Any change to the search shows here. If it is meant, measure it with `make bench`."""
    found = [solve(dealt(deal)) for deal in range(1, 201)]
    assert {solution.verdict for solution in found} == {"winnable"}
    assert sum(solution.nodes for solution in found) == 18_361


def test_the_published_lost_deals_are_lost_after_every_position_is_seen():
    found = [solve(dealt(deal)) for deal in LOST_OF_A_MILLION]
    assert {solution.verdict for solution in found} == {"unwinnable"}
    assert sum(solution.nodes for solution in found) == 220_267


def test_verdicts_with_two_cells_match_an_independent_solver():
    with (VECTORS / "verdicts-freecell-2.csv").open() as file:
        rows = list(csv.DictReader(file))[:50]
    found = [solve(dealt(int(row["deal"]), cells=2)).verdict for row in rows]
    assert found == [row["verdict"] for row in rows]


def test_small_positions_agree_with_a_plain_search():
    chance, verdicts = random.Random(1), Counter()
    for deal in range(1, POSITIONS + 1):
        game = dealt(deal, cells=chance.choice([1, 1, 2, 3]))
        play_seeded(game, deal, moves=chance.randrange(12), care=0)
        verdict = solve(game, nodes=150).verdict
        verdicts[verdict] += 1
        if verdict == "unwinnable":  # a win has been replayed already
            assert can_win(game.rules, game.position) is False, game.to_record()
    assert verdicts["unwinnable"] > POSITIONS // 3


def test_short_lines_are_short_and_move_no_card_twice_running(short_wins):
    assert median(len(game.moves) for game in short_wins) <= 90
    for game in short_wins:
        assert all(move[:2] != following[:2] for move, following in pairwise(game.moves))


def test_a_line_sends_cards_up_exactly_where_the_page_would(short_wins):
    games = [play_seeded(dealt(deal), deal, moves=deal, care=0.8) for deal in range(1, 16)]
    lines = [(game, game.position, solve(game).moves) for game in games]
    lines += [(game, game.positions[0], game.moves) for game in short_wins]
    automatic = 0
    for game, start, moves in lines:
        position = start
        for move in moves:
            automatic += game.rules.automatic_move(position) == move
            assert game.rules.automatic_move(position) in (None, move)
            position = game.rules.play(position, move)
    assert automatic > 1000


def test_a_spent_budget_gives_unknown():
    found = solve(dealt(11982), nodes=5000)
    assert (found.verdict, found.nodes) == ("unknown", 5000)
    assert solve(dealt(11982), megabytes=0.5).verdict == "unknown"
    assert solve(dealt(1), megabytes=0.001).verdict == "unknown"


def test_a_win_stands_when_there_is_no_memory_to_shorten_it():
    assert solve(dealt(2), megabytes=0.3, short=True).verdict == "winnable"
