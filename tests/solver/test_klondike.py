import csv
import random
from collections import Counter
from functools import reduce
from itertools import pairwise
from statistics import median
from threading import Event

import pytest
from exhaustive import POSITIONS, can_win
from samples import VECTORS, play_seeded, vectors
from sweep import SWEEP, sample

from upcard import Game, UpcardError
from upcard.engine.model.cards import DECK, RANK, SUITS, card_of
from upcard.engine.model.position import Position, is_won
from upcard.solver import solve

HARD_DEAL = 943  # lost, and the largest draw-3 search among the vectors


@pytest.fixture(scope="module", params=[1, 3])
def solved(request):
    """The first 500 deals of a draw, each with the expected verdict and our solution."""
    draw = request.param
    with (VECTORS / f"verdicts-klondike-{draw}.csv").open() as file:
        rows = list(csv.DictReader(file))[:500]
    return draw, [(row["verdict"], solve(Game(deal=int(row["deal"]), draw=draw))) for row in rows]


def test_verdicts_match_an_independent_solver(solved):
    _, pairs = solved
    assert [solution.verdict for _, solution in pairs] == [verdict for verdict, _ in pairs]


def test_node_count_signature(solved):
    """Any change to the search shows here. If it is meant, measure it with `make bench`."""
    draw, pairs = solved
    assert sum(solution.nodes for _, solution in pairs) == {1: 166_822, 3: 1_494_264}[draw]


def test_lines_are_short(solved):
    draw, pairs = solved
    lengths = [len(solution.moves) for _, solution in pairs if solution.moves]
    assert median(lengths) <= {1: 170, 3: 150}[draw]


def assert_no_detours(game):
    """No table comes twice, and a card moves twice running only if it first turned one up."""
    positions = game.positions
    assert len({position[:-1] for position in positions}) == len(positions)
    for index, (move, following) in enumerate(pairwise(game.moves)):
        if move != "D" and move[:2] == following[:2]:
            assert positions[index].face_down != positions[index + 1].face_down, game.to_record()


def test_lines_make_no_detours(solved):
    draw, pairs = solved
    for deal, (_, solution) in enumerate(pairs[:200], 1):
        record = {"game": "klondike", "draw": draw, "deal": deal, "moves": solution.moves}
        assert_no_detours(Game.from_record(record))


def longest_wait_of_an_ace(game):
    """The most moves in a row for which an ace could have gone up."""
    waits = [Counter()]
    for position in game.positions:
        aces = [move for move in game.rules.legal_moves(position) if move[0] + move[-1] == "AF"]
        waits.append(Counter({ace: waits[-1][ace] + 1 for ace in aces}))
    return max(wait for each in waits for wait in each.values())


@pytest.mark.parametrize(
    ("draw", "passes", "longest"), [(3, None, 110), (1, None, 125), (3, 3, 110), (1, 1, 125)]
)
def test_a_short_line_is_one_that_a_person_can_follow(draw, passes, longest):
    lengths = []
    for deal in [*range(1, 13), 1001184]:
        game = Game(deal=deal, draw=draw, passes=passes)
        plain, short = (solve(game, nodes=50_000, short=short).moves for short in (False, True))
        assert bool(short) == bool(plain)
        assert len(short) <= len(plain)
        if short:
            lengths.append(len(short))
            game = Game.from_record(game.to_record() | {"moves": short})
            assert_no_detours(game)
            assert longest_wait_of_an_ace(game) <= 3, game.to_record()
    assert median(lengths) <= longest


@pytest.mark.parametrize(
    ("draw", "passes", "winnable", "nodes"),
    [(1, 1, 20, 1_093_185), (1, 3, 56, 76_362), (3, 1, 3, 120_505), (3, 3, 43, 463_008)],
)
def test_signature_with_limited_passes(draw, passes, winnable, nodes):
    found = [
        solve(Game(deal=deal, draw=draw, passes=passes), nodes=50_000) for deal in range(1, 61)
    ]
    wins = sum(solution.verdict == "winnable" for solution in found)
    assert (wins, sum(solution.nodes for solution in found)) == (winnable, nodes)


def test_a_deal_that_needs_cards_back_from_the_foundations_is_won():
    game = Game.from_record(vectors("worry-back")[0])
    for move in solve(game).moves:
        game.play(move)
    assert game.won


