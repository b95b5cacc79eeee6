"""A game: a deal, the moves made, and those undone that can be made again."""

from ..model.cards import Card
from ..model.errors import IllegalMoveError, RecordError, UpcardError
from ..model.move import MoveText
from ..model.notation import read_list
from ..model.position import Position
from ..rules import Rules
from .history import History
from .record import (
    OPTION_NAMES,
    checked_fields,
    given_options,
    pack_fault,
    position_record,
    read_deal,
    read_game,
    read_options,
    written_options,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Self

MOST_MOVES = 20000


class Game:
    """One game of solitaire. A call that raises leaves it unchanged."""

    def __init__(
        self,
        game: str = "klondike",
        *,
        deal: "int | Sequence[Card] | Mapping[str, object]",
        **options: "int | str | Mapping[str, object] | None",
    ) -> None:
        for name in options:
            if name not in OPTION_NAMES and name != "rules":
                raise TypeError(f"Game() got an unexpected keyword argument '{name}'")
        kind = read_game(game)
        chosen = read_options(kind, dict(options))
        declared = kind.declaration(chosen)
        try:
            given = read_deal(deal, declared)
        except RecordError as error:
            raise (
                error.code == "wrong_cards" and pack_fault(kind, chosen, deal)
            ) or error from None
        if isinstance(given, (int, tuple)):
            rules = kind.rules(
                chosen, declared.numbered_deck(given) if isinstance(given, int) else given
            )
            self._begin(rules, rules.deal(), given)
        else:
            rules = kind.rules(chosen, given.deck)
            self._begin(rules, rules.settled(given.position_for(rules), []), None)

    def _begin(self, rules: Rules, start: Position, deal: int | tuple[Card, ...] | None) -> None:
        self.rules = rules
        self._deal = deal  # None for a game that starts from a position
        self._history = History(None, 0).with_step(0, "", start)
        self._position = start
        self._made = self._length = 0

    @classmethod
    def starting_at(cls, rules: Rules, position: Position) -> "Self":
        game = object.__new__(cls)
        game._begin(rules, position, None)
        return game

    @classmethod
    def copy_of(cls, game: "Game") -> "Self":
        other = object.__new__(cls)
        other.__dict__.update(game.__dict__)
        game._history.shared = True
        return other

    @classmethod
    def from_record(cls, record: object) -> "Self":
        """The game that a record describes, with its moves made."""
        fields = checked_fields(record)
        game = cls(fields["game"], deal=fields["deal"], **given_options(fields))
        game.play_listed(fields.get("moves"))
        return game

    def play_listed(self, listed: object) -> None:
        """Makes a record's moves, up to a faulty one. Its error says which it is."""
        moves = [] if listed is None else read_list(listed, "moves")
        if len(moves) > MOST_MOVES:
            message = f"{len(moves)} moves are over the limit of {MOST_MOVES}"
            raise RecordError(message, "moves", "too_many_moves", most=MOST_MOVES)
        for number, written in enumerate(moves, 1):
            try:
                move = self.rules.read_move(written)
                self.play(move)
            except RecordError as error:
                message = f"move {number}: {error}"
                raise RecordError(
                    message, "moves", error.code, number=number, **error.values
                ) from None
            except IllegalMoveError as error:
                message = f"move {number} ({move}): {error}"
                raise IllegalMoveError(message, error.code, number=number, **error.values) from None

    def to_record(self) -> dict[str, object]:
        """The deal and the moves made, ready for `json.dumps`."""
        kind, options = self.rules.type, self.rules.options
        if self._deal is None:
            if not kind.declared.starts_anywhere:
                message = f"no record can start from a position of {kind.title}"
                raise UpcardError(message, "no_record")
            record = position_record(self.rules, self.position_after(0))
        else:
            record = {"version": kind.version_for(options), "game": kind.name}
            record.update(written_options(kind, options))
            record["deal"] = self._deal if isinstance(self._deal, int) else list(self._deal)
        record["moves"] = self.moves
        return record

    def copy(self) -> "Self":
        """An independent game with the same moves, undone ones too. It takes constant time."""
        return self.copy_of(self)

    def __copy__(self) -> "Self":
        return self.copy()

    def __deepcopy__(self, _memo: object) -> "Self":
        return self.copy()

    def __reduce__(self) -> "tuple[object, ...]":
        return type(self).from_record, (self.to_record(),)

    @property
    def position(self) -> Position:
        """Where every card lies now, the hidden ones too."""
        return self._position

    @property
    def positions(self) -> list[Position]:
        """The deal, then the position after each move made."""
        return [position for _, position in self._history.up_to(self._made)]

    def position_after(self, made: int) -> Position:
        """After so many moves of the line, which includes those undone."""
        return self._history.step(made)[1]

    def move_at(self, index: int) -> MoveText:
        """A move of the line, counted from 0."""
        return self._history.step(index + 1)[0]

    @property
    def moves(self) -> list[MoveText]:
        return [move for move, _ in self._history.up_to(self._made)[1:]]

    @property
    def made(self) -> int:
        """How many moves have been made."""
        return self._made

    @property
    def length(self) -> int:
        """How many moves have been made or can be redone."""
        return self._length

    @property
    def won(self) -> bool:
        return self.rules.is_won(self.position)

    def legal_moves(self) -> list[MoveText]:
        return self.rules.legal_moves(self._position)

    def play(self, move: MoveText) -> None:
        """Makes a move, and forgets any that were undone."""
        rules, made = self.rules, self._made
        move = rules.spelt_out(self._position, rules.read_move(move))
        if made >= MOST_MOVES:
            message = f"a game holds at most {MOST_MOVES} moves"
            raise IllegalMoveError(message, "too_many_moves", most=MOST_MOVES)
        self._position = rules.play(self._position, move)
        self._made = self._length = made + 1
        self._history = self._history.with_step(made + 1, move, self._position)

    def undo(self) -> bool:
        """Takes back one move. False at the deal."""
        if self._made == 0:
            return False
        self.seek(self._made - 1)
        return True

    def redo(self) -> bool:
        """Makes the last undone move again. False if there is none."""
        if self._made == self._length:
            return False
        self.seek(self._made + 1)
        return True

    def seek(self, made: int) -> None:
        """Undoes or redoes until this many moves are made, or as near as the line allows."""
        self._made = max(0, min(made, self._length))
        self._position = self.position_after(self._made)

    def hint(self) -> MoveText | None:
        """A good move, judged only by cards that the player has seen. None if nothing helps."""
        from .hints import hint  # late, so that the page compiles it only when asked

        return hint(self.rules, self.position)

    def finish(self) -> list[MoveText] | None:
        """The moves of the automatic finish, or None if there is none from here."""
        from .finish import finish

        return finish(self.rules, self.position)

    def stuck(self) -> bool:
        """True only if the cards seen prove that no moves can turn up a card or win."""
        from .stuck import is_stuck

        return is_stuck(self.rules, self.position)
