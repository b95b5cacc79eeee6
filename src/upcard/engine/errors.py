"""What can be wrong with input. Each message names the cause."""


class UpcardError(ValueError):
    """Input that Upcard cannot use."""


class RecordError(UpcardError):
    """Something malformed: a record, one of its fields, a card or a move.

    `field` names the record's field at fault, so that the page can word the fault itself.
    """

    def __init__(self, message: str, field: str = "record") -> None:
        super().__init__(message)
        self.field = field


class IllegalMoveError(UpcardError):
    """A well-formed move that the rules forbid in this position."""
