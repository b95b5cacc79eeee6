"""Seeded random house rules, each with a position small enough to search without any pruning."""

import random

from upcard import Game
from upcard.engine.model.cards import RANKS, SUITS


def _rules(rng):
    foundations = rng.choice(["empty", "empty", "base", "runs"])
    return {
        "packs": rng.choice([1, 1, 2]),
        "columns": [1] * rng.choice([2, 3, 3, 4, 5]),
        "build": rng.choice(["alternate", "colour", "suit", "any"]),
        "lift": rng.choice(["one", "sequence", "suit", "any"]),
        "space": rng.choice(["any", "king", "none"]),
        "cells": rng.choice([0, 0, 0, 1, 2]),
        "reserve": rng.choice([0, 0, 3]),
        "open_reserve": rng.random() < 0.4,
        "foundations": foundations,
        "back": foundations != "runs" and rng.random() < 0.4,
        "stock": rng.choice(["waste", "columns"]),
        "draw": rng.choice([1, 2, 3]),
        "passes": rng.choice([1, 2, 3, None]),
    }


def _homes(rng, rules):
    """The foundations, and the cards that are still out."""
    base = rng.randrange(13) if rules["foundations"] == "base" else 0
    ranks = RANKS[base:] + RANKS[:base]
    suits = [[rank + suit for rank in ranks] for suit in SUITS * rules["packs"]]
    rng.shuffle(suits)
    out = [13] + [0] * (len(suits) - 1)
    if rules["foundations"] != "runs":
        out = [0] * len(suits)
        odds = [rng.random() for _ in suits]
        for index in rng.choices(range(len(suits)), odds, k=rng.randint(9, 17)):
            out[index] = min(out[index] + 1, 13 if index else 12)
    homes = [cards[: 13 - left] for cards, left in zip(suits, out, strict=True) if left < 13]
    return homes, [card for cards, n in zip(suits, out, strict=True) for card in cards[13 - n :]]


def _redealt(rng, rules):
    """The same rules with a redeal of the table, which needs every card dealt face up."""
    if rules["foundations"] == "runs":
        rules["foundations"] = "empty"
    gather, count = rng.choice(["order", "order", "shuffle"]), len(rules["columns"])
    size = 52 * rules["packs"] - rules["reserve"] - (rules["foundations"] == "base")
    first = [rng.choice([2, 3, 4]) for _ in range(count - 1)]
    return rules | {
        "columns": [*first, size - sum(first)],
        "open_reserve": True,
        "gather": gather,
        "redeals": rng.choice([1, 2, None if gather == "order" else 1]),
    }


def small_game(seed, gathers=False, **fields):
    rng = random.Random(seed)
    rules = _redealt(rng, _rules(rng)) if gathers else _rules(rng) | fields
    homes, cards = _homes(rng, rules)
    # Cards that are partly in order make games that are nearly won or nearly lost.
    disorder = rng.choice([3, 8, 100])
    cards = [
        card for _, card in sorted((n + rng.gauss(0, disorder), c) for n, c in enumerate(cards))
    ]
    cells = [cards.pop(rng.randrange(len(cards))) for _ in range(rng.randint(0, rules["cells"]))]
    reserve = [cards.pop(rng.randrange(len(cards))) for _ in range(rules["reserve"])]
    in_stock = 0 if gathers else rng.choice([0, 0, 2, 4])
    stock = [cards.pop(rng.randrange(len(cards))) for _ in range(in_stock)]
    turned = rng.randint(0, len(stock)) if rules["stock"] == "waste" else 0
    piles = [[] for _ in rules["columns"]]
    for card in reversed(cards):
        rng.choice(piles).append(card)
    hides = rng.random() < 0.5 and not gathers
    deal = {
        "piles": piles,
        "face_down": [rng.randrange(len(pile)) if pile and hides else 0 for pile in piles],
        "stock": stock[turned:],
        "waste": stock[:turned],
        "foundations": homes,
        "cells": cells,
        "reserve": reserve,
    }
    return Game.from_record({"game": "house", "rules": rules, "deal": deal})
