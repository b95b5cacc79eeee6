"""A game's score: ten for each card done, or as its family's scores.py states move by move."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game


def score_of(game: "Game", totals: list[int]) -> int | None:
    """None if the game keeps none. `totals` has those after the first moves, and is added to."""
    rules = game.rules
    if rules.offers.score is None:
        return None
    if rules.declared.score == "cards_done":
        return 10 * (rules.cards_done(game.position) - rules.cards_done(game.position_after(0)))
    scores, start = rules.part("scores"), game.position_after(0)
    if not totals:
        totals.append(scores.first_score(rules, start))
    for index in range(len(totals) - 1, game.made):
        before, after = game.position_after(index), game.position_after(index + 1)
        totals.append(totals[-1] + scores.points(rules, start, before, after))
    return totals[game.made]
