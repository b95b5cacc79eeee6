"""One record: the ways in which people write it, and what each fault is called."""

import re
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from upcard import Game, IllegalMoveError, RecordError, UpcardError
from upcard.engine.model.deals import numbered_deck

MOVES = ["5H-5", "6S-7", "AS-F", "AH-F", "TD-1", "D"]
RECORD = {"version": 1, "game": "klondike", "draw": 3, "deal": 17, "moves": MOVES}
DECK = list(numbered_deck(17))


@pytest.mark.parametrize(
    "change",
    [
        {"game": " KLONDIKE "},
        {"deal": "17", "draw": "3", "version": "1"},
        {"deal": 17.0},
        {"deal": DECK},
        {"deal": " ".join(DECK).lower()},
        {"deal": ",".join(DECK).replace("T", "10").replace("S", "♠")},
        {"moves": "5h-5, 6s-7,as-f\nah-f 10d-1 d"},
        {"moves": ["5♥\ufe0f-5", "6♠\u20137", "A♤-F", "A♡-F", "10♦-1", " D "]},
        {"redeal": "Keep"},
        {"redeal": None},
        {"name": "Ann", "comment": {"draw": 1}, "seconds": 90, "move_count": 6, "passed": True},
    ],
    ids="-".join,
)
def test_a_record_is_read_as_people_write_it(change):
    game = Game.from_record(RECORD | change)
    assert game.moves == MOVES
    assert game.position == Game.from_record(RECORD).position


@pytest.mark.parametrize(
    ("game", "draw"), [("klondike", 1), ("osmosis", 3), ("peek", 3), ("bridesmaids", 3)]
)
def test_fields_that_are_left_out_have_their_defaults(game, draw):
    record = Game.from_record({"game": game, "deal": 7}).to_record()
    assert record == {"version": 1, "game": game, "draw": draw, "deal": 7, "moves": []}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": "chess"}, "game must be one of klondike, osmosis, peek, bridesmaids"),
        ({"game": "Forty Theives"}, "did you mean 'forty-thieves'?"),
        ({"game": reduce(lambda inner, _: [inner], range(5000), [])}, "not a list"),
        ({"version": 5, "move": []}, "version 5 needs a newer Upcard"),
        ({"version": 0}, "version must be 1"),
        ({"draw": 2}, "draw must be 1 or 3 in klondike, not 2"),
        ({"draw": True}, "not true"),
        ({"game": "bridesmaids", "draw": 1}, "draw must be 3 in bridesmaids"),
        ({"redeal": "shuffle"}, "redeal must be keep in klondike"),
        ({"passes": 2}, "passes must be 1 or 3 in klondike, not 2"),
        ({"game": "osmosis", "passes": 1}, "passes is not an option of osmosis"),
        ({"pases": 3}, "did you mean 'passes'"),
        ({"deal": 0}, "deal must be a number from 1 to 4294967295"),
        ({"deal": 4294967296}, "not 4294967296"),
        ({"deal": 10**5000}, "not a number of over 40 digits"),
        ({"deal": 7.5}, "not 7.5"),
        ({"deal": float("inf")}, "not inf"),
        ({"deal": "1,000"}, "not '1,000'"),
        ({"deal": DECK[1:]}, f"the deal has 51 cards, not 52; missing: {DECK[0]}"),
        ({"deal": [DECK[1], *DECK[1:]]}, f"doubled: {DECK[1]}; missing: {DECK[0]}"),
        ({"deal": ["1H", *DECK[1:]]}, "'1H' is not a card"),
        ({"moves": 5}, "moves must be a list"),
        ({"moves": ["D", "7H-8"]}, "move 2: '7H-8' is not a move"),
        ({"moves": ["D", None]}, "move 2: null is not a move"),
        ({"moves": ["D"] * 20001}, "20001 moves are over the limit of 20000"),
        ({"Draw": 1}, "the field 'draw' is given twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named(change, message):
    with pytest.raises(RecordError, match=re.escape(message)):
        Game.from_record(RECORD | change)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *[(name, "moves") for name in ("move", "mvoes", "noves", "move_list")],
        *[(name, "draw") for name in ("drwa", "drw", "draws", "drawCount")],
        *[(name, "redeal") for name in ("re-deal", "redael", "reshuffle")],
        ("dael", "deal"),
    ],
)
def test_a_misspelt_field_is_not_taken_as_left_out(written, meant):
    record = RECORD | {"redeal": "keep"}
    record[written] = record.pop(meant)
    with pytest.raises(RecordError, match=f"'{written.lower()}': did you mean '{meant}'"):
        Game.from_record(record)


def test_a_record_is_version_2_only_if_version_1_cannot_express_it():
    assert Game(deal=7, passes=None).to_record()["version"] == 1
    expected = {"version": 2, "game": "klondike", "draw": 1, "passes": 3, "deal": 7, "moves": []}
    assert Game(deal=7, passes=3).to_record() == expected


def test_a_keyword_that_no_game_has_is_a_type_error():
    with pytest.raises(TypeError, match="drwa"):
        Game(deal=7, drwa=3)


@pytest.mark.parametrize(
    ("change", "code", "values"),
    [
        ({"version": 5, "game": 5}, "newer_version", {}),
        ({"game": "bridge", "drwa": 1}, "unknown_game", {"given": "'bridge'"}),
        ({"game": 5}, "malformed", {"given": "5"}),
        ({"moves": ["5H-5", "5H-F"]}, "not_next", {"number": 2, "card": "5H"}),
    ],
)
def test_a_fault_has_a_code_and_values(change, code, values):
    with pytest.raises(UpcardError) as caught:
        Game.from_record(RECORD | change)
    assert (caught.value.code, caught.value.values) == (code, values)


def test_an_illegal_move_is_named_with_its_cause():
    with pytest.raises(IllegalMoveError, match=r"move 2 \(5H-F\): 5H is not the next card"):
        Game.from_record(RECORD | {"moves": ["5H-5", "5H-F"]})


def test_a_game_never_outgrows_a_record():
    game = Game.from_record(RECORD | {"moves": ["D"] * 20000})
    with pytest.raises(IllegalMoveError, match="at most 20000 moves"):
        game.play("D")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


@settings(deadline=None)
@given(st.sampled_from([*RECORD, "redeal"]), JSON)
def test_any_value_gives_a_game_or_one_short_line(field, value):
    message = "a game"
    try:
        Game.from_record(RECORD | {field: value})
    except UpcardError as error:
        message = str(error)
    assert len(message.splitlines()) == 1
    assert len(message) < 200
