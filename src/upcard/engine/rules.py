"""The questions that each game's rules answer, with the answers that most games share."""

import re

from .cards import DECK, DRAW, FOUNDATION, Card, Move
from .deals import shuffle
from .errors import IllegalMoveError, RecordError
from .games import GAMES
from .notation import plain, quoted
from .piles import STOCK, Pile, Transfer
from .position import Position, is_won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game_type import Options

TYPES = {game.name: game for game in GAMES}
CARD_PATTERN = "[A2-9TJQK][CDHS]"

_well_formed: dict[str, set[Move]] = {}  # by game: the moves met so far, since most come often


class Rules:
    """The rules of one game, with its options and its deck."""

    name = ""
    move_pattern = ""  # what is well formed, in the regular expressions that every runtime has
    move_examples = ""
    first_score = 0
    shades = False  # whether face-up cards that cannot be picked up are dimmed
    draw = 0
    redeal = "keep"

    def __init__(self, deck: tuple[Card, ...], options: "Options", piles: tuple[Pile, ...]) -> None:
        """Each game's class takes the deck, then its options by name, and passes them on here."""
        self.type = TYPES[self.name]
        self.family = self.type.family
        self.offers = self.type.offers(options)
        self.deck = deck
        self.options = options
        self.piles = piles
        self.pile_named = {pile.id: pile for pile in piles}
        self._well_formed = _well_formed.setdefault(self.name, set())

    # The deal

    @classmethod
    def pack(cls, options: "Options") -> tuple[Card, ...]:
        return DECK

    @classmethod
    def numbered_deck(cls, deal: int, options: "Options") -> tuple[Card, ...]:
        return shuffle(cls.pack(options), deal)

    def deal(self) -> Position:
        raise NotImplementedError

    # Moves

    def is_move(self, text: str) -> bool:
        """Whether this is a move as records write it, legal or not."""
        if text not in self._well_formed:
            match = re.match(f"({self.move_pattern})$", text) if len(text) < 20 else None
            if not match or match.group(0) != text:
                return False
            self._well_formed.add(text)
        return True

    def read_move(self, value: object) -> Move:
        if isinstance(value, str):
            if self.is_move(value):
                return value
            if self.is_move(plain(value)):
                return plain(value)
        message = f"{quoted(value)} is not a move such as {self.move_examples}"
        raise RecordError(message, "moves", "not_a_move", given=quoted(value))

    def is_won(self, position: Position) -> bool:
        return is_won(position)

    def card_moves(self, position: Position) -> list[Move]:
        """Every legal move but the stock's."""
        raise NotImplementedError

    def move_card(self, position: Position, move: Move) -> Position:
        """The position after any move but the stock's, or else IllegalMoveError."""
        raise NotImplementedError

    def stock_refusal(self, position: Position) -> IllegalMoveError | None:
        """Why the stock cannot be tapped; None if it can."""
        return IllegalMoveError(f"{self.name} has no stock", "no_stock")

    def turn_stock(self, position: Position) -> Position:
        """The position after a legal tap on the stock."""
        raise NotImplementedError

    def legal_moves(self, position: Position) -> list[Move]:
        if self.is_won(position):
            return []
        moves = self.card_moves(position)
        if self.stock_refusal(position) is None:
            moves.append(DRAW)
        return moves

    def play(self, position: Position, move: Move) -> Position:
        """The position after a well-formed move. Raises IllegalMoveError with the cause."""
        if self.is_won(position):
            raise IllegalMoveError("the game is already won", "won")
        if move != DRAW:
            return self.move_card(position, move)
        refusal = self.stock_refusal(position)
        if refusal is not None:
            raise refusal
        return self.turn_stock(position)

    def spelt_out(self, position: Position, move: Move) -> Move:
        """A move as records list it, in a game whose readers take a shorter form too."""
        return move

    def taps(self, position: Position, legal: list[Move]) -> dict[str, Move]:
        """Which of the legal moves a tap on each card makes."""
        return {move[: move.index("-")]: move for move in legal if move != DRAW}

    def automatic_move(self, position: Position) -> Move | None:
        """The next card to go up by itself, in a game that offers that."""
        return None

    def may_finish(self, position: Position) -> bool:
        """A quick test that spares most positions the finish's search, and its compiling."""
        return True

    def points(self, before: Position, move: Move, after: Position) -> int:
        """What a move scores, in a game that keeps a score."""
        return 0

    # Moves as piles see them

    def movable(self, position: Position, pile: Pile) -> int:
        """How many cards can be picked up from a pile, whether or not they have a place to go."""
        return 0 if pile.is_foundation or pile.kind == STOCK or not pile.cards(position) else 1

    def home(self, position: Position, card: Card) -> int | None:
        """The foundation that a legal move would put this card on."""
        raise NotImplementedError

    def locate(self, position: Position, move: Move) -> Transfer:
        """The cards that the player picks up in a legal move, and where they are put down."""
        card, place = move[:2], move[3:]
        if place == FOUNDATION:
            place += str((self.home(position, card) or 0) + 1)
        for pile in self.piles:
            if pile.kind != STOCK:
                cards = pile.cards(position)
                if card in cards:
                    return Transfer(pile, len(cards) - cards.index(card), self.pile_named[place])
        raise out_of_reach(position, card)

    def written(self, source: Pile, card: Card, target: Pile) -> Move:
        """The move, legal or not, that takes a card and those on it from one pile to another."""
        return card + "-" + (FOUNDATION if target.is_foundation else target.id)

    def transfers(self, position: Position, move: Move) -> list[Transfer]:
        """All that a legal move shifts, in order."""
        return [self.locate(position, move)]

    def pile_facts(self, position: Position, pile: Pile) -> dict[str, object]:
        """What the page shows on a pile besides its cards. web/src/engine/view.ts lists them."""
        return {}

    def why_not_lifted(self, position: Position, pile: Pile, card: Card) -> IllegalMoveError:
        """Why a face-up card cannot be picked up."""
        return out_of_reach(position, card)

    def why_not_tapped(self, position: Position, pile: Pile, card: Card) -> IllegalMoveError:
        """Why a card that can be picked up has no legal move."""
        return IllegalMoveError(f"{card} has no place to go", "no_place", card=card)


def out_of_reach(position: Position, card: Card) -> IllegalMoveError:
    """The error for moving a card that cannot be picked up, in a pack whose cards all differ."""
    if card in position.stock:
        return IllegalMoveError(f"{card} is still in the stock", "in_stock", card=card)
    for pile, hidden in zip(position.piles, position.face_down):
        if card in pile[:hidden]:
            return IllegalMoveError(f"{card} is face down", "face_down")
    for pile in (position.waste,) + position.piles:
        if card in pile:
            return covered(card, pile[-1])
    return IllegalMoveError(f"{card} is already on a foundation", "on_foundation", card=card)


def covered(card: Card, top: Card) -> IllegalMoveError:
    return IllegalMoveError(f"{card} is covered by {top}", "covered", card=card, by=top)


def misfit(card: Card, top: Card) -> IllegalMoveError:
    return IllegalMoveError(f"{card} does not fit on {top}", "does_not_fit", card=card, on=top)


def already_there(card: Card, column: str) -> IllegalMoveError:
    return IllegalMoveError(f"{card} is already in column {column}", "already_there", card=card)
