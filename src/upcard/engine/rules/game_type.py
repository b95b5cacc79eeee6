"""What is known of a game without loading its rules: its declaration, options and extras."""

from ..model.cards import DECK, Card
from ..model.deals import shuffle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Self

    from .base import Rules

    Options = dict[str, Any]


class Declaration:
    """A game's rules as data. Each family lists its fields and their defaults as attributes."""

    family = ""
    finish = "automatic"  # or "offered" to the player
    auto_up: str | None = None  # safe cards go up by themselves: "always", or by a "setting"
    score: str | None = None  # "cards_done", or a name in the family's scores.py
    columns: tuple[int, ...] = ()  # how many cards each is dealt
    starts_anywhere = True  # whether a record may start from a position
    counts_face_down = False  # whether a position says how many cards lie face down

    def __init__(self, **fields: object) -> None:
        self.fields = fields
        for name, value in fields.items():
            getattr(self, name)  # so that a misspelt field fails
            setattr(self, name, value)

    def but(self, **changes: object) -> "Self":
        return type(self)(**dict(self.fields, **changes))

    def pack(self) -> tuple[Card, ...]:
        return DECK

    def numbered_deck(self, deal: int) -> tuple[Card, ...]:
        return shuffle(self.pack(), deal)

    def in_stock(self) -> int:
        """How many cards the deal leaves for the stock."""
        raise NotImplementedError

    def deals_in_turn(self) -> bool:
        """Whether a deck can be laid out without looking at its cards."""
        return True

    def spots(self) -> tuple[tuple[int, ...], ...]:
        """Each row of places that hold one card, in half card widths from the left."""
        return ()

    def heaps(self) -> dict[str, int]:
        """The kinds of face-up pile of which play needs only so many top cards."""
        return {}

    def has_choices(self) -> bool:
        return True

    def offers(self) -> "Offers":
        return Offers(self.finish, self.auto_up, self.score)


class Option:
    """A field of the declaration that a record, a flag, a link or the page may set."""

    def __init__(
        self,
        name: str,
        values: tuple[int | str | None, ...],
        *,
        splits: bool = True,
        always_written: bool = False,
        version: int = 1,
    ) -> None:
        self.name = name
        self.values = values  # the default first; None is written by leaving the field out
        self.default = values[0]
        self.splits = splits  # whether each value has statistics of its own
        self.always_written = always_written  # or else records leave out the default
        self.version = version  # the first of the record's that knows it


class DealList:
    """Where any lists of a game's winnable and daily deals are. docs/deals.md has the files."""

    def __init__(self, key: str, *, graded: bool = True, daily_offset: float = 0) -> None:
        self.key = key
        self.graded = graded
        self.daily_offset = daily_offset  # as a share of the list


class Offers:
    """What a game has besides its rules."""

    def __init__(self, finish: str, auto_up: str | None, score: str | None) -> None:
        self.finish = finish
        self.auto_up = auto_up
        # "points"; "vegas", which is money; or "strokes", of which fewer are better.
        self.score = score if score in (None, "vegas", "strokes") else "points"
        self.deals: DealList | None = None


class GameType:
    """A game as players name it."""

    def __init__(
        self,
        name: str,
        title: str,
        declared: Declaration,
        *options: Option,
        tuned: str | None = None,
        deals: "Callable[[Options], DealList] | None" = None,
        first_deal: int | None = None,
        version: int = 2,
    ) -> None:
        self.name = name
        self.title = title
        self.declared = declared
        self.family = declared.family
        self.options = options
        self.tuned = tuned  # the name of the hints and the solver that were written for it
        self.deals = deals  # if they are not listed under its statistics' key
        self.first_deal = first_deal  # for a newcomer: an easy one, which the hints win if they can
        self.version = version  # the first of the record's that knows it

    def declaration(self, options: "Options") -> Declaration:
        return self.declared.but(**options)

    def rules(self, options: "Options", deck: tuple[Card, ...]) -> "Rules":
        found: Rules = family_module(self.family, "rules").RULES(self, options, deck)
        return found

    def offers(self, options: "Options") -> Offers:
        offers = self.declaration(options).offers()
        offers.deals = self.deals(options) if self.deals else DealList(self.statistics_key(options))
        return offers

    def version_for(self, options: "Options") -> int:
        """The oldest that can express it, so that older releases read all they can."""
        return max([self.version] + [each.version for each in self.written(options)])

    def written(self, options: "Options") -> list[Option]:
        """The options that a record spells out."""
        return [
            each
            for each in self.options
            if each.always_written or options[each.name] != each.default
        ]

    def variants(self) -> "list[Options]":
        """Every combination of its options, the defaults first."""
        found: list[Options] = [{}]
        for option in self.options:
            found = [dict(so, **{option.name: value}) for so in found for value in option.values]
        return found

    def statistics_key(self, options: "Options") -> str:
        """Such as klondike-3. Later options add to it only where they are not the default."""
        parts = [self.name]
        for option in self.options:
            value = options[option.name]
            if option.splits and option.always_written:
                parts.append(str(value))
            elif option.splits and value != option.default:
                parts.append(f"{option.name}-{value}")
        return "-".join(parts)


def family_module(family: str, name: str) -> "Any":  # noqa: ANN401
    """One file of a family's folder, which is compiled only now. MicroPython has no importlib."""
    return __import__(f"upcard.engine.families.{family}.{name}", None, None, [name])
