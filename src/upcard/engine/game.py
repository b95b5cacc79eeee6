"""A game: a deal, the moves made, and those undone that can be made again."""

from .cards import Card, Move
from .errors import IllegalMoveError, RecordError, UpcardError
from .notation import read_list
from .position import Position
from .record import (
    OPTION_NAMES,
    check_fields,
    read_deal,
    read_fields,
    read_game,
    read_options,
    read_version,
    version_for,
    written_options,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MOST_MOVES = 20000


class Game:
    """One game of solitaire. A call that raises leaves it unchanged."""

    def __init__(
        self,
        game: str = "klondike",
        *,
        deal: "int | Sequence[Card]",
        **options: int | str | None,
    ) -> None:
        for name in options:
            if name not in OPTION_NAMES:
                raise TypeError(f"Game() got an unexpected keyword argument '{name}'")
        kind = read_game(game)
        chosen = read_options(kind, dict(options))
        self._deal = deck = read_deal(deal, kind.rules().pack(chosen))
        if isinstance(deck, int):
            deck = kind.rules().numbered_deck(deck, chosen)
        self.rules = kind.with_deck(deck, chosen)
        self._line: list[Move] = []  # the moves made, then those undone
        self._positions = [self.rules.deal()]
        self._made = 0

    @classmethod
    def from_record(cls, record: object) -> "Game":
        """The game that a record describes, with its moves made."""
        fields = read_fields(record)
        # First, because a newer version's fields may differ.
        read_version(fields.get("version"))
        check_fields(fields)
        options = {name: fields[name] for name in OPTION_NAMES if name in fields}
        game = cls(fields["game"], deal=fields["deal"], **options)
        moves = [] if fields.get("moves") is None else read_list(fields["moves"], "moves")
        if len(moves) > MOST_MOVES:
            message = f"{len(moves)} moves are over the limit of {MOST_MOVES}"
            raise RecordError(message, "moves", "too_many_moves", most=MOST_MOVES)
        for number, written in enumerate(moves, 1):
            try:
                move = game.rules.read_move(written)
                game.play(move)
            except RecordError as error:
                message = f"move {number}: {error}"
                raise RecordError(
                    message, "moves", error.code, number=number, **error.values
                ) from None
            except IllegalMoveError as error:
                message = f"move {number} ({move}): {error}"
                raise IllegalMoveError(message, error.code, number=number, **error.values) from None
        return game

    def to_record(self) -> dict[str, object]:
        """The deal and the moves made, ready for `json.dumps`."""
        kind, options = self.rules.type, self.rules.options
        record: dict[str, object] = {"version": version_for(kind, options), "game": kind.name}
        record.update(written_options(kind, options))
        record["deal"] = self._deal if isinstance(self._deal, int) else list(self._deal)
        record["moves"] = self.moves
        return record

    @property
    def position(self) -> Position:
        """Where every card lies now, the hidden ones too."""
        return self._positions[self._made]

    @property
    def positions(self) -> list[Position]:
        """The deal, then the position after each move made."""
        return self._positions[: self._made + 1]

    def position_after(self, made: int) -> Position:
        """After so many moves of the line, which includes those undone."""
        return self._positions[made]

    def move_at(self, index: int) -> Move:
        """A move of the line, counted from 0."""
        return self._line[index]

    @property
    def moves(self) -> list[Move]:
        return self._line[: self._made]

    @property
    def made(self) -> int:
        """How many moves have been made."""
        return self._made

    @property
    def length(self) -> int:
        """How many moves have been made or can be redone."""
        return len(self._line)

    @property
    def won(self) -> bool:
        return self.rules.is_won(self.position)

    def legal_moves(self) -> list[Move]:
        return self.rules.legal_moves(self.position)

    def play(self, move: Move) -> None:
        """Makes a move, and forgets any that were undone."""
        rules, made = self.rules, self._made
        move = rules.spelt_out(self._positions[made], rules.read_move(move))
        if made >= MOST_MOVES:
            message = f"a game holds at most {MOST_MOVES} moves"
            raise IllegalMoveError(message, "too_many_moves", most=MOST_MOVES)
        position = rules.play(self._positions[made], move)
        self._line[made:] = [move]
        self._positions[made + 1 :] = [position]
        self._made = made + 1

    def undo(self) -> bool:
        """Takes back one move. False at the deal."""
        if self._made == 0:
            return False
        self._made -= 1
        return True

    def redo(self) -> bool:
        """Makes the last undone move again. False if there is none."""
        if self._made == len(self._line):
            return False
        self._made += 1
        return True

    def seek(self, made: int) -> None:
        """Undoes or redoes until this many moves are made, or as near as the line allows."""
        self._made = max(0, min(made, len(self._line)))

    def require_solver(self) -> None:
        """Raises UpcardError if no solver knows this game with these options."""
        if not self.rules.offers.solver:
            kind, options = self.rules.type, self.rules.options
            chosen = [f"{name} {value}" for name, value in written_options(kind, options).items()]
            message = f"there is no solver yet for {kind.name} with {' and '.join(sorted(chosen))}"
            raise UpcardError(message, "no_solver")

    def hint(self) -> Move | None:
        """A good move, judged only by cards that the player has seen. None if nothing helps."""
        from .hints import hint  # late, so that the page compiles it only when asked

        return hint(self.rules, self.position)

    def finish(self) -> list[Move] | None:
        """The moves of the automatic finish, or None if there is none from here."""
        from .finish import finish

        return finish(self.rules, self.position)

    def stuck(self) -> bool:
        """True only if the cards seen prove that no moves can turn up a card or win."""
        from .stuck import is_stuck

        return is_stuck(self.rules, self.position)
