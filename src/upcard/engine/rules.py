"""What all games share: the stock, and the questions that each game's rules answer."""

from .cards import DRAW, Card, Move
from .deals import redeal_seed, shuffle
from .errors import IllegalMoveError
from .position import Position, is_won, top_cards


class Rules:
    """The rules of one game, with its options and its deck."""

    name = ""
    family = ""
    draws: tuple[int, ...] = (1, 3)  # the default first
    redeals: tuple[str, ...] = ("keep",)
    finishes_itself = False  # or else the player is offered the finish

    def __init__(self, deck: tuple[Card, ...], draw: int, redeal: str = "keep") -> None:
        self.deck = deck
        self.draw = draw
        self.redeal = redeal
        self._seed = redeal_seed(deck) if redeal == "shuffle" else 0

    def deal(self) -> Position:
        raise NotImplementedError

    def card_moves(self, position: Position) -> list[Move]:
        """Every legal move but the stock's."""
        raise NotImplementedError

    def in_reach(self, position: Position) -> list[Card]:
        """The cards that can be picked up, whether or not they have a place to go."""
        return top_cards(position)

    def home(self, position: Position, card: Card) -> int | None:
        """The foundation that a legal move would put this card on."""
        raise NotImplementedError

    def move_card(self, position: Position, card: Card, place: str) -> Position:
        """Moves a card to "F" or to a column from "1" to "7", or raises IllegalMoveError."""
        raise NotImplementedError

    def taps(self, position: Position, legal: list[Move]) -> dict[Card, Move]:
        """Which of the legal moves a tap on each card makes."""
        return {move[:2]: move for move in legal if move != DRAW}

    def refusals(self, position: Position) -> dict[Card, tuple[str, str]]:
        """Why cards in reach cannot move, where that is not plain to see: a reason and a rank."""
        return {}

    def points(self, before: Position, move: Move, after: Position) -> int:
        """What a move scores, in a game that keeps a score."""
        return 0

    def legal_moves(self, position: Position) -> list[Move]:
        if is_won(position):
            return []
        moves = self.card_moves(position)
        if position.stock or position.waste:
            moves.append(DRAW)
        return moves

    def play(self, position: Position, move: Move) -> Position:
        """The position after a well-formed move. Raises IllegalMoveError with the cause."""
        if is_won(position):
            raise IllegalMoveError("the game is already won")
        if move == DRAW:
            return self.turn_stock(position)
        return self.move_card(position, move[:2], move[3:])

    def turn_stock(self, position: Position) -> Position:
        stock, waste, piles, face_down, foundations, redeals = position
        if stock:
            stock, waste = stock[self.draw :], waste + stock[: self.draw]
        elif waste:
            redeals += 1
            stock = shuffle(waste, self._seed + redeals) if self.redeal == "shuffle" else waste
            waste = ()
        else:
            raise IllegalMoveError("the stock and the waste are both empty")
        return Position(stock, waste, piles, face_down, foundations, redeals)


def out_of_reach(position: Position, card: Card) -> IllegalMoveError:
    """The error for moving a card that cannot be picked up."""
    if card in position.stock:
        return IllegalMoveError(f"{card} is still in the stock")
    for pile, hidden in zip(position.piles, position.face_down):
        if card in pile[:hidden]:
            return IllegalMoveError(f"{card} is face down")
    for pile in (position.waste,) + position.piles:
        if card in pile:
            return IllegalMoveError(f"{card} is covered by {pile[-1]}")
    return IllegalMoveError(f"{card} is already on a foundation")
