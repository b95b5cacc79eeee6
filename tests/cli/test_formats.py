"""Other solvers' formats, read as the commands read a file."""

import json
import textwrap
from io import BytesIO

import pytest
from samples import VECTORS

from upcard import Game
from upcard.engine.deals import numbered_deck
from upcard.files import games_in_stream
from upcard.formats import games_in_any_format

DIGITS = (VECTORS / "deal-7.klondike-solver.txt").read_text().strip()
SOLVITAIRE = (VECTORS / "deal-7.solvitaire.json").read_text().strip()
FIELDS = json.loads(SOLVITAIRE)
PILES, STOCK = FIELDS["tableau piles"], FIELDS["stock"]
DEAL_7 = Game(deal=numbered_deck(7), draw=3).to_record()


def read(text, encoding="utf-8", **told):
    found = games_in_stream(BytesIO(text.encode(encoding)), **told)
    return [game.to_record() if isinstance(game, Game) else str(game) for game in found]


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
    ],
    ids=["digits", "quoted", "spaced", "wrapped", "a card a line", "solvitaire", "indented"],
)
def test_each_form_gives_exactly_deal_7_at_draw_3(text, encoding):
    assert read(text, encoding) == [DEAL_7]


def test_the_draw_given_goes_to_deals_without_one_and_overrules_no_record():
    text = f'{DIGITS}\n{SOLVITAIRE}\n{{"game": "osmosis", "deal": 7}}'
    fault = "record 3: its draw is 3, but --draw is 1"
    assert read(text, draw=1) == [DEAL_7 | {"draw": 1}] * 2 + [fault]
    assert read(DIGITS, game="peek") == ["record 1: its game is klondike, but --game is peek"]


def test_a_line_of_digits_is_answered_before_the_next_is_read():
    pieces = iter([DIGITS + "\n", "later"])
    assert next(games_in_any_format(pieces, game=None, draw=None)).to_record() == DEAL_7
    assert list(pieces) == ["later"]


FAULTS = {
    "missing: QC": DIGITS[:-3],
    "doubled: 5C; missing: QC": DIGITS[:-3] + "051",
    "has 20 cards, not 52": DIGITS[:60],
    "156 digits, three a card, not 155": DIGITS[1:],
    "card 2 is '141'": "042141" + DIGITS[6:],
    "card 1 is '040'": "040" + DIGITS[3:],
    "in braces, not '7'": "7",
    "missing: 4D": changed(tableau_piles=[[], *PILES[1:]]),
    "doubled: 4D; missing: QC": changed(stock=["4d", *STOCK[1:]]),
    "'ZZ' is not a card": changed(stock=["ZZ", *STOCK[1:]]),
    "not 7 6 5 4 3 2 1": changed(tableau_piles=PILES[::-1]),
    "tableau piles must be a list": changed(tableau_piles=7),
    "a tableau pile must be a list": changed(tableau_piles=[None]),
    "stock is missing": json.dumps({"tableau piles": PILES}),
    "waste must be empty": changed(stock=STOCK[:-1], waste=STOCK[-1:]),
    "foundation must be empty": changed(foundation=[["AC"], [], [], []]),
    "not Klondike": changed(reserve=["AC"]),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named_and_costs_no_other_deal(cause):
    fault, after = read(f"{FAULTS[cause]}\n{DIGITS}")
    assert fault.startswith("record 1: ")
    assert cause in fault
    assert after == DEAL_7
