"""Boards as other programs print them: none is misread, and none gives anything but an answer."""

import json
import random
from io import BytesIO

import pytest
from records.boards import IN_PLAY, IN_PLAY_RECORD
from records.test_formats import BOARD, DEAL_7, DIGITS, FREECELL_1, PYSOL, SOLVITAIRE, read
from samples import HOUSE_KINDS, KINDS, VECTORS, kind_name, play_seeded
from sweep import sample

from upcard import Game, UpcardError
from upcard.engine.catalogue import GAMES
from upcard.records.files import found_in_stream
from upcard.records.formats.shapes import is_known_by_shape

BOARDS = {path.name: path.read_text() for path in (VECTORS / "boards").iterdir()}


def position(text, **told):
    [record] = read(text, **told)
    assert isinstance(record, dict), record
    return record["game"], Game.from_record(record).position


@pytest.mark.parametrize(
    ("name", "game", "deal"),
    [("golf.txt", "golf", 500), ("tripeaks.txt", "tripeaks", 501)],
)
def test_a_board_whose_shape_is_one_games_is_that_game(name, game, deal):
    wanted = game, Game(game, deal=deal).position
    assert position(BOARDS[name]) == position(BOARDS[name], game=game) == wanted


def test_solvitaires_deal_gets_its_aces():
    wanted = "beleaguered-castle", Game("beleaguered-castle", deal=501).position
    assert position(BOARDS["no-aces.json"], game=wanted[0]) == wanted
    assert position(BOARDS["no-aces.json"]) == wanted


def test_a_board_with_marks_is_never_freecell():
    [fault] = read(BOARDS["yukon.txt"])
    assert fault.endswith("give --game: they fit yukon, russian")
    assert "marks cards as face down" in read(BOARDS["yukon.txt"], game="freecell")[0]
    assert position(BOARDS["yukon.txt"], game="yukon")[1].face_down == tuple(range(7))
    unmarked = BOARDS["yukon.txt"].replace("<", "").replace(">", "")
    assert "has 7 piles" in read(unmarked, game="freecell")[0]


def test_the_last_board_of_a_solution_is_a_won_game():
    first, won, again = read(IN_PLAY + "\n====\n\n" + BOARDS["won.txt"] + IN_PLAY)
    assert (first, Game.from_record(won).won, again) == (IN_PLAY_RECORD, True, IN_PLAY_RECORD)


def in_lines(game, mark=""):
    """As PySolFC, KPat and Freecell Solver print a game."""
    rules, now = game.rules, game.position
    lines = [f"Talon: {' '.join(now.stock)}"] if rules.stock.piles else []
    tops = [pile[-1] for pile in now.foundations if pile]
    if tops:
        by_suit = [f"{top[1]}-{top[0]}" for top in tops]
        lines.append("Foundations: " + " ".join(tops if rules.family == "clearing" else by_suit))
    if cells := [pile.cards(now) for pile in rules.piles if pile.kind == "cell"]:
        lines.append("Freecells: " + " ".join(cell[0] if cell else "-" for cell in cells))
    for pile in (pile for pile in rules.piles if pile.kind == "column"):
        cards = enumerate(pile.cards(now))
        lines.append(mark + " ".join(f"<{c}>" if n < pile.face_down(now) else c for n, c in cards))
    return "\n".join(lines) + "\n"


def in_sections(game):
    """As Solvitaire draws one."""
    rules, now = game.rules, game.position

    def section(name, piles):
        piles = [[card.replace("T", "10") for card in pile] or ["[]"] for pile in piles]
        rows = [
            [*pile, ""][min(n, len(pile))] for n in range(max(map(len, piles))) for pile in piles
        ]
        lines = ["\t".join(rows[at : at + len(piles)]) for at in range(0, len(rows), len(piles))]
        return [f"--- {name} ".ljust(25, "-"), *(line.rstrip() for line in lines)]

    def of_kind(kind):
        return [pile.cards(now) for pile in rules.piles if pile.kind == kind]

    homes = "Hole Card" if rules.family == "clearing" else "Foundations"
    lines = section(homes, [pile[-1:] for pile in now.foundations]) if now.foundations else []
    for name, kind in (("Cells", "cell"), ("Tableau Piles", "column"), ("Reserve", "reserve")):
        lines += section(name, of_kind(kind)) if of_kind(kind) else []
    if rules.stock.piles:
        lines += section("Stock | Waste", of_kind("stock") + of_kind("waste"))
    return "\n".join(["Deal:", *lines, "=" * 35, "Solution Type: solved", ""])


def assert_same_table(text, game, /, **told):
    first, second = read(text + text, **told)
    assert first == second
    assert isinstance(first, dict), first
    found, wanted = Game.from_record(first).position, game.position
    assert (first["game"], found[:4]) == (game.rules.name, wanted[:4])
    assert sorted(pile[-1:] for pile in found.foundations) == sorted(
        pile[-1:] for pile in wanted.foundations
    )


IN_LINES = [
    kind.name
    for kind in GAMES
    if is_known_by_shape(kind.declared)
    and kind.declared.columns
    and not getattr(kind.declared, "reserve", 0)
    and not Game(kind.name, deal=1).rules.draw
    and kind.name != "aces-up"
]


