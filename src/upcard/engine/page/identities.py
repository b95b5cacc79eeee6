"""A number for each card that stays with it, so that the page can follow it across the table.

It counts the cards pile by pile as they were dealt, and so says nothing of the face.
"""

from ..game import Game
from ..model.position import replaced


class Identities:
    """The identities in each pile, after any move of one game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        rules, dealt = game.rules, game.position_after(0)
        self._of_face: dict[str, int] = {}
        piles, count = [], 0
        for pile in rules.piles:
            cards = pile.cards(dealt)
            piles.append(tuple(range(count, count + len(cards))))
            self._of_face.update(dict(zip(cards, piles[-1])))
            count += len(cards)
        self._after = [tuple(piles)]  # each move, as far as they have been asked for
        # A number that stayed with its face through the stock's shuffle would give its order away.
        self._go_by_face = len(self._of_face) == count and rules.redeal != "shuffle"

    def forget_after(self, made: int) -> None:
        del self._after[made + 1 :]

    def after(self, made: int) -> tuple[tuple[int, ...], ...]:
        game, known = self._game, self._after
        piles = game.rules.piles
        if self._go_by_face:
            position, of_face = game.position_after(made), self._of_face.__getitem__
            return tuple([tuple(map(of_face, pile.cards(position))) for pile in piles])
        for index in range(len(known) - 1, made):
            ids = known[-1]
            for each in game.rules.transfers(game.position_after(index), game.move_at(index)):
                source, target = piles.index(each.source), piles.index(each.target)
                moved = each.moved(ids[source])
                ids = replaced(ids, source, ids[source][: -each.count])
                ids = replaced(ids, target, ids[target] + moved)
            known.append(ids)
        return known[made]
