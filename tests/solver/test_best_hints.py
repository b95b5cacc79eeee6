"""The light bulb: it sees no unseen card, goes in no circle, and is the same whoever asks."""

import gzip
import json
import random
from itertools import permutations
from statistics import fmean, pvariance

import pytest
from command import upcard
from exhaustive import POSITIONS
from samples import HOUSE_KINDS, KINDS, kind_name, play_seeded, with_unseen_cards_swapped
from small_games import small_game
from sweep import SWEEP, sample

from upcard import Game
from upcard.engine.model.cards import DECK
from upcard.solver import ask, bulb, models, solve, strengths
from upcard.solver.hints import answer, answered, chance, plan_in
from upcard.solver.runtime.language import size_of
from upcard.solver.runtime.machine import program
from upcard.solver.tables.network import Network

PYRAMID_6 = "KS-F 9H+4H QD+AD D D QC+AC D JC+2C D D 7C+6H D D D KC-F D 8S+5D D D D D TH+3C 7H+6C"


@pytest.fixture
def hasty(monkeypatch):
    """What these tests check holds at any effort, and a small one lets every game be played."""
    usual, few = strengths.effort_of, {"tables": 60, "samples": 2, "rounds": 1, "look_tables": 10}

    def effort_of(*details, **named):
        return {name: min(n, few.get(name, n)) for name, n in usual(*details, **named).items()}

    if not SWEEP:
        monkeypatch.setattr(ask, "effort_of", effort_of)
        monkeypatch.setattr(bulb, "_NODES_TO_PROVE", 3000)
        monkeypatch.setattr(bulb, "_NODES_BEFORE_A_SHUFFLE", 500)
        monkeypatch.setattr(bulb, "_NODES_BEFORE_THE_NETWORK", 500)


def follow(game, forgets=False):
    """Plays the best hints to their end. With `forgets`, each is asked for afresh."""
    kept, visits = bulb.Bulb(), {}
    while plan := plan_in(game, None if forgets else kept):
        game.play(plan[0])
        table = game.position._replace(redeals=game.rules.redeals_left(game.position))
        if plan[0] != "D":  # taps, or a later plan, may pass an earlier place on their way
            visits[table] = visits.get(table, 0) + 1
            assert visits[table] <= (8 if forgets else 4), game.to_record()
        assert game.made < 3000
    return game


def fresh(rules, position):
    return answered(bulb.fresh_plan(rules, position))


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("kind", sample(KINDS + HOUSE_KINDS, 36, seed=5), ids=kind_name)
def test_hints_end_after_any_opening_and_depend_on_no_unseen_card(kind):
    game, shuffler = play_seeded(Game(**kind, deal=2001), 1, moves=8, care=0), random.Random(1)
    rules = follow(game).rules
    for position in sample(game.positions, 3):
        changed = with_unseen_cards_swapped(rules, position, shuffler)
        if ask.count_unseen(rules, position) > 1:
            asked = [
                ask.for_the_player(rules, each, wanted_plans=0) for each in (position, changed)
            ]
            assert asked[0] == asked[1], "the question itself tells nothing"
            assert fresh(rules, changed) == fresh(rules, position)


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("kind", KINDS + HOUSE_KINDS, ids=kind_name)
def test_an_answer_does_not_depend_on_the_questions_before_it(kind):
    game = play_seeded(Game(**kind, deal=2002), 1, moves=10, care=0.5)
    question = ask.for_the_player(game.rules, game.position)
    with program(question["search"]).machine():  # so that the next is another machine
        first = answer(question)
    answer(ask.for_the_player(game.rules, game.positions[0], wanted_plans=0))
    assert answer(question) == first


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("name", ["klondike", "spiderette", "pyramid", "freecell"])
def test_a_game_that_is_opened_again_goes_on_with_the_same_plan(name):
    whole = follow(Game(name, deal=2003)).moves
    for made in sample(range(len(whole)), 8):
        reopened = Game.from_record({"game": name, "deal": 2003, "moves": whole[:made]})
        assert plan_in(reopened)[0] == whole[made]


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("name", ["spiderette", "will-o-the-wisp", "easthaven"])
def test_even_a_caller_that_forgets_every_plan_comes_to_an_end(name):
    assert follow(play_seeded(Game(name, deal=4), 2, moves=5, care=0), forgets=True).made > 5


