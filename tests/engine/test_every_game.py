"""What holds under every declaration, and under random ones, however well or badly it is played."""

import json
import random
import re
from collections import Counter

import pytest
from samples import HOUSE_KINDS, KINDS, ROOT, kind_name, play_seeded, with_unseen_cards_swapped
from sweep import sample

from upcard import Game, IllegalMoveError
from upcard.engine.game.finish import finish
from upcard.engine.game.hints import hint
from upcard.engine.game.record import position_fields
from upcard.engine.game.stuck import is_stuck
from upcard.engine.model.deals import LAST_DEAL
from upcard.engine.model.piles import OPEN_STOCK
from upcard.engine.page.page_game import PageGame

PAGE_TYPES = (ROOT / "web/src/engine/view.ts").read_text(encoding="utf-8")


@pytest.fixture(scope="module", params=sample(KINDS + HOUSE_KINDS, 30, seed=6), ids=kind_name)
def kind(request):
    return request.param


@pytest.fixture(scope="module")
def played(kind):
    """A careless game from a deal number, and a careful one from a deck."""
    chance = random.Random(kind_name(kind))
    pack = Game(**kind, deal=1).rules.deck
    return [
        play_seeded(Game(**kind, deal=chance.randint(1, LAST_DEAL)), 1, moves=40, care=0),
        play_seeded(Game(**kind, deal=chance.sample(pack, len(pack))), 2, moves=60, care=0.9),
    ]


@pytest.fixture
def games(played):
    return [game.copy() for game in played]


def every_move(game):
    """Each card to each place and each partner, as the game would write it."""
    rules, position, cards = game.rules, game.position, sorted(set(game.rules.deck))
    names = cards
    if rules.sources[1:]:
        held = [(pile.written, card) for pile in rules.piles for card in pile.cards(position)]
        names = [f"{pile}:{card}{lower}" for pile, card in held for lower in ("", "'")]
    places = {pile.written for pile in rules.piles}
    written = {f"{name}-{place}" for name in names for place in places}
    if "+" in rules.places:
        written |= {rules.spelt_out(position, f"{a}+{b}") for a in cards for b in cards}
    return [move for move in ["D", *sorted(written)] if rules.is_move(move)]


def test_the_table_holds_the_whole_pack(games):
    for game in games:
        for position in game.positions:
            piles = (position.stock, position.waste, *position.piles, *position.foundations)
            assert sorted(sum(piles, ())) == sorted(game.rules.deck)
            for pile in game.rules.piles:
                shown = len(pile.cards(position)) - pile.face_down(position)
                assert game.rules.movable(position, pile) <= shown


def test_a_move_is_accepted_if_and_only_if_it_is_listed(games):
    for game in games:
        before, accepted = (game.position, game.made), []
        for move in every_move(game):
            try:
                game.play(move)
            except IllegalMoveError:
                pass
            else:
                accepted.append(move)
                game.undo()
            assert (game.position, game.made) == before
        assert sorted(accepted) == sorted(game.legal_moves())


def test_undo_and_redo_are_exact(games):
    for game in games:
        record, positions = game.to_record(), game.positions
        for position in reversed(positions[:-1]):
            assert game.undo()
            assert game.position == position
        assert not game.undo()
        for position in positions[1:]:
            assert game.redo()
            assert game.position == position
        assert not game.redo()
        assert game.to_record() == record

        # Also when the moves are made anew: an undone redeal must shuffle the same way again.
        game.seek(0)
        for move in record["moves"]:
            game.play(move)
            assert not game.redo()
        assert game.positions == positions


def test_a_record_round_trips(games):
    for game in games:
        copy = Game.from_record(json.loads(json.dumps(game.to_record())))
        assert (copy.positions, copy.to_record()) == (game.positions, game.to_record())


def test_a_game_that_starts_from_a_position_has_the_same_moves(kind, games):
    for game in games if games[0].rules.declared.starts_anywhere else []:
        fields = position_fields(game.rules, game.position)
        started = Game.from_record(Game(**kind, deal=fields).to_record())
        assert position_fields(started.rules, started.position) == fields
        assert set(started.legal_moves()) - {"D"} == set(game.legal_moves()) - {"D"}


