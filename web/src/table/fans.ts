/** How the cards of a fan share its room. Sizes are in card widths. */
import { indexDepth, type Print } from "../art/indices";
import { RANK_ORDER } from "../engine/types";
import type { TableCard } from "../engine/view";
import { clamp } from "./geometry";
import { ACROSS, DOWN } from "./tracks";

/** Large cards are easy to read and to hit, and look better close together. */
const LARGE_CARDS = { faceUp: 0.38, faceDown: 0.14 };
/** In pixels: as much of a covered card as a finger needs, and as an eye reads with ease. */
const FINGER = 44;
const EYE = 13;
/** What is left of a card whose face follows from the cards around it. */
const SLIVER = 0.07;

export interface Steps {
  faceUp: number;
  faceDown: number;
  /** The least of a card that shows its rank, printed smaller if need be. */
  readable: number;
}

export const ACROSS_STEPS: Steps = {
  faceUp: ACROSS.faceUp[1],
  faceDown: ACROSS.faceDown[1],
  readable: ACROSS.faceUp[0],
};

export const downSteps = (print: Print, cardWidth: number): Steps => ({
  faceUp: print.whole ? LARGE_CARDS.faceUp : Math.min(DOWN.faceUp[1], FINGER / cardWidth),
  faceDown: print.whole ? LARGE_CARDS.faceDown : DOWN.faceDown[1],
  readable: Math.min(indexDepth(print), EYE / cardWidth),
});

function follows(upper?: TableCard, lower?: TableCard): boolean {
  const [a, b] = [upper?.face, lower?.face];
  if (!a || !b) return false;
  return a[1] === b[1] && RANK_ORDER.indexOf(b.charAt(0)) === RANK_ORDER.indexOf(a.charAt(0)) + 1;
}

/** Whether a card lies between the ends of a run in one suit, which may go down or up. */
export const isInsideRun = (cards: TableCard[], index: number): boolean =>
  [1, -1].some(
    (way) => follows(cards[index], cards[index - way]) && follows(cards[index + way], cards[index]),
  );

const hiddenIn = (cards: TableCard[]) => cards.slice(0, -1).filter(({ face }) => !face).length;

/** The room in which no card is folded away or hard to read. */
export const roomNeeded = (cards: TableCard[], { readable }: Steps): number =>
  hiddenIn(cards) * DOWN.faceDown[0] + Math.max(0, cards.length - 1 - hiddenIn(cards)) * readable;

/**
 * How far along a fan each card lies. What tells least closes up first: face-down cards, and then
 * the inside of each run.
 */
export function fanOut(cards: TableCard[], room: number, most: Steps): number[] {
  const hidden = hiddenIn(cards);
  const inside = cards.filter((_, index) => isInsideRun(cards, index)).length;
  const shown = cards.length - 1 - hidden;
  const fair = (room - shown * most.faceUp * 0.8) / Math.max(1, hidden);
  const least = Math.min(DOWN.faceDown[0], room / cards.length);
  const down = clamp(fair, least, most.faceDown);
  const left = room - hidden * down;
  const even = Math.min(most.faceUp, left / Math.max(1, shown));
  const folded = even < most.readable * 0.99 ? Math.min(even, SLIVER) : even;
  const up = Math.min(most.faceUp, (left - inside * folded) / Math.max(1, shown - inside));
  let offset = 0;
  return cards.map(({ face }, index) => {
    const at = offset;
    offset += !face ? down : isInsideRun(cards, index) ? folded : up;
    return at;
  });
}
