"""Other solvers' formats, read as the commands read a file."""

import json
import textwrap
from io import BytesIO

import pytest
from samples import VECTORS

from upcard import Game
from upcard.engine.model.deals import numbered_deck
from upcard.records.files import games_in_stream
from upcard.records.python_json import decode
from upcard.records.reading import read_text

DIGITS = (VECTORS / "deal-7.klondike-solver.txt").read_text().strip()
SOLVITAIRE = (VECTORS / "deal-7.solvitaire.json").read_text().strip()
PYSOL = (VECTORS / "deal-7.pysol.txt").read_text().strip()
FIELDS = json.loads(SOLVITAIRE)
PILES, STOCK = FIELDS["tableau piles"], FIELDS["stock"]
DEAL_7 = Game(deal=numbered_deck(7), draw=3).to_record()


def read(text, encoding="utf-8", **told):
    found = games_in_stream(BytesIO(text.encode(encoding)), **told)
    return [game.to_record() if not isinstance(game, Exception) else str(game) for game in found]


def changed(**fields):
    return json.dumps(FIELDS | {name.replace("_", " "): value for name, value in fields.items()})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    "text",
    [
        DIGITS,
        f'# deal 7\r\n\r\n  "{DIGITS}" \r\n',
        ", ".join(textwrap.wrap(DIGITS, 3)),
        textwrap.fill(DIGITS, 72),
        textwrap.fill(DIGITS, 3),
        SOLVITAIRE,
        json.dumps(FIELDS, indent=2).upper().replace("\n", "\r\n"),
        textwrap.fill(DIGITS, 72).replace("\n", "\n\n"),
        f"{DIGITS[:84]}\n\n{textwrap.fill(DIGITS[84:], 36)}",
        PYSOL,
        PYSOL.lower().replace("<", "").replace(">", ",").replace("\n", "\r\n\r\n: "),
    ],
    ids=lambda text: text[:9] + str(len(text)),
)
def test_each_form_gives_exactly_deal_7_at_draw_3(text, encoding):
    assert read(text, encoding) == [DEAL_7]


def test_the_draw_given_goes_to_deals_without_one_and_overrules_no_record():
    text = f'{DIGITS}\n{SOLVITAIRE}\n{{"game": "osmosis", "deal": 7}}'
    fault = "record 3: its draw is 3, but --draw is 1"
    assert read(text, draw=1) == [DEAL_7 | {"draw": 1}] * 2 + [fault]
    assert read('{"game": "golf", "deal": 1}', game="peek") == [
        "record 1: its game is golf, but --game is peek"
    ]


@pytest.mark.parametrize(
    ("width", "between"), [(72, "\n\n"), (78, "\n\n"), (3, "\n\n"), (72, "\n")]
)
@pytest.mark.parametrize("faulty", [DIGITS[3:], DIGITS[:100], DIGITS + "051"], ids=len)
def test_a_faulty_wrapped_deal_costs_none_of_those_after_it(faulty, width, between):
    deals = [textwrap.fill(digits, width) for digits in [faulty] + [DIGITS] * 3]
    *others, one, two, three = read(between.join(deals))
    assert [one, two, three] == [DEAL_7] * 3
    assert any(isinstance(other, str) for other in others)


@pytest.mark.parametrize("deal", [DIGITS, PYSOL, SOLVITAIRE], ids=len)
def test_a_deal_is_answered_before_the_next_is_read(deal):
    pieces = iter([deal + "\n", "later"])
    assert next(read_text(pieces, decode)).game.to_record() == DEAL_7
    assert list(pieces) == ["later"]


