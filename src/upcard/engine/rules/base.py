"""What every family's rules answer, and how a move's text meets them.

A family states what is legal once, in `movable` and `why_not_dropped`. Both the list of legal moves
and the refusal of any other come from those two.
"""

from ..model.cards import Card
from ..model.errors import IllegalMoveError, RecordError
from ..model.move import (
    DRAW,
    FOUNDATION,
    Move,
    MoveText,
    Spelling,
    card_name,
    parts_of,
    spelling,
    to_place,
)
from ..model.notation import plain, quoted
from ..model.piles import Pile, Transfer
from ..model.position import Position, cards_home, is_won
from .game_type import GameType, family_module
from .refusals import already_won, covered, not_a_place, on_foundation
from .stock import Stock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .game_type import Options


class Rules:
    """The rules of one game, with its options and its deck."""

    move_examples = ""
    places: tuple[str, ...] = ()  # that a well-formed move may name
    sources: tuple[str, ...] = ("",)  # likewise. Moves name them only where faces repeat
    has_twins = False  # whether a move's text can fit two piles, or two cards of one
    shades = False  # whether face-up cards that cannot be picked up are dimmed
    names_foundations = False  # whether a move says which foundation
    abreast = 0  # how many places each row has, where there are several even rows
    playable: tuple[Pile, ...] = ()  # the piles, but for foundations, whose cards may move
    draw = 0  # this and the next two are for a waste
    passes: int | None = None
    redeal = "keep"

    def __init__(self, kind: GameType, options: "Options", deck: tuple[Card, ...]) -> None:
        self.type = kind
        self.name = kind.name
        self.family = kind.family
        self.tuned = kind.tuned
        self.options = options
        self.declared: Any = kind.declaration(options)
        self.offers = kind.offers(options)
        self.has_choices: bool = self.declared.has_choices()
        self.deck = deck
        self._hides: bool | None = None
        self.forget()

    def forget(self) -> None:
        """Drops the position whose moves were listed last."""
        self._listed: tuple[Position | None, dict[MoveText, Move]] = (None, {})

    def lay_table(self, stock: Stock, piles: tuple[Pile, ...]) -> None:
        self.stock = stock
        self.piles = stock.piles + piles
        self.pile_named = {pile.id: pile for pile in self.piles}
        self.stock_tap: Move = (self.piles[0], 0, self.piles[0])

    def part(self, name: str) -> "Any":  # noqa: ANN401
        """The family's module for hints, the finish and so on, which is compiled only now."""
        return family_module(self.family, name)

    @property
    def hides_cards(self) -> bool:
        """Whether a deal has a card face down, in the stock or elsewhere. Shuffles do not count."""
        if self._hides is None:
            dealt = self.deal()
            self._hides = any(pile.face_down(dealt) for pile in self.piles)
        return self._hides

    @property
    def reaches_every_card(self) -> bool:
        """Whether taps alone bring every card of the stock to the top, again and again."""
        return self.passes is None and (self.draw == 1 or self.redeal == "shuffle")

    @property
    def shuffle_seed(self) -> int:
        """The k-th shuffle is seeded with this plus k."""
        return self.stock.seed or 0

    def shuffles_ahead(self, position: Position) -> bool:
        """Whether a shuffle of the table is still to come. Only a prover may look past one."""
        return self.stock.shuffles_table and position.redeals != self.stock.most_redeals

    # What each family states

    def deal(self) -> Position:
        raise NotImplementedError

    def is_won(self, position: Position) -> bool:
        return is_won(position)

    def cards_done(self, position: Position) -> int:
        """How many cards are where the game wants them."""
        return cards_home(position)

    def cards_cleared(self, position: Position) -> int:
        """Those of them that count towards a win."""
        return self.cards_done(position)

    def cards_to_do(self) -> int:
        """The most that can be."""
        return len(self.deck)

    def movable(self, position: Position, pile: Pile) -> int:
        """How many cards can be picked up from a pile, whether or not they have a place to go."""
        raise NotImplementedError

    def why_not_dropped(self, position: Position, move: Move) -> IllegalMoveError | None:
        """Why cards that can be picked up cannot be put down there; None if they can."""
        raise NotImplementedError

    def tries(self, position: Position) -> list[Move]:
        """The moves of movable cards that are worth asking about. No legal one is left out."""
        raise NotImplementedError

    def could_go(self, source: Pile, target: Pile) -> bool:
        """False if no position lets a card go that way. It keeps a Gymnasium's actions few."""
        return target.is_foundation

    def home(self, position: Position, card: Card) -> Pile:
        """The foundation that this card would go to."""
        raise NotImplementedError

    def shifts(self, position: Position, move: Move) -> list[Transfer]:
        """What the player's own hand does in a legal move of cards."""
        return [Transfer(*move)]

    def settled(self, position: Position, set_off: list[Transfer]) -> Position:
        """After all that happens by itself at the end of a move, which is added to the list."""
        return position

    def tap_costs(self, position: Position, moves: list[Move]) -> list[int | None]:
        """A tap on a card makes its cheapest move, and never one without a cost."""
        return [0] * len(moves)

    def safe_move(self, position: Position, spared: tuple[Card, ...] = ()) -> Move | None:
        """The next card to go up by itself, in a game that offers that. `spared` ones stay."""
        return None

    def is_needless(self, position: Position, card: Card) -> bool:
        """Whether a card that can go up is of no more use on the table."""
        return False

    def own_reason(self, position: Position, move: Move) -> tuple[str, Card] | None:
        """For a hinted move of a kind that game/reasons.py does not know."""
        return None

    def is_pair(self, move: Move) -> bool:
        """Whether the target's card leaves with the one that is picked up."""
        return False

    def may_finish(self, position: Position) -> bool:
        """A quick test that spares most positions the finish's search, and its compiling."""
        return True

    def pile_facts(self, position: Position, pile: Pile) -> dict[str, object]:
        """What the page shows on a pile besides its cards. web/src/engine/view.ts lists them."""
        return self.stock.facts(position) if pile.kind == "stock" else {}

    def why_empty(self, position: Position, pile: Pile) -> IllegalMoveError:
        """For a tap on a pile that has no card."""
        return IllegalMoveError("there is no card there", "no_card")

    def why_not_lifted(self, position: Position, pile: Pile, card: Card) -> IllegalMoveError:
        """Why a face-up card cannot be picked up."""
        return (
            on_foundation(card) if pile.is_foundation else covered(card, pile.cards(position)[-1])
        )

    def why_not_tapped(self, position: Position, pile: Pile, count: int) -> IllegalMoveError:
        """Why cards that can be picked up have no legal move."""
        card = pile.cards(position)[-count]
        return IllegalMoveError(f"{card} has no place to go", "no_place", card=card)

    # Moves as values

    def refusal(self, position: Position, move: Move) -> IllegalMoveError | None:
        """Why a move is not legal; None if it is."""
        source, count, _ = move
        if self.is_won(position):
            return already_won()
        if not count:
            return self.stock.refusal(position)
        if count <= self.movable(position, source):
            return self.why_not_dropped(position, move)
        cards = source.cards(position)
        if count > len(cards):
            return self.why_empty(position, source)
        if count > len(cards) - source.face_down(position):
            return IllegalMoveError("that card is face down", "face_down")
        return self.why_not_lifted(position, source, cards[-count])

    def moves(self, position: Position) -> list[Move]:
        """Every legal move."""
        if self.is_won(position):
            return []
        why_not = self.why_not_dropped
        found = [move for move in self.tries(position) if why_not(position, move) is None]
        if self.stock.piles and self.stock.refusal(position) is None:
            found.append(self.stock_tap)
        return found

    def after(self, position: Position, move: Move, log: list[Transfer] | None = None) -> Position:
        """The position after a legal move. All that it shifts is added to `log`, in order."""
        if move[1]:
            shifted = self.shifts(position, move)
            for transfer in shifted:
                position = transfer.made(position)
        else:
            shifted = [] if log is None else self.stock.transfers(position)
            position = self.stock.turned(position)
        position = self.settled(position, shifted)
        if log is not None:
            log += shifted
        return position

    def tapped(self, position: Position, moves: list[Move]) -> list[Move]:
        """Those of the legal moves that a tap on a card makes."""
        moves = [move for move in moves if move[1]]
        best: dict[tuple[str, int], tuple[int, int]] = {}
        for index, cost in enumerate(self.tap_costs(position, moves)):
            cards = (moves[index][0].id, moves[index][1])
            if cost is not None and (cards not in best or cost < best[cards][0]):
                best[cards] = (cost, index)
        return [moves[index] for index in sorted([index for _, index in best.values()])]

    def redeals_left(self, position: Position) -> int | None:
        """None if they are unlimited, or the game has none."""
        most = self.stock.most_redeals
        return None if most is None or not (most or self.draw) else most - position.redeals

    # Moves as text

    def is_move(self, text: str) -> bool:
        """Whether this is a move as this game's records write it, legal or not."""
        parts = spelling(text)
        if parts is None or parts.place not in self.places:
            return False
        return parts.place == DRAW or (
            parts.source in self.sources and (self.has_twins or not parts.lower)
        )

    def read_move(self, value: object) -> MoveText:
        if isinstance(value, str):
            if value in self._listed[1] or self.is_move(value):
                return value
            if self.is_move(plain(value)):
                return plain(value)
        message = f"{quoted(value)} is not a move such as {self.move_examples}"
        raise RecordError(message, "moves", "not_a_move", given=quoted(value))

    def spelt_out(self, position: Position, text: MoveText) -> MoveText:
        """A move as records list it, in a game whose readers take another form too."""
        return text

    def find(self, position: Position, card: Card) -> tuple[Pile, int]:
        """A face-up card's pile and its count from the top, in a pack whose cards all differ."""
        for pile in self.piles:
            cards = pile.cards(position)
            if card in cards:
                depth = cards.index(card)
                if depth >= pile.face_down(position):
                    return pile, len(cards) - depth
                if pile.kind != "stock":
                    raise IllegalMoveError(f"{card} is face down", "face_down")
        raise IllegalMoveError(f"{card} is still in the stock", "in_stock", card=card)

    def meant(self, position: Position, parts: Spelling) -> Move:
        """The move of cards that a text names. Raises IllegalMoveError if they are out of sight."""
        source, count = self.find(position, parts.card)
        return source, count, self.place_named(position, parts)

    def place_named(self, position: Position, parts: Spelling) -> Pile:
        if parts.place == FOUNDATION:
            return self.home(position, parts.card)
        if parts.place not in self.pile_named:
            raise not_a_place(parts.card, f"there is no cell {parts.place[1:]}")
        return self.pile_named[parts.place]

    def locate(self, position: Position, text: MoveText) -> Move:
        """The value of a well-formed move."""
        return self.stock_tap if text == DRAW else self.meant(position, parts_of(text))

    def card_name(self, position: Position, pile: Pile, count: int) -> str:
        """A card, counted from the top, as moves name it."""
        cards = pile.cards(position)
        if len(self.sources) == 1:
            return cards[-count]
        lower = self.has_twins and cards[-count] in cards[len(cards) - count + 1 :]
        return card_name(cards[-count], pile.written, lower=lower)

    def written(self, position: Position, move: Move) -> MoveText:
        source, count, target = move
        return to_place(self.card_name(position, source, count), target.written) if count else DRAW

    def legal_moves(self, position: Position) -> list[MoveText]:
        texts, listed = [], {}
        for move in self.moves(position):
            text = self.written(position, move)
            if text not in listed:  # of twins, a text means the first
                texts.append(text)
                listed[text] = move
        self._listed = (position, listed)  # one of them is usually played next
        return texts

    def play(self, position: Position, text: MoveText) -> Position:
        """The position after a well-formed move. Raises IllegalMoveError with the cause."""
        listed_in, listed = self._listed
        if listed_in is position and text in listed:
            return self.after(position, listed[text])
        if self.is_won(position):
            raise already_won()
        move = self.locate(position, text)
        refusal = self.refusal(position, move)
        if refusal is not None:
            raise refusal
        return self.after(position, move)

    def transfers(self, position: Position, text: MoveText) -> list[Transfer]:
        """All that a legal move shifts, in order."""
        log: list[Transfer] = []
        self.after(position, self.locate(position, text), log)
        return log

    def taps(self, position: Position) -> dict[str, MoveText]:
        """The move that a tap on each card makes."""
        return {
            self.card_name(position, move[0], move[1]): self.written(position, move)
            for move in self.tapped(position, self.moves(position))
        }

    def automatic_move(self, position: Position, spared: tuple[Card, ...] = ()) -> MoveText | None:
        move = None if self.is_won(position) else self.safe_move(position, spared)
        return None if move is None else self.written(position, move)
