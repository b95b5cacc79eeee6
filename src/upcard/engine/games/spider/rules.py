"""Spider: ten columns built down, from which each king-to-ace sequence in one suit leaves."""

from ...cards import DECK, DRAW, KING, RANK, RANKS, Card, Move
from ...errors import IllegalMoveError
from ...piles import STOCK, Pile, Transfer, dealt_in_rows, numbered
from ...position import Position, lift, with_foundation, with_pile
from ...rules import CARD_PATTERN, Rules, already_there, misfit

COLUMNS = 10
SEQUENCES = 8
_DEALT = 54
_SUITS = {1: "S" * 8, 2: "HS" * 4, 4: "CDHS" * 2}

# The card that continues each card's sequence.
BELOW = {card: DECK[index - 1] if RANK[card] > 1 else "" for index, card in enumerate(DECK)}

_STOCK = Pile(STOCK, STOCK)
_FOUNDATIONS = numbered("foundation", SEQUENCES, prefix="F")
_COLUMNS = numbered("column", COLUMNS)


def sequence_length(cards: tuple[Card, ...], hidden: int = 0) -> int:
    """How many of a column's top cards are face up and go down in one suit."""
    first = len(cards) - 1
    while first > hidden and BELOW[cards[first - 1]] == cards[first]:
        first -= 1
    return len(cards) - max(first, 0)


def move_of(source: int, card: Card, target: int) -> Move:
    """Between columns counted from 0."""
    return f"{source + 1}:{card}-{target + 1}"