FAULTS = {
    "missing: QC": DIGITS[:-3],
    "doubled: 5C; missing: QC": DIGITS[:-3] + "051",
    "has 20 cards, not 52": DIGITS[:60],
    "156 digits, three a card, not 155": DIGITS[1:],
    "card 2 is '141'": "042141" + DIGITS[6:],
    "card 1 is '040'": "040" + DIGITS[3:],
    "'7' is no record": "7",
    "missing: 4D": changed(tableau_piles=[[], *PILES[1:]]),
    "doubled: 4D; missing: QC": changed(stock=["4d", *STOCK[1:]]),
    "'ZZ' is not a card": changed(stock=["ZZ", *STOCK[1:]]),
    "tableau piles must be a list": changed(tableau_piles=7),
    "a tableau pile must be a list": changed(tableau_piles=[None]),
    "'14S' is not a card": changed(stock=["14S", *STOCK[1:]]),
    "'4X' is not a card": PYSOL.replace("4D", "4X"),
    "51 cards, not 52; missing: 6D": PYSOL.replace(" 6D", ""),
    "needs its line 'Talon:'": PYSOL.partition("\n")[2],
    "column 1 has face-up cards out of order": PYSOL.replace("4D\n<5C> 6D", "4D 6D\n5C"),
    "stock is missing": json.dumps({"tableau piles": PILES}),
    "doubled: AC": changed(foundation=[["AC"], [], [], []]),
    "and 'sequences'": changed(sequences=[["AC"]]),
    "1 card is unseen": changed(tableau_piles=[PILES[0], ["##", "6D"], *PILES[2:]]),
    "give them to --rules": json.dumps({"tableau piles": {"count": 7}}),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named_and_costs_no_other_deal(cause):
    fault, after = read(f"{FAULTS[cause]}\n{DIGITS}")
    assert fault.startswith("record 1: ")
    assert cause in fault
    assert after == DEAL_7


FREECELL_1 = Game("freecell", deal=list(Game("freecell", deal=1).rules.deck)).to_record()
COLUMNS = [FREECELL_1["deal"][column::8] for column in range(8)]
BOARD = "\n".join(" ".join(column) for column in COLUMNS)
ROWS = textwrap.fill(" ".join(FREECELL_1["deal"]), 23)
LABELLED = "Foundations: H-0 C-0 D-0 S-0 \nFreecells:        \n" + textwrap.indent(BOARD, ": ")


def freecell_json(**fields):
    return json.dumps({"tableau piles": COLUMNS} | fields)


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        BOARD.replace("T", "10").lower().replace("\n", " \r\n\r\n"),
        LABELLED,
        f"FC: - - - -\nFounds:\n{BOARD}",
        textwrap.indent(ROWS, ": "),
        f"      H-0 C-0 D-0 S-0\n--- --- --- ---\n\n{' -- ' * 8}\n{textwrap.indent(ROWS, ' ')}",
        freecell_json(),
        freecell_json(cells=[], stock=[], foundations=[[], [], [], []], game="FreeCell"),
    ],
    ids=lambda text: text[:9] + str(len(text)),
)
def test_each_form_of_a_freecell_board_gives_its_deal_and_assumes_no_draw(text):
    notes = []
    assert read(f"{text}\n{text}", on_note=notes.append) == [FREECELL_1] * 2
    shows_four = "- - - -" in text or "--- ---" in text
    assert [note.code for note in notes] == ([] if shows_four else ["assumed_cells"])


@pytest.mark.parametrize("cells", [2, ["", ""]])
def test_solvitaires_cells_are_counted(cells):
    assert read(freecell_json(cells=cells)) == [FREECELL_1 | {"cells": 2}]


FREECELL_FAULTS = {
    "51 cards, not 52; missing: 6S": BOARD.replace(" 6S", ""),
    "46 cards, not 52": BOARD.rpartition("\n")[0],
    "doubled: 6D; missing: 6S": BOARD.replace("6S", "6D"),
    "'6X' is not a card": LABELLED.replace("6S", "6X"),
    "doubled: AD": LABELLED.replace("D-0", "D-A"),
    "doubled: 6S": freecell_json(cells=["6S"]),
    "cells must be": freecell_json(cells=9),
}


@pytest.mark.parametrize("cause", FREECELL_FAULTS)
def test_a_freecell_boards_fault_is_named_and_costs_no_other_board(cause):
    fault, after = read(f"{FREECELL_FAULTS[cause]}\n\n{BOARD}")
    assert cause in fault
    assert after == FREECELL_1
