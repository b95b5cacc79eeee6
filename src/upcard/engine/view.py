"""What the player may see of a position, and what they can do there.

This is built after every move, so it is terse: web/src/engine/view.ts spells it out.
"""

from .cards import DRAW, Move
from .errors import IllegalMoveError
from .piles import STOCK, Pile
from .position import Position
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def view(rules: Rules, position: Position, ids: "Sequence[Sequence[int]]") -> dict[str, object]:
    """The piles and the legal moves. `ids` has each pile's identities; no hidden face is named."""
    piles = []
    for pile, identities in zip(rules.piles, ids):
        faces = pile.cards(position)[pile.face_down(position) :]
        movable, facts = rules.movable(position, pile), rules.pile_facts(position, pile)
        piles.append((pile.id, pile.kind, pile.mark, identities, faces, movable, facts))
    legal = rules.legal_moves(position)
    tapped = list(rules.taps(position, legal).values())
    moves: list[tuple[object, ...]] = []
    stock_tap = []
    for move in legal:
        if move == DRAW:
            moves.append((move, STOCK, 0, None, True))
            # Not what the new cards would set off, which would give them away.
            for each in rules.transfers(position, move):
                if STOCK in (each.source.id, each.target.id):
                    stock_tap.append((each.source.id, each.target.id, each.count))
        else:
            lifted = rules.locate(position, move)
            moves.append((move, lifted.source.id, lifted.count, lifted.target.id, move in tapped))
    return {
        "piles": piles,
        "moves": moves,
        "stockTap": stock_tap,
        "shades": rules.shades,
        "won": rules.is_won(position),
    }


def refusal(
    rules: Rules, position: Position, pile: Pile, count: int, target: Pile | None
) -> IllegalMoveError | None:
    """Why a pile's top `count` cards cannot be dropped on a target, or with none be tapped."""
    if rules.is_won(position):
        return IllegalMoveError("the game is already won", "won")
    if pile.kind == STOCK:
        return rules.stock_refusal(position)
    cards = pile.cards(position)
    if not 0 < count <= len(cards):
        return IllegalMoveError("there is no card there", "no_card")
    if count > len(cards) - pile.face_down(position):
        return IllegalMoveError("that card is face down", "face_down")
    card = cards[-count]
    if count > rules.movable(position, pile):
        return rules.why_not_lifted(position, pile, card)
    if target is None:
        return _tap_refusal(rules, position, pile, count)
    move = rules.written(pile, card, target)
    if not rules.is_move(move):
        return IllegalMoveError(f"{card} cannot go there", "not_a_place", card=card)
    try:
        rules.play(position, move)
    except IllegalMoveError as error:
        return error
    return None


def _tap_refusal(
    rules: Rules, position: Position, pile: Pile, count: int
) -> IllegalMoveError | None:
    card, legal = pile.cards(position)[-count], rules.legal_moves(position)
    own = [move for move in (rules.written(pile, card, to) for to in rules.piles) if move in legal]
    if not own:
        return rules.why_not_tapped(position, pile, card)
    if any(move in own for move in rules.taps(position, legal).values()):
        return None
    return IllegalMoveError(f"{card} moves only if it is dragged", "drag_only", card=card)


def description(rules: Rules, before: Position, move: Move, after: Position) -> dict[str, object]:
    """A move that has been made, as the player saw it."""
    held = {pile.id: pile.cards(before) for pile in rules.piles}
    transfers = []
    for each in rules.transfers(before, move):
        source, target = each.source.id, each.target.id
        cards = held[source][-each.count :]
        cards = tuple(reversed(cards)) if each.one_by_one else cards
        held[source], held[target] = held[source][: -each.count], held[target] + cards
        faces = () if target == STOCK else cards
        transfers.append({"from": source, "to": target, "count": each.count, "cards": faces})
    uncovered = []
    for pile in rules.piles:
        if pile.kind != STOCK and any(each["from"] == pile.id for each in transfers):
            left = pile.cards(after)
            turned = pile.face_down(after) < pile.face_down(before)
            top = left[-1] if left else None
            uncovered.append({"pile": pile.id, "card": top, "turnedUp": turned})
    kind = "move" if move != DRAW else "redeal" if transfers[0]["to"] == STOCK else "draw"
    return {"text": move, "kind": kind, "transfers": transfers, "uncovered": uncovered}