class Spider(Rules):
    name = "spider"
    move_pattern = f"D|(10|[1-9]):{CARD_PATTERN}-(10|[1-9])"
    move_examples = "D or 3:7H-10"
    first_score = 500
    shades = True

    def __init__(self, deck: tuple[Card, ...], suits: int) -> None:
        super().__init__(deck, {"suits": suits}, (_STOCK,) + _FOUNDATIONS + _COLUMNS)

    @classmethod
    def pack(cls, options: dict[str, int]) -> tuple[Card, ...]:
        return tuple([rank + suit for suit in _SUITS[options["suits"]] for rank in RANKS])

    def deal(self) -> Position:
        piles = dealt_in_rows(self.deck[:_DEALT], COLUMNS)
        face_down = tuple([len(pile) - 1 for pile in piles])
        return Position(self.deck[_DEALT:], (), piles, face_down, ((),) * SEQUENCES, 0)

    def movable(self, position: Position, pile: Pile) -> int:
        if pile.kind != "column":
            return 0
        return sequence_length(position.piles[pile.index], position.face_down[pile.index])

    def card_moves(self, position: Position) -> list[Move]:
        return [move_of(*move) for move in _column_moves(position)]

    def move_card(self, position: Position, move: Move) -> Position:
        return _cleared(self._shifted(position, move))

    def stock_refusal(self, position: Position) -> IllegalMoveError | None:
        if not position.stock:
            return IllegalMoveError("the stock is empty", "stock_empty")
        if not all(position.piles) and sum(map(len, position.piles)) >= COLUMNS:
            return IllegalMoveError("the stock deals only if no column is empty", "column_empty")
        return None

    def turn_stock(self, position: Position) -> Position:
        return _cleared(_dealt_on(position))

    def taps(self, position: Position, legal: list[Move]) -> dict[str, Move]:
        """The longest sequence of its suit, else the shortest of another, else an empty column."""
        piles = position.piles
        best: dict[str, tuple[int, Move]] = {}
        for source, card, target in _column_moves(position) if legal else []:
            length = sequence_length(piles[target], position.face_down[target])
            if length:
                cost = -length if BELOW[piles[target][-1]] == card else length
            elif len(piles[source]) > RANK[card] - RANK[piles[source][-1]] + 1:
                cost = KING + 1
            else:
                continue  # from one empty column to another
            name = f"{source + 1}:{card}"
            if name not in best or cost < best[name][0]:
                best[name] = (cost, move_of(source, card, target))
        return {name: move for name, (_, move) in best.items()}

    def may_finish(self, position: Position) -> bool:
        return not position.stock and not any(position.face_down)

    def points(self, before: Position, move: Move, after: Position) -> int:
        return 100 * (before.foundations.count(()) - after.foundations.count(())) - 1

    def locate(self, position: Position, move: Move) -> Transfer:
        source, card, target = self._parts(move)
        return Transfer(source, RANK[card] - RANK[position.piles[source.index][-1]] + 1, target)

    def written(self, source: Pile, card: Card, target: Pile) -> Move:
        return f"{source.id}:{card}-{target.id}"

    def transfers(self, position: Position, move: Move) -> list[Transfer]:
        if move == DRAW:
            found, after = [Transfer(_STOCK, 1, pile) for pile in _COLUMNS], _dealt_on(position)
        else:
            found, after = [self.locate(position, move)], self._shifted(position, move)
        free = _FOUNDATIONS[SEQUENCES - position.foundations.count(()) :]
        for column, foundation in zip(_whole_sequences(after), free):
            found.append(Transfer(_COLUMNS[column], KING, foundation, one_by_one=True))
        return found

    def pile_facts(self, position: Position, pile: Pile) -> dict[str, object]:
        return {"dealsLeft": len(position.stock) // COLUMNS} if pile is _STOCK else {}

    def why_not_lifted(self, position: Position, pile: Pile, card: Card) -> IllegalMoveError:
        if pile.is_foundation:
            return IllegalMoveError(f"{card} has left the columns", "on_foundation", card=card)
        message = f"the cards on {card} do not go down in one suit"
        return IllegalMoveError(message, "not_one_suit", card=card)

    def _parts(self, move: Move) -> tuple[Pile, Card, Pile]:
        source, rest = move.split(":")
        return self.pile_named[source], rest[:2], self.pile_named[rest[3:]]

    def _shifted(self, position: Position, move: Move) -> Position:
        """After a move between columns, before any sequence leaves."""
        source, card, target = self._parts(move)
        cards, hidden = position.piles[source.index], position.face_down[source.index]
        depth = len(cards) - self.movable(position, source)
        if card not in cards[depth:]:
            if card in cards[hidden:]:
                raise self.why_not_lifted(position, source, card)
            raise IllegalMoveError(f"column {source.id} shows no {card}", "no_card")
        if target is source:
            raise already_there(card, target.id)
        depth += cards[depth:].index(card)
        pile = position.piles[target.index]
        if pile and RANK[pile[-1]] != RANK[card] + 1:
            raise misfit(card, pile[-1])
        return with_pile(lift(position, source.index, depth), target.index, pile + cards[depth:])


def _column_moves(position: Position) -> list[tuple[int, Card, int]]:
    piles, moves = position.piles, []
    wanted = [RANK[pile[-1]] - 1 if pile else None for pile in piles]
    for source, pile in enumerate(piles):
        for card in pile[len(pile) - sequence_length(pile, position.face_down[source]) :]:
            for target, rank in enumerate(wanted):
                if rank is None or rank == RANK[card]:
                    moves.append((source, card, target))
    return moves


def _dealt_on(position: Position) -> Position:
    stock, waste, piles, face_down, foundations, redeals = position
    piles = tuple([pile + (card,) for pile, card in zip(piles, stock)])
    return Position(stock[COLUMNS:], waste, piles, face_down, foundations, redeals)


def _whole_sequences(position: Position) -> list[int]:
    """The columns that end in a king-to-ace sequence."""
    return [
        column
        for column, pile in enumerate(position.piles)
        if len(pile) >= KING and sequence_length(pile, position.face_down[column]) == KING
    ]


def _cleared(position: Position) -> Position:
    for column in _whole_sequences(position):
        pile = position.piles[column]
        rest = lift(position, column, len(pile) - KING)
        position = with_foundation(rest, rest.foundations.index(()), tuple(reversed(pile[-KING:])))
    return position