def test_the_view_names_exactly_the_face_up_cards(games):
    for page in map(PageGame, games):
        for made, position in list(enumerate(page.game.positions))[::3]:
            # The card that a gap wants is named too, and it lies face up elsewhere.
            shown = page.table_at(made)["piles"]
            piles = json.dumps([(*pile[:-1], pile[-1] | {"wants": None}) for pile in shown])
            columns = zip(position.piles, position.face_down, strict=True)
            seen = sum([position.waste, *(pile[n:] for pile, n in columns)], ())
            seen += sum(position.foundations, ())
            seen += position.stock[:1] if OPEN_STOCK in page.game.rules.piles else ()
            assert Counter(re.findall(r"[A2-9TJQK][CDHS]", piles)) == Counter(seen)


def test_a_card_keeps_its_identity_until_it_is_shuffled(games):
    page = PageGame(games[1])
    rules, faces = page.game.rules, {}
    for made, position in enumerate(page.game.positions):
        if rules.redeal == "shuffle" and made and page.describe(made - 1)["kind"] == "redeal":
            faces = {}
        ids = [pile[3] for pile in page.table_at(made)["piles"]]
        assert sorted(sum(ids, ())) == list(range(len(rules.deck)))
        for pile, identities in zip(rules.piles, ids, strict=True):
            for identity, card in zip(identities, pile.cards(position), strict=True):
                assert faces.setdefault(identity, card) == card


def test_every_tap_and_drop_is_a_listed_move_or_is_refused_with_a_known_code(games):
    page = PageGame(games[0])
    page.seek(page.game.made // 2)
    table, piles = page.table_at(page.game.made), page.game.rules.piles
    # Any foundation counts unless moves name them, and a tap may be the first of a pair's two.
    spot = {pile.id: pile.written if pile.is_foundation else pile.id for pile in piles}
    spot[None] = None
    listed = {(source, count, spot[to]) for _, source, count, to, *_ in table["moves"]}
    listed |= {(source, count, None) for _, source, count, _, *tap in table["moves"] if any(tap)}
    for source, _, _, ids, *_ in table["piles"]:
        for count in [0] if source == "stock" else range(1, len(ids) + 1):
            for target in [None] if source == "stock" else spot:
                refusal = page.refusal(source, count, target)
                assert (refusal is None) == ((source, count, spot[target]) in listed)
                assert refusal is None or f'"{refusal["code"]}"' in PAGE_TYPES


def test_a_described_move_accounts_for_every_pile(games):
    for page in map(PageGame, games):
        piles, positions = page.game.rules.piles, page.game.positions
        sizes = {pile.id: len(pile.cards(positions[0])) for pile in piles}
        for index, position in enumerate(positions[1:]):
            for transfer in page.describe(index)["transfers"]:
                sizes[transfer["from"]] -= transfer["count"]
                sizes[transfer["to"]] += transfer["count"]
            assert sizes == {pile.id: len(pile.cards(position)) for pile in piles}


def test_a_moves_transfers_put_every_card_where_the_move_does(games):
    for game in games:
        for before, move, after in zip(
            game.positions, game.moves, game.positions[1:], strict=False
        ):
            shifted = before
            for transfer in game.rules.transfers(before, move):
                shifted = transfer.made(shifted)
            assert (shifted.piles, shifted.foundations) == (after.piles, after.foundations)


def test_taps_are_legal_and_send_up_whatever_can_go(games):
    for game in games:
        for position in game.positions[::-3]:
            legal, taps = game.rules.legal_moves(position), game.rules.taps(position)
            ups = {move.partition("-")[0] for move in legal if "-F" in move}
            assert all("-F" in taps[card] for card in ups)
            assert set(taps.values()) <= set(legal)


def test_no_help_changes_when_unseen_cards_are_swapped(games):
    chance = random.Random(1)
    for game in games:
        for position in game.positions[::-15]:
            other = with_unseen_cards_swapped(game.rules, position, chance)
            assert hint(game.rules, other) == hint(game.rules, position)
            assert is_stuck(game.rules, other) == is_stuck(game.rules, position)
            assert bool(finish(game.rules, other)) == bool(finish(game.rules, position))


def test_following_hints_ends_and_a_finish_on_the_way_wins(games):
    game, tables = games[0], Counter()
    while not (ending := game.finish()) and (move := game.hint()):
        game.play(move)
        tables[game.position] += 1
        assert game.made < 3000
    assert set(tables.values()) <= {1}
    for move in ending or []:
        game.play(move)
    assert game.won or not (
        ending or any("-F" in move and move[0] != "F" for move in game.legal_moves())
    )
