"""Reads a record's fields, and names the cause of each fault."""

from ..catalogue import GAMES, HOUSE
from ..families.columns.house import plain_rules
from ..model.cards import RANKS, Card
from ..model.deals import LAST_DEAL
from ..model.errors import RecordError
from ..model.notation import quoted, read_deck, read_list, whole_number
from ..model.position import Position
from ..rules import Rules
from ..rules.game_type import Declaration, GameType, Option
from ..rules.start import Start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..rules.game_type import Options

NEWEST_VERSION = 4
OPTION_NAMES = sorted({option.name for game in GAMES for option in game.options})
FIELDS = ["version", "game", "deal", "moves", "rules"] + OPTION_NAMES
# In these games' records the later fields have always been notes.
_FIRST_GAMES = ("klondike", "osmosis", "peek", "bridesmaids", "freecell", "spider")
_FIRST_OPTIONS = ["cells", "draw", "passes", "redeal", "suits"]
LATEST_OPTIONS = ["redeals"]  # likewise in every game that came before version 4
# A field that holds one of these words was most likely meant as the field beside it.
_STEMS = (("draw", "draw"), ("redeal", "redeal"), ("shuffle", "redeal"), ("move", "moves"))


def doubled_field(name: str) -> str:
    return f"the field {quoted(name)} is given twice"


def one_slip_apart(a: str, b: str) -> bool:
    """Whether one letter is added, dropped or changed, or two neighbours are swapped."""
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    swapped = a[1:2] + a[:1] + a[2:]
    return a[1:] in (b, b[1:]) or a == b[1:] or swapped == b


def _resembles(name: str, field: str) -> bool:
    if any(stem in name and meant == field for stem, meant in _STEMS):
        return True
    return one_slip_apart(name, field)


def read_fields(record: object) -> "dict[str, Any]":
    """A record's fields by their lower-case names. Other fields than a record's may be there."""
    if not isinstance(record, dict):
        raise RecordError(
            f"a record is a JSON object, not {quoted(record)}", "record", "not_a_record"
        )
    fields: dict[str, object] = {}
    for written, value in record.items():
        name = str(written).strip().lower()
        if name in fields:
            raise RecordError(doubled_field(name), "record", "doubled_field", name=name)
        fields[name] = value
    return fields


def checked_fields(record: object) -> "dict[str, Any]":
    """Refuses a missing field, and a misspelt one, whose default would give another game."""
    fields = read_fields(record)
    read_version(fields.get("version"))  # first, because a newer version's fields may differ
    others = sorted(name for name in fields if name not in FIELDS)
    for field in ("version", "game"):
        _check_field(field, fields, others)
    others += [name for name in _later_options(read_game(fields["game"])) if name in fields]
    for option in read_game(fields["game"]).options:
        # Records of version 1 may carry notes such as "passed", which must stay notes.
        suspects = [
            name for name in others if option.version == 1 or is_value(fields[name], option)
        ]
        _check_field(option.name, fields, suspects)
    for field in ("deal", "moves") + (("rules",) if read_game(fields["game"]) is HOUSE else ()):
        _check_field(field, fields, others)
    return fields


def _check_field(field: str, fields: dict[str, object], others: list[str]) -> None:
    if field in fields:
        return
    for name in others:
        if _resembles(name, field):
            message = f"unknown field {quoted(name)}: did you mean '{field}'?"
            raise RecordError(message, field, "misspelt_field", name=name)
    if field in ("game", "deal", "rules"):
        raise RecordError(f"{field} is missing", field, "missing_field")


def read_version(value: object) -> None:
    version = NEWEST_VERSION if value is None else whole_number(value)
    if version is None or version < 1:
        message = f"version must be 1 to {NEWEST_VERSION}, not {quoted(value)}"
        raise RecordError(message, "record", "bad_version")
    if version > NEWEST_VERSION:
        message = f"version {quoted(version)} needs a newer Upcard than this one"
        raise RecordError(message, "version", "newer_version")


def letters(name: str) -> str:
    return "".join([letter for letter in name.lower() if letter not in " \t\r\n-_.'\u2019"])


_NAMED = {letters(name): game for game in GAMES + (HOUSE,) for name in (game.name, game.title)}


def read_game(value: object) -> GameType:
    """A game by its name or its title, however they are spaced."""
    if isinstance(value, str) and letters(value[:80]) in _NAMED:
        return _NAMED[letters(value[:80])]
    written = letters(value[:80]) if isinstance(value, str) else ""
    close = sorted([game.name for name, game in _NAMED.items() if one_slip_apart(written, name)])
    names = ", ".join([game.name for game in GAMES[:8]])
    message = f"game must be one of {names} and more, not {quoted(value)}"
    message += f": did you mean '{close[0]}'?" if close else ""
    # A name may be that of a later release's game. Anything else is damage.
    code = "unknown_game" if isinstance(value, str) and value.strip() else "malformed"
    raise RecordError(message, "game", code, given=quoted(value))


def given_options(fields: "dict[str, Any]") -> "dict[str, Any]":
    """Those of a record's fields that choose its rules."""
    game = read_game(fields["game"])
    names = _FIRST_OPTIONS if game.name in _FIRST_GAMES else OPTION_NAMES + ["rules"]
    later = _later_options(game)
    return {name: fields[name] for name in names if name in fields and name not in later}


