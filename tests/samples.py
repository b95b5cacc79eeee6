"""What several groups of tests share: the vectors, every kind of game, and seeded play."""

import json
import random
from pathlib import Path

from upcard import Game
from upcard.engine.games import GAMES

ROOT = Path(__file__).parent.parent
VECTORS = ROOT / "tests" / "vectors"

# A newly registered game joins every test that uses this.
KINDS = [
    {"game": rules.name, "draw": draw, "redeal": redeal}
    for rules in GAMES
    for draw in rules.draws
    for redeal in rules.redeals
]


def kind_name(kind):
    return "-".join(str(value) for value in kind.values())


def vectors(name):
    lines = (VECTORS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def play_seeded(game: Game, seed: int, *, moves: int, care: float) -> Game:
    """Plays on: a hint with probability `care`, which gets deep into a game, or else any move."""
    chance = random.Random(seed)
    for _ in range(moves):
        legal = sorted(game.legal_moves())
        if not legal:
            break
        game.play((chance.random() < care and game.hint()) or chance.choice(legal))
    return game


def with_unseen_cards_swapped(rules, position, chance):
    stock = list(position.stock)
    if rules.redeal == "shuffle":
        chance.shuffle(stock)
    piles = list(zip(position.piles, position.face_down, strict=True))
    unseen = [card for pile, hidden in piles for card in pile[:hidden]]
    unseen += [] if position.redeals else stock
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    return position._replace(
        stock=tuple(swap.get(card, card) for card in stock),
        piles=tuple(tuple(swap.get(card, card) for card in pile) for pile in position.piles),
    )
