"""A game: a deal, the moves made, and those undone that can be made again."""

from .cards import Card, Move
from .deals import numbered_deck
from .errors import IllegalMoveError, RecordError
from .notation import (
    check_fields,
    read_deal,
    read_draw,
    read_fields,
    read_game,
    read_list,
    read_move,
    read_redeal,
    read_version,
)
from .position import Position, is_won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

RECORD_VERSION = 1
MOST_MOVES = 20000


class Game:
    """One game of solitaire. A call that raises leaves it unchanged."""

    def __init__(
        self,
        game: str = "klondike",
        *,
        deal: "int | Sequence[Card]",
        draw: int | None = None,
        redeal: str | None = None,
    ) -> None:
        kind = read_game(game)
        self._deal = read_deal(deal)
        deck = numbered_deck(self._deal) if isinstance(self._deal, int) else self._deal
        self.rules = kind(deck, read_draw(draw, kind), read_redeal(redeal, kind))
        self._line: list[Move] = []  # the moves made, then those undone
        self._positions = [self.rules.deal()]
        self._made = 0

    @classmethod
    def from_record(cls, record: object) -> "Game":
        """The game that a record describes, with its moves made."""
        fields = read_fields(record)
        # First, because a newer version's fields may differ.
        read_version(fields.get("version"), RECORD_VERSION)
        check_fields(fields)
        game = cls(
            fields["game"],
            deal=fields["deal"],
            draw=fields.get("draw"),
            redeal=fields.get("redeal"),
        )
        moves = [] if fields.get("moves") is None else read_list(fields["moves"], "moves")
        if len(moves) > MOST_MOVES:
            raise RecordError(f"{len(moves)} moves are over the limit of {MOST_MOVES}", "moves")
        for number, written in enumerate(moves, 1):
            try:
                move = read_move(written)
                game.play(move)
            except RecordError as error:
                raise RecordError(f"move {number}: {error}", "moves") from None
            except IllegalMoveError as error:
                raise IllegalMoveError(f"move {number} ({move}): {error}") from None
        return game

    def to_record(self) -> dict[str, object]:
        """The deal and the moves made, ready for `json.dumps`."""
        rules = self.rules
        record: dict[str, object] = {"version": RECORD_VERSION, "game": rules.name}
        record["draw"] = rules.draw
        if rules.redeal != "keep":
            record["redeal"] = rules.redeal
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
        return is_won(self.position)

    def legal_moves(self) -> list[Move]:
        return self.rules.legal_moves(self.position)

    def play(self, move: Move) -> None:
        """Makes a move, and forgets any that were undone."""
        move = read_move(move)
        made = self._made
        if made >= MOST_MOVES:
            raise IllegalMoveError(f"a game holds at most {MOST_MOVES} moves")
        position = self.rules.play(self._positions[made], move)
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

    def hint(self) -> Move | None:
        """A good move, judged only by cards that the player has seen. None if nothing helps."""
        from .hints import hint  # late, so that the page compiles it only when asked

        return hint(self.rules, self.position)

    def finish(self) -> list[Move] | None:
        """The moves of the automatic finish, or None if there is none from here."""
        from .finish import finish

        return finish(self.rules, self.position)
