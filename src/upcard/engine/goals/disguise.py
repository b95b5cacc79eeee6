"""A new deal from a proved one, on which the same line is still played by the same cards seen."""

from ..game import Game
from ..model.cards import Card
from ..model.deals import shuffle
from ..model.move import MoveText

# Each keeps the suits of a colour together. Players have met these, in this order.
_SUITS = "CDHS"
_EXCHANGES = ("CDHS", "DCSH", "SHDC", "HSCD", "CHDS", "DSCH", "SDHC", "HCSD")


def _never_seen(game: Game) -> list[int]:
    """Where in the deck those cards lie that the game's moves have not brought to light."""
    rules, end = game.rules, game.position
    numbers = tuple([str(index) for index in range(len(rules.deck))])
    dealt = rules.type.rules(rules.options, numbers).deal()
    hidden = [card for pile, count in zip(dealt.piles, end.face_down) for card in pile[:count]]
    if not end.redeals:  # less one, since a stock may show its top card
        hidden += dealt.stock[len(dealt.stock) - len(end.stock) + 1 :]
    return sorted([int(card) for card in hidden])


def disguised(played: Game, number: int) -> tuple[list[Card], list[MoveText]]:
    """The deck and the moves of a game, with the suits exchanged and the unseen cards shuffled."""
    deck = list(played.rules.deck)
    places = _never_seen(played)
    for place, card in zip(places, shuffle(tuple([deck[place] for place in places]), number)):
        deck[place] = card
    has_every_suit = len({card[1] for card in deck}) == len(_SUITS)
    suits = dict(zip(_SUITS, _EXCHANGES[number % len(_EXCHANGES) if has_every_suit else 0]))

    def exchanged(text: str) -> str:
        """In a card or a move, a suit's letter follows a rank's. A cell's follows a sign."""
        pairs = zip("-" + text, text)
        return "".join([sign if last in "-:" else suits.get(sign, sign) for last, sign in pairs])

    return [exchanged(card) for card in deck], [exchanged(move) for move in played.moves]
