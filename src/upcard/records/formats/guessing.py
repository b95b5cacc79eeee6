"""Which game a board is, when nobody says. None is assumed that the board contradicts."""

from ...engine.catalogue import GAMES
from ...engine.model.cards import DECK, KING
from ...engine.model.errors import RecordError
from .boards import Board, Deck, declaration_of, record_of
from .shapes import contradicts, has_room_for, is_fresh, is_known_by_shape, is_mirrored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...engine.rules.game_type import Options

USUAL = ("klondike", "freecell")  # what other programs' formats mean, if the board allows it


def _fault(board: Board, game: str, told: "Options") -> RecordError | None:
    try:
        record_of(board, game, told)
    except RecordError as error:
        return error
    return None


def games_that_fit(board: Board, told: "Options") -> list[str]:
    """Those that the reader would accept if it were told them."""
    return [kind.name for kind in GAMES if not _fault(board, kind.name, told)]


def _possible(board: Board) -> "dict[str, Any]":
    """Each game that the board's parts and marks allow, with its declaration."""
    known = [kind.name for kind in GAMES if is_known_by_shape(kind.declared)]
    every = [(name, declaration_of(name, {})) for name in known]
    return {name: declared for name, declared in every if not contradicts(board, declared)}


def _likely(board: Board, told: "Options") -> list[str]:
    """The games whose deal has the board's shape, or else those that may have come to it."""
    possible = _possible(board)
    names = [kind.name for kind in GAMES if kind.name in possible]
    fresh = [
        name
        for name in names
        if is_fresh(board, possible[name]) or is_mirrored(board, possible[name])
    ]
    if fresh:
        return [name for name in fresh if name in USUAL] or fresh
    # Unmarked cards in Klondike are too many for a column, which its own fault tells best.
    names = [name for name in names if name == "klondike" or has_room_for(board, possible[name])]
    fitting = [name for name in names if not _fault(board, name, told)]
    for name in names:
        has_its_piles = name in fitting or len(board.piles) == len(possible[name].columns)
        # Golf's one foundation card is too few cards for Klondike.
        is_rivalled = name not in fitting and any(
            "foundation" in possible[other].heaps() for other in fitting
        )
        if name in USUAL and has_its_piles and not is_rivalled:
            return [name]
    whole = [name for name in fitting if len(board.piles) == len(possible[name].columns)]
    return whole or fitting


def only_game(board: Board, told: "Options") -> str:
    """The one game that a board can be. Raises RecordError if there is none, or a choice."""
    if isinstance(board, Deck):
        names = [board.usual] if board.usual else []
    else:
        names = [board.named] if board.named else _likely(board, told)
    if len(names) == 1:
        return names[0]
    fitting = games_that_fit(board, told)
    offered = [name for name in names if name in fitting] or fitting
    if not offered:
        # A card that is missing or doubled is the likeliest cause.
        fault = _fault(board, (names or USUAL)[0], told)
        has_one_pack = len(board.out_of_home()) < 2 * len(DECK) - KING
        if fault and (names or (fault.code == "wrong_cards" and has_one_pack)):
            raise fault
    some = ", ".join(offered[:4]) + (" and more" if offered[4:] else "")
    if names or (offered and isinstance(board, Deck)):
        message = f"these cards do not say which game they are, so give --game: they fit {some}"
    else:
        message = f"no game here is dealt like these {len(board.piles)} piles, so give --game"
        message += f" or --rules. As a position they fit {some}" if offered else " or --rules"
    raise RecordError(message, "game", "needs_game", games=offered)
