"""A position for people to read, one pile or one row of places a line."""

from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..api.pictures import label
from ..engine.game import Game
from ..engine.model.cards import RED, Card
from ..engine.model.move import MoveText
from .output import counted, title


def draw_game(game: Game, hint: MoveText | None) -> None:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", no_wrap=True)
    for row in (*_piles(game), *_prospects(game, hint)):
        grid.add_row(*row)
    moves = counted(len(game.moves), "move")
    console = Console(highlight=False)
    with console.capture() as drawn:
        console.print(f"[bold]{title(game)}[/]: {'won in' if game.won else 'after'} {moves}")
        console.print(grid)
    for line in drawn.get().splitlines():
        print(line.rstrip())


def _cards(cards: Iterable[Card]) -> Text:
    return Text(" ").join(Text(card, "deep_pink2" if RED[card] else "") for card in cards)


def _pile(cards: tuple[Card, ...], hidden: int = 0) -> Text:
    if not cards:
        return Text("-", "dim")
    face_down = [Text(f"({' '.join(cards[:hidden])})", "dim")] if hidden else []
    return Text(" ").join([*face_down, _cards(cards[hidden:])])


def _piles(game: Game) -> Iterator[tuple[str, Text]]:
    position, spots = game.position, game.rules.declared.spots()
    places = [pile for pile in game.rules.piles if pile.kind == "place"]
    for pile in game.rules.piles:
        if pile in places and (spots or not pile.cards(position)):
            continue
        # The stock is listed next card first.
        cards = position.stock if pile.kind == "stock" else pile.cards(position)
        shown = len(cards) - pile.face_down(position)
        if pile.kind == "stock" and 0 < shown < len(cards):
            yield (
                label(pile),
                Text(" ").join([_cards(cards[:shown]), _pile(cards[shown:], len(cards))]),
            )
        else:
            yield label(pile), _pile(cards, pile.face_down(position))
    in_turn, half_a_card = iter(places), 3 if any(position.face_down) else 2  # in characters
    for row in spots:
        line, piles = Text(), [next(in_turn) for _ in row]
        for x, pile in zip(row, piles, strict=True):
            line.pad_right(half_a_card * x - len(line))
            line += _pile(pile.cards(position), pile.face_down(position))
        yield f"Place {piles[0].id}" + (f"-{piles[-1].id}" if piles[1:] else ""), line


def _prospects(game: Game, hint: MoveText | None) -> Iterator[tuple[str, Text]]:
    if game.won:
        return
    yield "Legal moves", Text(" ".join(game.legal_moves()) or "none")
    yield "Hint", Text(hint or ("no more moves" if game.stuck() else "nothing helps"))
    if finish := game.finish():
        yield "Finish", Text(" ".join(finish))