def late_position(chance, rules):
    """Uneven foundations, the other cards strewn about, and then some careless moves."""
    level = chance.randint(3, 9)
    heights = [max(0, min(12, level + chance.randint(-3, 3))) for _ in SUITS]
    homes = [
        [card_of(rank + 1, suit) for rank in range(height)]
        for suit, height in zip(SUITS, heights, strict=True)
    ]
    rest = [card for card in DECK if RANK[card] > heights[SUITS.index(card[1])]]
    chance.shuffle(rest)
    talon = [rest.pop() for _ in range(chance.randint(0, min(9, len(rest))))]
    piles = [[] for _ in range(7)]
    for card in rest:
        chance.choice(piles).append(card)
    turned = chance.randint(0, len(talon))
    position = Position(
        tuple(talon[turned:]),
        tuple(talon[:turned]),
        tuple(map(tuple, piles)),
        tuple(max(0, len(pile) - 1) for pile in piles),
        tuple(map(tuple, homes)),
        chance.randrange(rules.passes or 1),
    )
    for _ in range(chance.randint(0, 25)):
        if legal := rules.legal_moves(position):
            position = rules.play(position, chance.choice(legal))
    return position


def badly_played_position(chance, rules):
    """A real deal, played with some care, and then with every card sent up as soon as it can go."""
    game = Game(deal=chance.randint(1, 10**9), draw=rules.draw)
    play_seeded(game, chance.random(), moves=chance.randint(20, 120), care=0.7)
    while early := [move for move in game.legal_moves() if move.endswith("F")]:
        game.play(early[0])
    return game.position


@pytest.mark.parametrize(
    ("make", "passes"),
    [(late_position, None), (late_position, 1), (late_position, 3), (badly_played_position, None)],
)
@pytest.mark.parametrize("draw", sample([1, 3], 1))
def test_pruned_search_agrees_with_exhaustive_search(draw, passes, make):
    rules = Game(deal=list(DECK), draw=draw, passes=passes).rules
    chance, verdicts = random.Random(draw), Counter()
    wanted = POSITIONS // (5 if SWEEP else 15)
    while verdicts.total() < wanted or not verdicts[True]:
        position = make(chance, rules)
        solution = solve(Game.starting_at(rules, position))
        if solution.verdict == "winnable":
            # A replayed line is its own proof, so the effort goes on the lost positions.
            assert is_won(reduce(rules.play, solution.moves, position))
            if verdicts[True] > verdicts[False]:
                continue
        truth = can_win(rules, position, most=3000 if SWEEP else 800)
        if truth is not None:
            assert solution.verdict == ("winnable" if truth else "unwinnable"), position
            verdicts[truth] += 1
    assert min(verdicts[True], verdicts[False]) > (wanted // 5 if SWEEP else 0)


@pytest.mark.parametrize("passes", [None, 1, 3])
@pytest.mark.parametrize("draw", [1, 3])
def test_no_move_wins_a_position_that_was_called_lost(draw, passes):
    """Covers full-size positions, where an exhaustive search cannot go."""
    chance, lost = random.Random(draw), 0
    while lost < POSITIONS // (3 if SWEEP else 15):
        game = Game(deal=chance.randint(1, 10**9), draw=draw, passes=passes)
        play_seeded(game, chance.random(), moves=chance.randint(0, 150), care=0.5)
        if solve(game, nodes=3000).verdict == "unwinnable":
            lost += 1
            for move in game.legal_moves():
                game.play(move)
                assert solve(game, nodes=3000).verdict != "winnable", game.to_record()
                game.undo()


@pytest.mark.parametrize("limit", [{"nodes": 5000}, {"seconds": 1e-9}, {"megabytes": 0.1}])
def test_a_spent_budget_gives_unknown(limit):
    solution = solve(Game(deal=HARD_DEAL, draw=3), **limit)
    assert (solution.verdict, solution.moves) == ("unknown", [])
    assert solution.nodes <= limit.get("nodes", 100_000)


def test_a_search_can_be_stopped():
    stop = Event()
    stop.set()
    assert solve(Game(deal=HARD_DEAL, draw=3), stop=stop).verdict == "unknown"


@pytest.mark.parametrize("limit", [0, -1, float("nan")])
def test_a_senseless_budget_is_refused(limit):
    with pytest.raises(UpcardError, match="seconds must be above 0"):
        solve(Game(deal=1), seconds=limit)