def _later_options(game: GameType) -> list[str]:
    return LATEST_OPTIONS if game.version < 4 else []


def read_options(game: GameType, given: dict[str, object]) -> "Options":
    """Each of a game's options, with its default where none is given."""
    options: Options = {option.name: _read_option(game, option, given) for option in game.options}
    if game is HOUSE:
        options = {"rules": _read_rules(given.get("rules"))}
    for name in sorted(given):
        if name not in options and given[name] is not None:
            message = f"{name} is not an option of {game.name}"
            raise RecordError(message, name, "foreign_option", game=game.name)
    return options


def _read_rules(given: object) -> "dict[str, Any]":
    if not isinstance(given, dict):
        message = f'rules must be an object such as {{"columns": [5, 5, 5]}}, not {quoted(given)}'
        raise RecordError(message, "rules", "bad_rule", name="columns")
    return plain_rules(read_fields(given))


def _as_value(value: object) -> int | str | None:
    number = whole_number(value)
    return value.strip().lower() if number is None and isinstance(value, str) else number


def is_value(value: object, option: Option) -> bool:
    return _as_value(value) is not None and _as_value(value) in option.values


def _read_option(game: GameType, option: Option, given: dict[str, object]) -> int | str | None:
    value = given.get(option.name)
    if value is None:
        return option.default
    if is_value(value, option):
        return _as_value(value)
    message = f"{option.name} must be {choices(option)} in {game.name}, not {quoted(value)}"
    raise RecordError(message, option.name, "bad_option", game=game.name, given=quoted(value))


def choices(option: Option) -> str:
    """Such as "1, 2 or 4"."""
    values = sorted(str(value) for value in option.values if value is not None)
    return " or ".join([", ".join(values[:-1]), values[-1]] if values[1:] else values)


def written_options(game: GameType, options: "Options") -> "Options":
    """The options that a record spells out."""
    if game is HOUSE:
        rules = options["rules"].items()
        return {
            "rules": {name: each[:] if isinstance(each, list) else each for name, each in rules}
        }
    return {option.name: options[option.name] for option in game.written(options)}


def read_deal(value: object, declared: Declaration) -> int | tuple[Card, ...] | Start:
    """A deal number, a whole deck, or a position."""
    number = whole_number(value)
    if number is not None and 1 <= number <= LAST_DEAL:
        return number
    pack = declared.pack()
    if isinstance(value, dict) and declared.starts_anywhere:
        start = Start(read_fields(value))
        read_deck(list(start.deck), pack)
        return start
    if isinstance(value, (list, tuple, str)) or getattr(value, "ndim", False):
        cards = read_list(value, "deal")
        # A few words are sooner a mistyped number, such as "1,000", than a deck.
        if len(cards) > 4 or not isinstance(value, str):
            return read_deck(cards, pack)
    given = quoted(value)
    message = f"deal must be a number from 1 to {LAST_DEAL} or {len(pack)} cards, not {given}"
    raise RecordError(message, "deal", "bad_deal", given=given)


def pack_fault(game: GameType, options: "Options", deal: object) -> RecordError | None:
    """For cards that are the wrong pack only because of an option, such as Spider's suits."""
    for option in game.options:
        for value in option.values:
            try:
                read_deal(deal, game.declaration(dict(options, **{option.name: value})))
            except RecordError:
                continue
            chosen = options[option.name]
            message = (
                f"the cards are a pack for {option.name} {value}, but {option.name} is {chosen}"
            )
            return RecordError(message, option.name, "other_pack", value=value)
    return None


def position_fields(rules: Rules, position: Position) -> "dict[str, Any]":
    """A position as `replay --json` prints it, and as a record's deal may be."""
    cells = [pile.cards(position) for pile in rules.piles if pile.kind == "cell"]
    reserves = [pile.cards(position) for pile in rules.piles if pile.written == "R"]
    count = len(position.piles) - len(cells) - len(reserves)
    fields: dict[str, Any] = {
        "stock": list(position.stock),
        "waste": list(position.waste),
        "piles": [list(pile) for pile in position.piles[:count]],
        "face_down": list(position.face_down[:count]),
    }
    if cells:
        fields["cells"] = [cell[0] if cell else None for cell in cells]
    if reserves:
        fields["reserve"] = [card for reserve in reserves for card in reserve]
    fields["foundations"] = [list(pile) for pile in position.foundations if pile]
    if position.redeals:
        fields["redeals"] = position.redeals
    if rules.shuffles_ahead(position):
        fields["seed"] = str(rules.shuffle_seed)  # too long for a number in JavaScript
    if getattr(rules.declared, "foundations", "") == "base" and not fields["foundations"]:
        fields["base"] = RANKS[rules.base - 1]  # type: ignore[attr-defined]
    return fields


def position_record(rules: Rules, position: Position) -> "dict[str, Any]":
    """A record that starts from a position, but for its moves."""
    fields = position_fields(rules, position).items()
    deal = {name: part for name, part in fields if name in ("piles", "redeals") or any(part)}
    # Version 3 would ignore these two fields.
    version = 4 if "redeals" in deal or "base" in deal else 3
    record = {"version": max(version, rules.type.version_for(rules.options)), "game": rules.name}
    record.update(written_options(rules.type, rules.options))
    return dict(record, deal=deal)
