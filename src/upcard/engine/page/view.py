"""What the player may see of a position, and what they can do there.

This is built after every move, so it is terse: web/src/engine/view.ts spells it out.
"""

from ..model.errors import IllegalMoveError
from ..model.move import DRAW, MoveText
from ..model.piles import Pile
from ..model.position import Position
from ..rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def view(
    rules: Rules, position: Position, ids: "Sequence[Sequence[int]]", *, reveal: bool = False
) -> dict[str, object]:
    """The piles and the legal moves. `ids` has each pile's identities; no hidden face is named."""
    piles = []
    for pile, identities in zip(rules.piles, ids):
        faces = pile.cards(position)[0 if reveal else pile.face_down(position) :]
        movable, facts = rules.movable(position, pile), rules.pile_facts(position, pile)
        piles.append((pile.id, pile.kind, pile.mark, identities, faces, movable, facts))
    legal = rules.moves(position)
    tapped = rules.tapped(position, legal)
    moves: list[tuple[object, ...]] = []
    stock_tap = []
    for move in legal:
        text, (source, count, target) = rules.written(position, move), move
        if not count:
            moves.append((text, source.id, 0, None, True))
            # Not what the new cards would set off, which would give them away.
            shifts = rules.stock.foreseen(position)
            stock_tap = [(each.source.id, each.target.id, each.count) for each in shifts]
        elif rules.is_pair(move):
            home = rules.shifts(position, move)[0].target.id
            moves.append((text, source.id, 1, target.id, False, home))
            moves.append((text, target.id, 1, source.id, False, home))
        else:
            moves.append((text, source.id, count, target.id, move in tapped))
    return {
        "piles": piles,
        "moves": moves,
        "stockTap": stock_tap,
        "shades": rules.shades,
        "namesHomes": rules.names_foundations,
        "abreast": rules.abreast,
        "won": rules.is_won(position),
    }


def refusal(
    rules: Rules, position: Position, pile: Pile, count: int, target: Pile | None
) -> IllegalMoveError | None:
    """Why a pile's top `count` cards cannot be dropped on a target, or with none be tapped."""
    if pile.kind == "stock" and not (count == 1 and rules.movable(position, pile)):
        return rules.refusal(position, rules.stock_tap)
    count = count or len(pile.cards(position)) + 1
    if rules.is_won(position) or count > rules.movable(position, pile):
        return rules.refusal(position, (pile, count, pile))
    card = pile.cards(position)[-count]
    if target is not None:
        is_any = target.is_foundation and not rules.names_foundations
        home = rules.home(position, card) if is_any else target
        return rules.refusal(position, (pile, count, home))
    legal = rules.moves(position)
    own = [move for move in legal if move[:2] == (pile, count)]
    if any(pile in move and rules.is_pair(move) for move in legal):
        return None  # the first of its two taps
    if not own:
        return rules.why_not_tapped(position, pile, count)
    if any(move in own for move in rules.tapped(position, legal)):
        return None
    return IllegalMoveError(f"{card} moves only if it is dragged", "drag_only", card=card)


def description(
    rules: Rules, before: Position, move: MoveText, after: Position
) -> dict[str, object]:
    """A move that has been made, as the player saw it."""
    held = {pile.id: pile.cards(before) for pile in rules.piles}
    transfers = []
    for each in rules.transfers(before, move):
        source, target = each.source.id, each.target.id
        cards = each.moved(held[source])
        held[source] = held[source][: -each.count]
        held[target] += cards
        faces = () if target == "stock" else cards
        transfers.append({"from": source, "to": target, "count": each.count, "cards": faces})
    uncovered = []
    for pile in rules.piles:
        left, hidden = pile.cards(after), pile.face_down(after)
        turned = hidden < min(len(left), pile.face_down(before))
        is_freed = pile.kind == "place" and left == pile.cards(before)
        is_freed = is_freed and rules.movable(after, pile) > rules.movable(before, pile)
        lost_cards = any(each["from"] == pile.id for each in transfers)
        if pile.kind == "stock":  # only an open one shows its next card
            turned = hidden < len(left) and left != pile.cards(before)
            lost_cards = False
        if turned or lost_cards or is_freed:
            top = left[-1] if len(left) > hidden else None
            uncovered.append({"pile": pile.id, "card": top, "turnedUp": turned})
    kind = "pair" if rules.is_pair(rules.locate(before, move)) else "move"
    if move == DRAW:
        kind = rules.stock.deed(before)
    return {"text": move, "kind": kind, "transfers": transfers, "uncovered": uncovered}
