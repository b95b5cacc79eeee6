"""Files of records: their layouts and encodings, and that a broken record costs no other."""

import itertools
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from upcard import IllegalMoveError, RecordError, read_games
from upcard.records.objects import NotJsonError
from upcard.records.python_json import decode
from upcard.records.reading import Found, read_text


def record(deal, **more):
    return {"game": "klondike", "deal": deal, "moves": ["D", "D"], **more}


def line(deal, **more):
    return json.dumps(record(deal, **more), ensure_ascii=False)


def read(pieces):
    """Each game's deal number, or its error's message."""
    return [
        found.game.to_record()["deal"] if isinstance(found, Found) else str(found)
        for found in read_text(pieces, decode)
    ]


THREE = [record(1), record(2, note='a "{" ] \\', marks=[{"deal": 9}, {"deal": 8}]), record(3)]
LINES = [json.dumps(one) for one in THREE]
LAYOUTS = {
    "one per line": "\n".join(LINES),
    "CRLF and blank lines": "\r\n \r\n".join(["", *LINES, ""]),
    "old Mac line ends": "\r".join(LINES),
    "side by side": "".join(LINES),
    "appended files": "".join(f"\ufeff{one}\n" for one in LINES) + "\x1a",
    "indented": "\n".join(json.dumps(one, indent=2) for one in THREE),
    "indented by nothing": "\n".join(json.dumps(one, indent=0) for one in THREE),
    "a list": json.dumps(THREE),
    "an indented list": json.dumps(THREE, indent="\t"),
    "last commas": "[" + "".join(one.replace('"D"]', '"D",]')[:-1] + ",}," for one in LINES) + "]",
    "from a chat": "\n".join(["```json", f"// {line(9)}", *LINES, "# done", "```"]),
    "from a web page": json.dumps(THREE, indent="\u00a0"),
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_is_read_wherever_the_text_is_cut(text):
    assert read([text]) == [1, 2, 3]
    assert read(list(text)) == [1, 2, 3]


BROKEN = {
    "nonsense": "'nonsense' is no record, link or line of a board",
    "[]": "the list holds no record",
    "[1, 2]": "is no record, link or line",
    "{}": "game is missing",
    "{'game': 'klondike', 'deal': 2}": "not valid JSON: expecting property name",
    '{"game": "klondike" "deal": 2}': "delimiter at line 2, column 21",
    '{"game": "klondike, "deal": 2}': "delimiter at line 2, column 22",
    '{"game": "klondike", "deal": 2, "moves": ["D"}': "not valid JSON",
    '{"game": "klondike", "deal": 2, "de\\u0061l" : 2}': "the field 'deal' is given twice",
    '{"deal": ' + "9" * 5000 + "}": "a number has too many digits",
    '{"deal": ' + "[" * 5000 + "]" * 5000 + "}": "nested over 32 deep",
    '{"a":' * 5000: "nested over 32 deep",
    "[" * 5000: "is no record, link or line",
    line(2, note="x" * 1024 * 1024): "over the limit of 1 MB",
    line(2, moves=["D", "KS-F"]): "move 2 (KS-F): ",
}


@pytest.mark.parametrize(("broken", "cause"), BROKEN.items(), ids=BROKEN.values())
def test_a_broken_record_is_named_and_costs_no_other(broken, cause):
    first, fault, last = read([f"{line(1)}\n{broken}\n{line(3)}\n"])
    assert (first, last) == (1, 3)
    assert fault.startswith("record 2: ")
    assert cause in fault


@pytest.mark.parametrize("indent", [None, 2])
def test_a_record_cut_short_anywhere_costs_no_other(indent):
    first, second, third = (json.dumps(one, indent=indent) for one in THREE)
    for length in range(1, len(second)):
        found = read([f"{first}\n{second[:length]}\n{third}"])
        assert found[::2] == [1, 3], second[:length]
        assert "cut short" in found[1]


def test_a_broken_record_in_a_list_on_one_line_costs_no_other():
    first, fault, last = read([f'[{line(1)}, {{"game": "klondike, "deal": 2}}, {line(3)}]'])
    assert (first, last) == (1, 3)
    assert "not valid JSON" in fault


@pytest.mark.parametrize(
    "make",
    [
        lambda count: json.dumps([record(1)] * count),
        lambda count: json.dumps(record(1, notes=[{"by": "me"}] * count), indent=0),
        lambda count: (line(1)[:-5] + "\n") * count,
    ],
    ids=["a list", "one record", "all cut short"],
)
def test_the_json_library_is_shown_each_character_only_a_few_times(make):
    def shown(text):
        sizes = []
        list(read_text([text], lambda ahead: sizes.append(len(ahead)) or decode(ahead)))
        return sum(sizes)

    assert shown(make(800)) < 8 * shown(make(200))


def test_a_record_cut_short_is_given_up_once_whole_ones_follow():
    def endless(_):  # the page's decoder cannot tell that more text will not help
        raise NotJsonError(ran_out=True)

    pieces = iter([line(1)[:-5] + "\n", *[line(2) + "\n"] * 1000])
    assert "cut short" in str(next(read_text(pieces, endless)))
    assert len(list(pieces)) > 990


def test_a_fault_in_an_indented_list_names_its_line():
    text = json.dumps([record(1), record(0), record(3)], indent=2)
    first, fault, last = read([text])
    assert (first, last) == (1, 3)
    assert fault.startswith("record 2 (line 10): deal must be")


def test_a_list_cut_short_between_records_is_noticed():
    assert read([f"[{line(1)},"]) == [1, "record 2 (line 1): the list of records is cut short"]


def test_an_endless_list_is_read_record_by_record():
    pieces = itertools.chain("[", (line(deal) + "," for deal in range(1, 1000)))
    assert next(read_text(pieces, decode)).game.to_record()["deal"] == 1
    assert next(pieces) == line(2) + ","


@settings(deadline=None)
@given(st.text('{}[]",:\\ \n1a#'))
def test_no_text_spoils_the_record_on_the_line_after_it(text):
    assert 7 in read([f"{text}\n{line(7)}"])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_unicode_encoding_is_read(tmp_path, encoding):
    path = tmp_path / "games.jsonl"
    # Long enough that the reader's pieces end inside characters.
    text = f"{line(17, moves='5♥-5', note='♠🂡' * 30000)}\r\n{line(2)}\r\n"
    path.write_bytes(text.encode(encoding))
    assert [game.moves for game in read_games(path)] == [["5H-5"], ["D", "D"]]


def test_a_windows_code_page_in_a_note_does_no_harm(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(line(1, player="Zoë").encode("cp1252"))
    assert [game.moves for game in read_games(path)] == [["D", "D"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "no record"), (b" \n", "no record"), (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text")],
)
def test_a_file_without_records_is_an_error(tmp_path, content, message):
    path = tmp_path / "file"
    path.write_bytes(content)
    with pytest.raises(RecordError, match=message):
        list(read_games(path))


def test_a_fault_is_raised_unless_the_caller_takes_it(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text(f"{line(1, moves='KS-F')}\n{line(2)}\n")
    with pytest.raises(IllegalMoveError, match="record 1: move 1"):
        list(read_games(path))
    errors = []
    assert [game.to_record()["deal"] for game in read_games(path, errors.append)] == [2]
    assert [type(error) for error in errors] == [IllegalMoveError]
