import json
import re

import pytest
from command import answers, as_lines, assert_refused, running, upcard
from samples import VECTORS, vectors, vectors_of_every_game

from upcard import Game
from upcard.engine.catalogue import GAMES

RECORD = {"game": "klondike", "deal": 138}


def test_every_position_is_as_an_independent_program_gives_it():
    cases = vectors_of_every_game("positions")
    result = upcard("replay", "-", "--json", stdin=as_lines(case["record"] for case in cases))
    assert (result.returncode, result.stderr) == (0, "")
    assert cases
    for case, answer in zip(cases, answers(result), strict=True):
        expected = case["expect"]
        for fields in (answer, expected):
            fields["legal"].sort()
            if case["record"]["game"] not in ("osmosis", "peek", "bridesmaids"):
                fields["foundations"].sort()
        assert {name: answer[name] for name in expected} == expected
        assert answer["hint"] in [*expected["legal"], None]
        assert not (answer["stuck"] and any(move.endswith("-F") for move in expected["legal"]))


def test_the_advice_is_a_finish_that_wins_or_the_proof_of_a_dead_end():
    ending, dead = vectors("endings")[0], {"game": "golf", "deal": 3, "moves": ["D"] * 16}
    while move := Game.from_record(dead).hint():
        dead["moves"].append(move)
    near, lost = answers(upcard("replay", "-", "--json", stdin=as_lines([ending, dead])))
    assert Game.from_record(ending | {"moves": ending["moves"] + near["finish"]}).won
    assert (near["stuck"], lost["stuck"], lost["legal"], lost["finish"]) == (False, True, [], None)


def test_people_see_the_piles_with_the_face_down_cards_marked():
    lines = upcard("replay", "-", stdin=json.dumps(RECORD)).stdout.splitlines()
    assert lines[0] == "Klondike, draw 1, deal 138: after 0 moves"
    assert "Column 3      (KD 3H) 4S" in lines
    assert "Hint          AD-F" in lines


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_people_see_every_card_of_every_game(game):
    drawn = upcard("replay", "-", stdin=json.dumps({"game": game.name, "deal": 1})).stdout
    table = drawn[: drawn.index("Legal moves")]
    assert drawn.startswith(f"{game.title}, ")
    deck = Game(game.name, deal=1).rules.deck
    assert sorted(re.findall(r"\b[A2-9TJQK][CDHS]\b", table)) == sorted(deck)


def test_people_are_told_of_each_win():
    result = upcard("replay", VECTORS / "wins.jsonl")
    assert result.stdout.count(": won in ") == len(vectors("wins"))


def test_a_faulty_record_is_answered_in_its_turn():
    records = [RECORD, RECORD | {"moves": ["D", "KD-F"]}, RECORD]
    result = upcard("replay", "--json", "-", stdin=as_lines(records))
    first, fault, last = answers(result)
    assert first == last
    assert fault == {"error": "record 2: move 2 (KD-F): KD is face down"}
    assert (result.returncode, result.stderr) == (2, f"upcard: {fault['error']}\n")


def test_a_record_from_a_pipe_is_answered_before_the_next_arrives():
    with running("replay", "-", "--json") as process:
        for moves, waste in (([], []), (["D"], ["2C"])):
            process.stdin.write(as_lines([RECORD | {"moves": moves}]))
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["waste"] == waste


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (VECTORS / "absent.json", "absent.json: No such file"),
        (VECTORS, "cannot read"),
        ("-", "standard input: the file holds no record"),
    ],
)
def test_a_file_that_cannot_be_read_gets_one_line(file, cause):
    assert_refused(upcard("replay", file), cause)


def test_places_are_drawn_in_their_rows():
    record = {"game": "monte-carlo", "deal": 7, "moves": ["4H+4S"]}
    lines = upcard("replay", "-", stdin=json.dumps(record)).stdout.splitlines()
    rows = [line.split()[1:] for line in lines if line.startswith("Place")]
    places = [(*pile, "-")[0] for pile in Game.from_record(record).position.piles]
    assert rows == [[f"{n + 1}-{n + 5}", *places[n : n + 5]] for n in range(0, 25, 5)]
