"""Games in play, other games and options, and other programs' rules."""

import json
import textwrap
from io import BytesIO

import pytest
from command import answers, assert_refused, upcard
from records.boards import COLUMNS, HEAD, IN_PLAY, IN_PLAY_RECORD, POSITION
from records.test_formats import BOARD, DEAL_7, DIGITS, PYSOL, read
from samples import KINDS, kind_name, play_seeded

from upcard import Game, RecordError
from upcard.engine.catalogue import GAMES
from upcard.engine.families.columns.house import house_rules_of
from upcard.engine.game.record import position_fields
from upcard.records.files import rules_in_stream
from upcard.records.formats.shapes import is_known_by_shape

BLANK_LINED = HEAD + "\n".join(COLUMNS)


@pytest.mark.parametrize(
    "text",
    [
        IN_PLAY,
        BLANK_LINED,
        BLANK_LINED.lower().replace("\n", "\r\n"),
        IN_PLAY.replace("\n", "\n\n").replace("T", "10"),
        IN_PLAY.replace("H-5 C-A D-0 S-2", "5H AC 2S"),
        "\n".join(COLUMNS) + "\n" + HEAD,
        f"{'-=' * 11}-\n\n{IN_PLAY}\n\n{'=' * 20}\n\nMove a card from stack 1 to freecell 0",
    ],
    ids=len,
)
def test_a_freecell_board_in_play_is_one_position(text):
    assert read(f"{text}\n{text}") == [IN_PLAY_RECORD] * 2


@pytest.mark.parametrize("at", [0, 3, 7])
@pytest.mark.parametrize("mark", [": ", ""])
def test_an_empty_column_keeps_its_place(at, mark):
    columns = [column for column in COLUMNS if column]
    columns.insert(at, "")
    text = HEAD + "".join(f"{mark}{column}\n" for column in columns)
    piles = [record["deal"]["piles"] for record in read(text + text)]
    assert piles == [[column.split() for column in columns]] * 2


def solvitaires(game):
    fields = position_fields(game.rules, game.position)
    piles = zip(fields["piles"], fields["face_down"], strict=True)
    found = {"tableau piles": [[card.lower() for card in pile[:n]] + pile[n:] for pile, n in piles]}
    found |= {"stock": fields["stock"][::-1], "waste": fields["waste"] or ""}
    found |= {"cells": [card or "" for card in fields.get("cells", [])]}
    found |= {"reserve": fields.get("reserve", [])}
    return json.dumps(
        found | {"foundations": [card for pile in fields["foundations"] for card in pile]}
    )


@pytest.mark.parametrize(
    "kind",
    [kind for kind in KINDS if is_known_by_shape(Game(**kind, deal=1).rules.declared)],
    ids=kind_name,
)
def test_solvitaires_json_holds_a_position_of_any_game(kind):
    game = play_seeded(Game(**kind, deal=5), 5, moves=45, care=0)
    [record] = read(solvitaires(game), **kind)
    found, wanted = (
        position_fields(each.rules, each.position) for each in (Game.from_record(record), game)
    )
    wanted.pop("redeals", None)
    for fields in (found, wanted):
        fields.pop("seed", None)
        fields["foundations"] = sorted(card for pile in fields["foundations"] for card in pile)
    assert found == wanted


def test_solvitaires_sequences_are_gaps_without_a_redeal_and_its_accordion_is_ours():
    deck = Game(deal=3).rules.deck
    rows = [
        ["AS" if card[0] == "A" else card for card in deck[n : n + 13]] for n in (0, 13, 26, 39)
    ]
    gaps, line = json.dumps({"sequences": rows}), json.dumps({"accordion": [[c] for c in deck]})
    found = [*read(gaps), *read(gaps, redeals=3), *read(line)]
    assert [(each["game"], each.get("redeals")) for each in found] == [
        ("gaps", 0),
        ("gaps", 3),
        ("accordion", None),
    ]
    for record in found:
        assert Game.from_record(record).position == Game(record["game"], deal=3).position


def test_gaps_is_read_from_its_rows_with_dashes_for_the_gaps():
    game = Game("gaps", deal=3)
    rows = str(game).splitlines()[-4:]
    assert rows[0].split() == [(*pile, "--")[0] for pile in game.position.piles[:13]]
    [record] = read("\n".join(rows), game="gaps")
    assert Game.from_record(record).position == game.position


def test_solvitaires_hole_says_which_game_it_is():
    position = Game("black-hole", deal=3).position
    notes = []
    [record] = read(
        json.dumps({"tableau piles": position.piles, "hole": "AS"}), on_note=notes.append
    )
    assert (Game.from_record(record).position, notes[0].values) == (
        position,
        {"game": "black-hole"},
    )


def test_a_board_that_shows_two_cells_says_how_many_were_assumed():
    board = f"FC: - -\n{BOARD}"
    assumed = upcard("solve", "-", "--json", stdin=board)
    assert "shows 2 cells, and FreeCell with 4 is assumed (--cells" in assumed.stderr
    told = upcard("solve", "-", "--json", "--cells=2", stdin=board)
    assert [answers(each)[0]["verdict"] for each in (assumed, told)] == ["winnable", "unwinnable"]
    assert not told.stderr


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (BOARD, {"game": "bakers-game"}),
        (IN_PLAY, {"game": "eight-off"}),
        (DIGITS, {"game": "yukon"}),
        (DIGITS, {"passes": 3, "draw": 1}),
        (PYSOL, {"passes": 1}),
    ],
    ids=len,
)
def test_a_deal_takes_any_game_and_option_that_its_format_does_not_carry(text, told):
    [record] = read(text, **told)
    assert record | told == record


