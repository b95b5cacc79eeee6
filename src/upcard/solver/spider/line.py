"""Replays a line on plain cards, to drop its needless moves and to write it.

Here a card is its place in the question, so that two with one face can be told apart.
"""

from ..search.job import FIRST_PILE, STOCK, Job, face_down, pile_cards, pile_size
from ..search.language import Array, Byte, Struct, Words, compiled, room
from ..search.line import write_draw, write_from_column, write_to_column
from .columns import COLUMNS, WHOLE_SUIT, from_engine
from .seeds import MOST_STEPS, START
from .stage import DEAL, MOVE, MOVE_BITS

_NONE = 104  # under a bottom card, and on top of an empty column
_GONE = COLUMNS  # the place of a card that is in no column


class Table(Struct):
    under: Array[Byte] = room(_NONE + 1)
    places: Array[Byte] = room(_NONE + 1)
    is_hidden: Array[Byte] = room(_NONE + 1)
    tops: Array[Byte] = room(COLUMNS)
    dealt: int  # the stock's cards come first
    cards: int  # in the columns


class Line(Struct):
    size: int
    moves: Words = room(MOST_STEPS)  # DEAL, or 256 times a card plus its target
    faces: Words = room(_NONE + 1)
    start: Table
    table: Table
    trial: Table


@compiled
def _run_head(line: Line, table: Table, place: int, cards: int) -> int:
    """The card that heads a run of this many on top of a column, or _NONE."""
    card = table.tops[place]
    for _ in range(cards - 1):
        under = table.under[card]
        if card == _NONE or table.is_hidden[under] or line.faces[under] != line.faces[card] + 1:
            return _NONE
        card = under
    return card


@compiled
def _lift(table: Table, head: int, target: int) -> None:
    source = table.places[head]
    card, table.tops[source] = table.tops[source], table.under[head]
    table.is_hidden[table.under[head]] = 0
    while card != table.under[head]:
        table.places[card], card = target, table.under[card]


@compiled
def _lay(line: Line, table: Table, head: int, top: int, target: int) -> None:
    table.under[head], table.tops[target], table.places[head] = table.tops[target], top, target
    king = _run_head(line, table, target, WHOLE_SUIT)
    if king != _NONE:
        _lift(table, king, _GONE)
        table.cards -= WHOLE_SUIT


@compiled
def _deal(line: Line, table: Table) -> bool:
    for place in range(COLUMNS):
        if table.tops[place] == _NONE and table.cards >= COLUMNS:
            return False
    for place in range(COLUMNS):
        _lay(line, table, table.dealt + place, table.dealt + place, place)
    table.dealt, table.cards = table.dealt + COLUMNS, table.cards + COLUMNS
    return True


@compiled
def _play(line: Line, table: Table, move: int) -> bool:
    """Makes a move, if it is legal."""
    if move == DEAL:
        return _deal(line, table)
    head, target = move >> 8, move & 15
    source, face = table.places[head], line.faces[head]
    if source in (_GONE, target):
        return False
    top, onto = table.tops[source], table.tops[target]
    if onto != _NONE and line.faces[onto] & 15 != (face & 15) + 1:
        return False
    if _run_head(line, table, source, face - line.faces[top] + 1) != head:
        return False
    _lift(table, head, target)
    _lay(line, table, head, top, target)
    return True


@compiled
def _read_start(job: Job, line: Line) -> None:
    start, card = line.start, pile_size(job, STOCK)
    for index in range(card):
        line.faces[index], start.places[index] = from_engine(pile_cards(job, STOCK)[index]), _GONE
    line.faces[_NONE] = -1
    for place in range(COLUMNS):
        pile, start.tops[place] = FIRST_PILE + place, _NONE
        for index in range(pile_size(job, pile)):
            line.faces[card] = from_engine(pile_cards(job, pile)[index])
            start.is_hidden[card] = index < face_down(job, pile)
            start.under[card], start.tops[place], start.places[card] = (
                start.tops[place],
                card,
                place,
            )
            card, start.cards = card + 1, start.cards + 1


@compiled
def take_line(job: Job, line: Line, trails: Words, end: int, size: int) -> None:
    """Reads a win of this many moves back from its last step."""
    line.size = size
    while end != START:
        size -= 1
        line.moves[size], end = trails[end] & MOVE, trails[end] >> MOVE_BITS
    _read_start(job, line)
    line.table = line.start
    for index in range(line.size):
        move = line.moves[index]
        if move != DEAL:
            move = _run_head(line, line.table, move & 15, move >> 8) << 8 | move >> 4 & 15
        line.moves[index] = move
        _play(line, line.table, move)


@compiled
def _wins_with(line: Line, index: int, move: int, keep: bool) -> bool:
    """Plays another move at this index, or none for -1, then the later ones that are still legal.

    Says whether that wins sooner. With `keep`, edits the line.
    """
    line.trial, size = line.table, index
    for later in range(index, line.size):
        each = move if later == index else line.moves[later]
        if each >= 0 and _play(line, line.trial, each):
            if keep:
                line.moves[size] = each
            size += 1
        elif each == DEAL or later - size > 4:  # it has strayed too far to win
            return False
    is_shorter = size < line.size and not line.trial.cards
    line.size = size if keep else line.size
    return is_shorter


@compiled
def _next_move_of(line: Line, index: int) -> int:
    for later in range(index + 1, line.size):
        if line.moves[later] == DEAL:
            break
        if line.moves[later] >> 8 == line.moves[index] >> 8:
            return line.moves[later]
    return -1


@compiled
def tidy(line: Line) -> bool:
    """Drops moves, or sends cards straight to where they go next. Says whether it changed any."""
    before, index, line.table = line.size, 0, line.start
    while index < line.size:
        size = line.size
        for attempt in range(0 if line.moves[index] == DEAL else 2):
            move = _next_move_of(line, index) if attempt else -1
            if (move >= 0 or not attempt) and _wins_with(line, index, move, keep=False):
                _wins_with(line, index, move, keep=True)
                break
        if size == line.size:
            _play(line, line.table, line.moves[index])
            index += 1
    return line.size < before


@compiled
def write_line(job: Job, line: Line) -> None:
    line.table = line.start
    for index in range(line.size):
        move = line.moves[index]
        if move == DEAL:
            write_draw(job)
        else:
            face = line.faces[move >> 8]
            write_from_column(job, line.table.places[move >> 8])
            write_to_column(job, (face >> 4) * 13 + (face & 15), move & 15)
        _play(line, line.table, move)
