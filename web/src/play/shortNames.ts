/** Cards in two or three signs, such as 10♠. */
import type { Card } from "../engine/types";
import { SUITS } from "../table/spots";
import { text } from "../text/text";

export { SUITS };

/** Where suits do not matter the player gives none, so a card's own is only a stand-in. */
export const shortName = (card: Card, suitless = false): string =>
  text.rankIndex(card.charAt(0)) + (suitless ? "" : SUITS[card.charAt(1)]);
