import { BRONZE, bothEnds, dots, fill, GOLD, group, line, PAPER } from "./draw";
import { type Court, figure } from "./figures";
import { mark, type Suit } from "./suits";

// The frame steps in at each corner to clear the indices.
const FRAME =
  "M29 7H71Q76 7 76 12V21Q76 26 81 26H88Q93 26 93 31V95Q93 100 88 100H81Q76 100 76 105V128Q76 133 71 133H29Q24 133 24 128V119Q24 114 19 114H12Q7 114 7 109V45Q7 40 12 40H19Q24 40 24 35V12Q24 7 29 7Z";

export const framedCourt = (court: Court, suit: Suit): string =>
  `<path fill="#fbf1d9" stroke="${BRONZE}" stroke-width=".7" d="${FRAME}"/>` +
  bothEnds(group("translate(50)", figure(court, suit))) +
  line(BRONZE, 0.7, "M7 70H93") +
  line(GOLD, 2.2, "M14.5 70H85.5") +
  fill(GOLD, "M9 70l4-2.6 4 2.6-4 2.6zM83 70l4-2.6 4 2.6-4 2.6z") +
  fill(GOLD, dots(6, 50, 70)) +
  fill(PAPER, dots(4.9, 50, 70)) +
  mark(suit, 50, 70, 6.4);

export const bust = (court: Court, suit: Suit, scale: number): string =>
  `<g clip-path="url(#art-edge)">${group(`translate(49.5 140) scale(${scale}) translate(0 -70)`, figure(court, suit))}</g>`;
