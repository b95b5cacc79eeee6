"""A game that the player copies in card by card, with "??" for those that they cannot see."""

from ..game import Game
from ..game.record import position_record
from ..game.unseen import Seen, is_mark, named
from ..model.cards import Card
from ..model.move import DRAW, MoveText
from ..model.notation import UNSEEN
from ..model.piles import Pile
from ..model.position import Position
from ..rules import Rules

__all__ = ["as_entered", "entered", "foreseeable", "form", "named", "table"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FIELDS = {"column": "piles", "place": "piles", "cell": "cells"}


def form(record: object) -> dict[str, object]:
    """The piles to fill, as a deal has them. `most` is None where a pile has no limit."""
    game = Game.from_record(record)
    rules, position = game.rules, game.position
    entry = rules.part("entry")
    piles = [
        dict(
            _where(rules, pile),
            dealt=1 if pile.kind == "place" else len(pile.cards(position)),
            faceDown=pile.face_down(position),
            most=entry.room(rules.declared, pile),
        )
        # The talon comes last, since a player copies what lies open first.
        for pile in sorted(rules.piles, key=lambda pile: _place(rules, pile))
        if not pile.is_foundation and (pile.kind != "stock" or rules.declared.in_stock())
    ]
    redeals = rules.stock.most_redeals
    mark, given = entry.foundation_marks(rules.declared)
    if mark:
        piles.append(
            {"id": mark, "kind": "mark", "dealt": int(not given), "faceDown": 0, "most": 1}
        )
    return {
        "pack": rules.declared.pack(),
        "piles": piles,
        "given": given,
        "homes": entry.homes_to_name(rules),
        "suitless": entry.is_suitless(rules.declared),
        "passes": None if redeals is None else redeals + 1,
    }


def _where(rules: Rules, pile: Pile) -> dict[str, object]:
    """A place has a spot: its row, and how many half cards it lies from the left."""
    where: dict[str, object] = {"id": pile.id, "kind": pile.kind}
    if pile.kind == "place":
        where["spot"] = rules.part("entry").spot(rules.declared, pile.index)
    return where


def _place(rules: Rules, pile: Pile) -> int:
    later = {"column": 0, "place": 0, "stock": 3, "waste": 2}.get(pile.kind, 1)
    return later * len(rules.piles) + rules.piles.index(pile)


def entered(
    record: "dict[str, Any]",
    cards: dict[str, list[Card]],
    face_down: dict[str, int],
    redeals: int = 0,
) -> dict[str, object]:
    """The `record` with these piles, or else the cards that are `missing` or how many are `short`.

    Cards that are left out are on the foundations. But where the foundations' top cards are given,
    as the pile "homes", they are the unseen rest of the stock.
    """
    rules = Game.from_record(record).rules
    pack = rules.declared.pack()
    entry, rest = rules.part("entry"), list(pack)
    mark, given = entry.foundation_marks(rules.declared)
    if hasattr(entry, "as_laid"):
        cards = entry.as_laid(rules.declared, cards)
    lying = [card for name, pile in cards.items() if name not in (mark, "homes") for card in pile]
    for card in lying:
        if card != UNSEEN:
            rest.remove(card)
    marked = cards.get(mark) or [card for card in given if card in rest]
    first = marked[0] if marked else None
    if mark and not first:
        return {"short": 1}
    stock = cards.get("stock", [])
    stock = [card for card in stock if card != UNSEEN] + [UNSEEN] * stock.count(UNSEEN)
    if "homes" in cards:
        homes = entry.foundations_under(rules.declared, cards["homes"], first, rest)
        unseen = len(pack) - len(lying) - sum(map(len, homes))
        stock += [UNSEEN] * unseen
        short = entry.beyond_the_stock(rules.declared, len(stock))
        if short and unseen > 0:
            return {"short": short}
    elif UNSEEN in lying and "foundation" in rules.declared.heaps():
        homes = [[UNSEEN] * (len(pack) - len(lying) - len(marked)) + marked]
    else:
        on_foundations = marked + given if UNSEEN in lying else rest
        homes, missing = entry.foundations(rules.declared, on_foundations, first)
        if missing and UNSEEN not in lying:
            return {"missing": missing}
    start = _start(rules, dict(cards, stock=stock), face_down, homes)
    seen = Seen(dict(record, version=4, deal=dict(start, redeals=redeals)))
    return {
        "record": seen.to_record(),
        "unseen": len(seen.left),
        "home": sum(map(len, homes)),
        "stock": len(stock),
    }


def table(record: object, seed: int = 0) -> dict[str, object]:
    """A record's table as far as it is known, and what the page needs to ask about it."""
    seen = Seen(record, seed)
    rules, marks = seen.game.rules, seen.marks
    buried = marks.waste + (marks.stock if marks.redeals else ())
    buried += sum(marks.foundations, ())  # which cards have gone decides which are to come
    return {
        "piles": [
            dict(
                _where(rules, pile),
                cards=[UNSEEN if is_mark(card) else card for card in pile.cards(marks)],
                faceDown=pile.face_down(marks),
            )
            for pile in rules.piles
        ],
        "record": seen.to_record(),
        "filled": seen.game.to_record(),
        "left": seen.left,
        "asked": [
            {"slot": slot, "pile": pile.id, "count": count, "needed": needed}
            for slot, pile, count, needed in seen.asked
        ],
        # The hints take these for cards that the player has seen.
        "guessed": any(is_mark(card) for card in buried),
    }


def foreseeable(record: object, plan: list[MoveText]) -> int:
    """How many moves of a plan can be made before an unseen card shows."""
    seen = Seen(record)
    game, marks = seen.game, seen.marks
    for number, move in enumerate(plan, 1):
        if move == DRAW and game.rules.shuffles_ahead(game.position):
            return number
        for transfer in game.rules.transfers(game.position, move):
            marks = transfer.made(marks)
        game.play(move)
        stock, waste, piles, _, homes, redeals = marks
        marks = Position(stock, waste, piles, game.position.face_down, homes, redeals)
        for pile in game.rules.piles:
            shown = pile.cards(marks)[pile.face_down(marks) :]
            shown = shown[-1:] if pile.kind in ("waste", "place") or pile.is_foundation else shown
            discarded = pile.cards(seen.marks) if pile.is_foundation else ()
            if any(is_mark(card) and card not in discarded for card in shown):
                return number
    return len(plan)


def as_entered(record: "dict[str, Any]") -> dict[str, object]:
    """The position that a record ends in, as a record of its own."""
    game = Game.from_record(record)
    return Game.from_record(position_record(game.rules, game.position)).to_record()


def _start(
    rules: Rules, cards: dict[str, list[Card]], down: dict[str, int], homes: list[list[Card]]
) -> dict[str, list[object]]:
    start: dict[str, list[object]] = {"foundations": list(homes)}
    for pile in rules.piles:
        if pile.is_foundation:
            continue
        held = cards.get(pile.id, [])
        field = start.setdefault(_FIELDS.get(pile.kind, pile.kind), [])
        if pile.kind == "cell":
            field.append(held[0] if held else None)
        elif pile.kind in _FIELDS:
            field.append(held)
            start.setdefault("face_down", []).append(down.get(pile.id, 0))
        else:
            field.extend(held)
    return start
