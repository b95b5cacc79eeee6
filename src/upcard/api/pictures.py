"""A table as text and as a picture. Neither shows an unseen card."""

from collections.abc import Iterator
from typing import Any

from ..engine.game.record import position_fields, written_options
from ..engine.model.cards import RED, Card
from ..engine.model.notation import UNSEEN
from ..engine.model.piles import Pile
from ..engine.model.position import Position
from ..engine.rules import Rules

_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
WIDTH, HEIGHT, _GAP = 50, 70, 8
_FACE_UP_STEP, _FACE_DOWN_STEP, _SIDE_STEP = 19, 7, 30
FELT, BACK = "#1d6b45", "#2f4f9e"

Spot = tuple[float, float, Card | None]  # None is a card's back, and "" an empty place


def label(pile: Pile) -> str:
    """Such as "Column 3"."""
    name = "foundation" if pile.is_foundation else "pile" if pile.kind == "place" else pile.kind
    return f"{name.capitalize()} {''.join(filter(str.isdigit, pile.id))}".strip()


def _shown(pile: Pile, position: Position) -> list[Card | None]:
    hidden = pile.face_down(position)
    return [None] * hidden + [
        None if card == UNSEEN else card for card in pile.cards(position)[hidden:]
    ]


def as_text(rules: Rules, seen: Position) -> str:
    """A board that the file reader takes. `seen` has "??" for each unseen card.

    Each pile has a line, from its bottom up, but rows of places keep their shape.
    """
    lines = [f"{'Game':14}{_settings(rules, seen)}"]
    spots = rules.declared.spots()
    for pile in rules.piles:
        words = _stock(rules, seen) if pile.kind == "stock" else pile.cards(seen)
        if pile.kind != "place" or (words and not spots):
            lines.append(f"{label(pile):14}{' '.join(words) or '-'}")
    places = iter([pile for pile in rules.piles if pile.kind == "place"])
    for row in spots:
        line = ""
        for x in row:
            line = line.ljust(2 * x) + "".join(next(places).cards(seen) or "--")
        lines.append(line)
    return "\n".join(lines)


def _settings(rules: Rules, seen: Position) -> str:
    """Such as "klondike, draw 3, redeals 1"."""
    options, fields = written_options(rules.type, rules.options), position_fields(rules, seen)
    # A limit on the table's redeals may be among the options.
    names = {"redeals": "redeals" if rules.draw else "redealt", "base": "base"}
    settings = options.get("rules", options) | {
        word: fields[name] for name, word in names.items() if name in fields
    }
    return ", ".join([rules.name, *(f"{name} {_word(each)}" for name, each in settings.items())])


def _word(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(str, value))
    return "unlimited" if value is None else str(value).lower()


def _stock(rules: Rules, seen: Position) -> list[str]:
    """Its count, and then the cards that have been seen, the next one first."""
    count, cards = len(seen.stock), list(seen.stock)
    while cards and cards[-1] == UNSEEN:
        cards.pop()
    order = ", in any order" if rules.redeal == "shuffle" else ""
    said = f"{count} card{'s' * (count > 1)}" + (f"{order}:" if cards else "")
    return [said, *cards] if count else []


def laid_out(rules: Rules, position: Position) -> tuple[list[Spot], float, float]:
    """With the table's width and height. The piles lie as in the page on an upright screen."""
    grid = rules.part("layout").layout(rules, "upright", stock_right=False)
    places: list[dict[str, Any]] = grid["places"]
    fans = [
        each["faceUp"] * _SIDE_STEP + each["faceDown"] * _FACE_DOWN_STEP for each in grid["columns"]
    ]
    spots, width, bottom = [], 0.0, 0.0
    for row in sorted({place["y"] for place in places}):
        top = bottom + _GAP
        for place in (each for each in places if each["y"] == row):
            left = _GAP + sum(fans[: int(place["x"])])
            for x, y, card in _pile(rules.pile_named[place["pile"]], position, place, left):
                spots.append((x, top + y, card))
                width, bottom = max(width, x + WIDTH), max(bottom, top + y + HEIGHT)
    return spots, width + _GAP, bottom + _GAP


def _pile(pile: Pile, position: Position, place: dict[str, Any], left: int) -> Iterator[Spot]:
    x = left + (place["x"] + place.get("right", 0)) * (WIDTH + _GAP)
    y, fan = place.get("down", 0) * HEIGHT, place.get("fan")
    cards = _shown(pile, position)
    if not cards and pile.kind != "place":
        yield x, y, ""
    for card in cards if fan and pile.kind != "waste" else cards[-1:]:
        yield x, y, card
        if fan == "down":
            y += _FACE_UP_STEP if card else _FACE_DOWN_STEP
        else:
            x += _SIDE_STEP if card else _FACE_DOWN_STEP


def colour_of(card: Card) -> str:
    return "#c21f2c" if RED[card] else "#111"


def as_svg(rules: Rules, position: Position) -> str:
    spots, width, height = laid_out(rules, position)
    shapes = [f'<g transform="translate({x:g} {y:g})">{_shape(card)}</g>' for x, y, card in spots]
    size = f'width="{width:g}" height="{height:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="15">'
        f'<rect {size} rx="8" fill="{FELT}"/>{"".join(shapes)}</svg>'
    )


def _shape(card: Card | None) -> str:
    if card is None:
        return _rectangle(BACK, "#fff")
    return _face(card) if card else _rectangle("none", "#6aa98a")


def _rectangle(fill: str, edge: str) -> str:
    return f'<rect width="{WIDTH}" height="{HEIGHT}" rx="5" fill="{fill}" stroke="{edge}"/>'


def _face(card: Card) -> str:
    colour, rank, suit = colour_of(card), card[0].replace("T", "10"), _SYMBOLS[card[1]]
    return (
        f'{_rectangle("#fff", "#777")}<text x="3" y="15" fill="{colour}">{rank}{suit}</text>'
        f'<text x="{WIDTH // 2}" y="56" font-size="32" text-anchor="middle" fill="{colour}">'
        f"{suit}</text>"
    )