@pytest.mark.parametrize("name", IN_LINES)
def test_a_game_in_play_is_read_from_its_lines(name):
    for deal in sample(range(1, 21), 1):
        for moves in (0, 12, 60):
            game = play_seeded(Game(name, deal=deal), 1, moves=moves, care=name in ("golf", "fan"))
            # A blank line at the very start stands for nothing.
            for mark in ("", ": ")[in_lines(game).startswith("\n") :]:
                assert_same_table(in_lines(game, mark), game, game=name)


@pytest.mark.parametrize("name", ["golf", "black-hole"])
def test_a_lone_foundation_card_is_the_top_of_all_that_were_cleared(name):
    for deal in range(1, 14):
        game = play_seeded(Game(name, deal=deal), 1, moves=2 * deal, care=1)
        assert_same_table(in_lines(game), game)


@pytest.mark.parametrize("name", ["freecell", "golf", "black-hole", "eight-off", "forty-thieves"])
def test_solvitaires_drawing_is_read(name):
    game = play_seeded(Game(name, deal=3), 1, moves=25, care=0)
    assert_same_table(in_sections(game), game, game=name)
    assert_same_table(in_sections(game).expandtabs(), game, game=name)


WIDE = """
     9D      KS         H-5 C-A D-0 S-2
--- --- --- ---


 --  --  --  --  --  --  --  --
 JD  2D  9H      5D  7H  7C  3C
 KD  KC  9S      AD  QC  KH  5S
 4C  5C 10S      JS  2C  4D  7S
 3S 10D  4S      8H  3D  JH  7D
 6D  8S  8D      6C  JC  8C 10C
 6S  9C          QH 10H  6H  QD
                             QS
"""


def test_freecell_solvers_drawing_is_read():
    _, found = position(WIDE)
    wanted = Game.from_record(IN_PLAY_RECORD).position
    assert found.piles == (*wanted.piles[:8], (), ("9D",), (), ("KS",))
    assert found.foundations == wanted.foundations


@pytest.mark.parametrize("label", ["Column {}: ", "col {} ", "{}. ", "{}: ", "Tableau: "])
def test_columns_may_have_labels(label):
    lines = [label.format(n) + line for n, line in enumerate(BOARD.splitlines(), 1)]
    assert read("\n".join(lines * 2)) == [FREECELL_1] * 2


def test_a_stray_word_is_named_and_costs_no_other_board():
    fault, after = read(BOARD.replace("6S", "6S please") + "\n" + BOARD)
    assert ("'please' is not a card" in fault, after) == (True, FREECELL_1)


@pytest.mark.parametrize(
    "kind", [{"game": "pyramid"}, {"game": "spider", "suits": 2}, HOUSE_KINDS[0]], ids=kind_name
)
def test_a_pasted_link_is_its_record(kind):
    game = play_seeded(Game(**kind, deal=7), 1, moves=30, care=0)
    started = game.view().sample(1)
    assert read(f"{game.url()}\n{started.url()}") == [game.to_record(), started.to_record()]


def test_a_link_may_name_its_game_by_its_page_and_must_name_a_deal():
    text = "https://example.org/es/golf/?deal=7&daily=2027-01-01\nhttps://example.org/#link=CODE"
    assert read(text) == [Game("golf", deal=7).to_record(), "record 2: this link names no deal"]


NOISE = [*'\n\n\t :-<>,[]{}#"0', "??", "##", "[]", "--", "H-", "KS", "10", "null", "Talon:", "FC:"]
NOISE += ["Foundations:", "Column 99", "Game golf", "Game house, columns 2 2", "Stock 99", "%"]


def damaged(text, chance):
    pieces = text.splitlines(keepends=True) if chance.random() < 0.4 else text.split(" ")
    glue = "" if "".join(pieces) == text else " "
    for _ in range(chance.choice([1, 1, 2, 5])):
        at = chance.randrange(len(pieces) + 1)
        new = chance.choice([[], [chance.choice(NOISE)], [chance.choice(pieces or NOISE)]])
        pieces[at : at + chance.choice([0, 1, 1, 4, 99])] = new
    return glue.join(pieces)


@pytest.mark.parametrize("seed", sample(range(200), 1))
def test_a_damaged_file_gives_answers_and_named_faults_alone(seed):
    chance = random.Random(seed)
    kinds = chance.sample(KINDS + HOUSE_KINDS, 6)
    games = [play_seeded(Game(**kind, deal=seed + 1), 1, moves=20, care=0) for kind in kinds]
    texts = [*BOARDS.values(), IN_PLAY, PYSOL, SOLVITAIRE, DIGITS, WIDE, json.dumps(DEAL_7)]
    for game in games:
        texts += [str(game), game.url(), json.dumps(game.view().to_record())]
        texts += [in_lines(game), in_sections(game)]
    answered = 0
    for text in texts * 3:
        told = chance.choice([{}, chance.choice(kinds), {"game": chance.choice(GAMES).name}])
        stream = BytesIO(f"{damaged(text, chance)}\n{DIGITS[:9]}".encode())
        for found in found_in_stream(stream, told, unseen=True):
            if isinstance(found, UpcardError):
                assert str(found).startswith("record ")
            else:
                assert sorted(found.game.rules.deck) == sorted(found.game.rules.declared.pack())
                answered += bool(found.game.legal_moves())
    assert answered
