"""What is known of a game without loading its rules: its name, its options and what it offers."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .rules import Rules

    Options = dict[str, Any]


class Option:
    """A field of the record, which is also a flag, a link's parameter and a choice on the page."""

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
    """Where a game's winnable and daily deals are listed. docs/deals.md has the files."""

    def __init__(self, key: str, *, graded: bool = True, daily_offset: float = 0) -> None:
        self.key = key
        self.graded = graded
        self.daily_offset = daily_offset  # as a share of the list


class Offers:
    """What a game has besides its rules. It is playable with none of these."""

    def __init__(
        self,
        *,
        hints: bool = False,
        finish: str | None = None,
        stuck: bool = False,
        auto_up: str | None = None,
        score: str | None = None,
        solver: bool = False,
        deals: DealList | None = None,
    ) -> None:
        self.hints = hints  # from the folder's hints.py
        self.finish = finish  # from finish.py: "automatic", or "offered" to the player
        self.stuck = stuck  # from stuck.py
        self.auto_up = auto_up  # cards go up by themselves: "always", or by a "setting"
        self.score = score  # "points" or "vegas"
        self.solver = solver
        self.deals = deals


class GameType:
    """A game as players name it. Its rules are the class of that name in its family's rules.py."""

    def __init__(
        self,
        title: str,
        family: str,
        options: tuple[Option, ...],
        offers: "Callable[[Options], Offers]",
        *,
        version: int = 1,
        first_deal: int | None = None,
    ) -> None:
        self.first_deal = first_deal  # for a newcomer: an easy one that the hints win
        self.title = title
        self.name = title.lower()
        self.family = family
        self.options = options
        self.offers = offers
        self.version = version  # the first of the record's that knows it

    def rules(self) -> "type[Rules]":
        found: type[Rules] = getattr(family_module(self.family, "rules"), self.title)
        return found

    def with_deck(self, deck: tuple[str, ...], options: "Options") -> "Rules":
        rules: Callable[..., Rules] = self.rules()
        return rules(deck, **options)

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
    """One file of a game's folder, which is compiled only now. MicroPython has no importlib."""
    return __import__(f"upcard.engine.games.{family}.{name}", None, None, [name])