@pytest.mark.usefixtures("hasty")
def test_under_random_rules_hints_never_go_round_in_circles():
    games = [follow(small_game(seed)) for seed in range(POSITIONS // 3)]
    assert len(games) // 3 < sum(game.won for game in games) < len(games)


@pytest.mark.parametrize("name", ["klondike", "osmosis"])
def test_the_hints_stop_only_in_a_game_that_is_won_or_lost(name):
    for deal in range(2003, 2007):
        game = follow(Game(name, deal=deal, draw=3))
        assert game.won or solve(game).verdict == "unwinnable"


def test_where_the_choice_is_blind_the_best_hint_takes_the_card_that_turns_up_more():
    """Win rates are the benchmark's. Here one six heads a bare column, and the other hides four."""
    homes = [[rank + suit for rank in "A23"] for suit in "CDHS"]
    piles = [["6H"], ["4C", "4D", "4H", "4S", "6D"], ["7S"]]
    stock = [card for card in DECK if not any(card in pile for pile in homes + piles)]
    deal = {"piles": piles, "face_down": [0, 4, 0], "foundations": homes, "stock": stock}
    rules = {"columns": [1, 1, 1], "stock": "columns", "space": "none", "lift": "sequence"}
    assert plan_in(Game("house", rules=rules, deal=deal)) == ["6D-3"]


def test_pyramids_hint_is_no_move_that_loses_however_the_unseen_cards_lie():
    game = Game.from_record({"game": "pyramid", "deal": 6, "moves": PYRAMID_6})
    rules, position = game.rules, game.position

    def wins(move):
        orders = (position.stock[:1] + order for order in permutations(position.stock[1:]))
        afters = (rules.play(position._replace(stock=stock), move) for stock in orders)
        return sum(solve(Game.starting_at(rules, after)).verdict == "winnable" for after in afters)

    assert wins(plan_in(game)[0]) > wins("8H+5C") == 0


@pytest.mark.parametrize("name", ["freecell", "fan"])
def test_where_nothing_is_hidden_the_bulb_wins_what_the_prover_can(name):
    for deal in range(1, 5):
        game = Game(name, deal=deal)
        assert chance(game.rules, game.position) is None
        assert bool(solve(game).moves) == follow(game).won


@pytest.mark.parametrize("name", sample(["klondike", "tripeaks", "will-o-the-wisp"], 1))
def test_the_chance_foretells_the_wins_better_than_their_share_does(name):
    chances, wins = [], []
    for deal in range(1, 15):
        game = follow(Game(name, deal=deal, **({"draw": 3} if name == "klondike" else {})))
        chances.append(chance(game.rules, game.positions[min(game.made * 2 // 3, 90)]))
        wins.append(game.won)
    assert all(given > 0 for given, won in zip(chances, wins, strict=True) if won)
    errors = [(given - won) ** 2 for given, won in zip(chances, wins, strict=True)]
    assert fmean(errors) < pvariance(wins)


def test_a_chance_of_0_is_proved():
    hopeless = Game("spider", suits=4, deal=1)
    while "D" in hopeless.legal_moves():
        hopeless.play("D")
    assert 0 < chance(hopeless.rules, hopeless.position) < 0.1
    stuck = next(game for deal in range(1, 9) if not (game := follow(Game("yukon", deal=deal))).won)
    assert chance(stuck.rules, stuck.position) == 0


def test_a_shuffled_redeal_gets_the_quick_hint():
    game = Game("osmosis", deal=5, redeal="shuffle")
    for _ in range(15):
        assert game.hint(best=True) == game.hint()
        game.play(game.hint())


def test_the_commands_give_the_best_hints_only_when_asked(tmp_path):
    game, file = Game(deal=53, draw=3), tmp_path / "game.json"
    file.write_text(json.dumps(game.to_record()))

    def printed(*arguments):
        return json.loads(upcard(*arguments, file, "--json").stdout)

    assert printed("replay")["hint"] == game.hint() != "D"
    assert printed("replay", "--hints", "best")["hint"] == "D"
    assert printed("autoplay")["moves"][:1] == [game.hint()]
    assert printed("autoplay", "--hints", "best")["moves"][:20] == follow(game).moves[:20]


def test_the_models_are_small_and_each_is_played():
    sizes = {file.stem: file.stat().st_size for file in models.FOLDER.glob("*.model")}
    assert set(sizes) == {row[0] for row in strengths.STYLES.values()} - {None}
    assert max(sizes.values()) <= 150_000
    assert sum(sizes.values()) <= 3_000_000
    assert size_of(Network) == models.NETWORK_BYTES


@pytest.mark.parametrize(
    "damage", [None, lambda packed: packed[:-9], lambda _: gzip.compress(b"\2")]
)
def test_a_damaged_model_is_named_with_its_remedy(damage, tmp_path, monkeypatch):
    packed = (models.FOLDER / "golf.model").read_bytes()
    monkeypatch.setattr(models, "FOLDER", tmp_path)
    if damage:
        (tmp_path / "some.model").write_bytes(damage(packed))
    with pytest.raises(OSError, match=r"some\.model is missing or damaged: install Upcard again"):
        models.weights_of("some")
