"""What several groups of tests share: the vectors, every kind of game, and seeded play."""

import json
import random
from pathlib import Path

from upcard import Game, RecordError
from upcard.engine.catalogue import GAMES
from upcard.engine.families.columns.house import CHOICES

ROOT = Path(__file__).parent.parent
VECTORS = ROOT / "tests" / "vectors"

# A newly registered game joins every test that uses this.
KINDS = [
    {"game": game.name} | {name: value for name, value in options.items() if value is not None}
    for game in GAMES
    for options in game.variants()
]


def random_rules(chance):
    """House rules that can be dealt, of any size and with any mix of choices."""
    while True:
        columns = [chance.randint(1, 7) for _ in range(chance.randint(2, 12))]
        rules = {
            name: chance.choice(values) for name, values in CHOICES.items() if chance.random() < 0.6
        }
        hidden = [chance.randrange(size) for size in columns] if chance.random() < 0.5 else None
        try:
            game = Game("house", deal=1, rules=rules | {"columns": columns, "face_down": hidden})
        except RecordError:
            continue
        return game.to_record()["rules"]


HOUSE_KINDS = [{"game": "house", "rules": random_rules(random.Random(n))} for n in range(12)]
# A redeal of the table needs every card dealt, which random rules hardly ever have.
HOUSE_KINDS += [
    {"game": "house", "rules": rules}
    for rules in (
        {"packs": 2, "columns": [8] * 13, "cells": 1, "gather": "shuffle"},
        {"columns": [4] * 12, "reserve": 3, "open_reserve": True, "foundations": "base"}
        | {"back": True, "space": "king", "gather": "order", "redeals": 2},
        {"columns": [5] * 10, "cells": 2, "filled": 2, "gather": "order", "redeals": None},
    )
]


def kind_name(kind):
    if kind in HOUSE_KINDS:
        return f"house-{HOUSE_KINDS.index(kind)}"
    return "-".join(str(value) for value in kind.values())


def vectors(name):
    lines = (VECTORS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def vectors_of_every_game(name):
    """Those of `name`.jsonl, and of each file such as `name`-freecell.jsonl."""
    return [each for path in sorted(VECTORS.glob(f"{name}*.jsonl")) for each in vectors(path.stem)]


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
    """The same position as far as the player can tell."""
    shown = position.stock[: len(position.stock) - rules.piles[0].face_down(position)]
    stock = list(position.stock[len(shown) :])
    if rules.redeal == "shuffle":
        chance.shuffle(stock)  # its cards may have been seen, but not in this order
    piles = list(zip(position.piles, position.face_down, strict=True))
    unseen = [card for pile, hidden in piles for card in pile[:hidden]]
    unseen += [] if position.redeals else stock
    chance.shuffle(unseen)
    return position._replace(
        stock=shown + tuple(stock if position.redeals else [unseen.pop() for _ in stock]),
        piles=tuple((*[unseen.pop() for _ in range(n)], *pile[n:]) for pile, n in piles),
    )