PYRAMID = [card.capitalize()[0] + card[1].lower() for card in DEAL_7["deal"]]
TRIANGLE = [" ".join(PYRAMID[n * (n - 1) // 2 :][:n]).center(24) for n in range(1, 8)]


@pytest.mark.parametrize(
    "text",
    [
        " ".join(PYRAMID),
        textwrap.fill(" ".join(PYRAMID), 40),
        "\n".join([*TRIANGLE, " ".join(PYRAMID[28:])]),
        "\n".join([*TRIANGLE, "", textwrap.fill(" ".join(PYRAMID[28:]), 36)]),
    ],
    ids=len,
)
def test_a_pyramid_deck_is_read_given_the_game(text):
    assert (
        read(f"{text}\n{text}", game="pyramid")
        == [Game("pyramid", deal=DEAL_7["deal"]).to_record()] * 2
    )
    [fault] = read(text)
    assert "give --game" in fault


def test_klondike_solvers_board_is_read_and_its_chatter_passed_over():
    talon, columns = PYSOL.removeprefix("Talon: ").split("\n", 1)
    board = "Game: 37547\nFoundations: H-0 C-0 D-0 S-0\nTalon: {}==> {} <==\n" + textwrap.indent(
        columns, ": "
    )
    assert read(board.format("", talon) + "\n\nSolved in 131 moves. Took 9 ms.") == [DEAL_7]
    [record] = read(board.format("6H JD 9C ", talon[9:]))
    assert Game.from_record(record).position == Game.from_record(DEAL_7 | {"moves": "D"}).position


@pytest.mark.parametrize(
    ("game", "name", "value", "meant"),
    [
        ("klondike", "pass", 1, "passes"),
        ("klondike", "turn", 3, "draw"),
        ("freecell", "freecells", 2, "cells"),
        ("freecell", "free_cells", 2, "cells"),
        ("spider", "num_suits", 4, "suits"),
        ("klondike", "passed", True, None),
        ("klondike", "turn", 57, None),
    ],
)
def test_an_ignored_field_is_named_with_the_one_that_was_likely_meant(game, name, value, meant):
    result = upcard("replay", "-", stdin=json.dumps({"game": game, "deal": 1, name: value}))
    said = f"upcard: the field '{name}' is ignored: did you mean '{meant}'?\n"
    assert (result.returncode, result.stderr) == (0, said if meant else "")


@pytest.mark.parametrize("suits", [2, 4])
def test_a_spider_pack_of_more_suits_names_the_option(suits):
    deck = Game("spider", suits=suits, deal=1).rules.deck
    with pytest.raises(RecordError, match=f"a pack for suits {suits}, but suits is 1"):
        Game("spider", deal=deck)


def test_a_position_with_more_cards_in_cells_than_the_game_has_is_refused():
    [fault] = read(IN_PLAY, cells=1)
    assert f"{len(POSITION['cells'])} in cells, and this game has room for 1" in fault


def rules_of(value, encoding="utf-8"):
    return rules_in_stream(BytesIO(json.dumps(value, indent=1).encode(encoding)))


RED_BLACK = {"build policy": "red-black"}
IN_SOLVITAIRES_WORDS = {
    "streets-and-alleys": {"tableau piles": {"count": 8}},
    "somerset": {
        "tableau piles": RED_BLACK | {"count": 10, "diagonal deal": True},
        "foundations": {"removable": True},
    },
    "eight-off": {
        "tableau piles": {"build policy": "same-suit", "spaces policy": "kings"},
        "cells": {"count": 8, "pre-filled": 4},
    },
    "canfield": {
        "tableau piles": RED_BLACK
        | {"count": 4, "move built group": "yes", "spaces policy": "auto-reserve-then-any"},
        "foundations": {"initial cards": "one", "base card": "random"},
        "stock": {"size": 34, "deal count": "1", "redeal": True},
        "reserve": {"size": 13, "stacked": True},
    },
    "spider": {
        "tableau piles": {
            "count": 10,
            "move built group": "yes",
            "move built group policy": "same-suit",
            "face up cards": "top",
        },
        "foundations": {"only complete pile moves": True},
        "stock": {"size": 50, "deal type": "tableau piles"},
        "two decks": True,
    },
}


@pytest.mark.parametrize("name", IN_SOLVITAIRES_WORDS)
def test_solvitaires_rules_are_the_house_rules_of_the_same_game(name):
    [wanted] = [house_rules_of(game.declared) for game in GAMES if game.name == name]
    assert rules_of(IN_SOLVITAIRES_WORDS[name], "utf-16") == wanted
    assert rules_of(wanted) == rules_of({"game": "house", "rules": wanted, "deal": 1}) == wanted


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (
            {"tableau piles": {"build policy": "no-build"}, "hole": {"present": True}},
            "'hole: present' of true",
        ),
        (
            {"tableau piles": {"move built group": "whole-pile"}},
            "'tableau piles: move built group'",
        ),
        ({"tableau piles": {"count": 4}, "reserve": {"size": 9, "stacked": True}}, "spaces policy"),
        ({"tableau piles": {"colour": 4}}, "no rule 'tableau piles: colour'"),
        ({"sequences": {"count": 4}}, "--game gaps --redeals 0"),
        ({"max rank": 8}, "'max rank' of 8"),
        ({"columns": [5, 5], "cell": 2}, "no field 'cell'"),
        ([1, 2], "rules are one JSON object"),
    ],
)
def test_a_rule_that_does_not_fit_is_named(rules, cause, tmp_path):
    (file := tmp_path / "rules.json").write_text(json.dumps(rules))
    assert_refused(upcard("autoplay", "--deals=1", "--rules", file), cause)
