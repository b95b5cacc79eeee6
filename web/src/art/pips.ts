import { BRONZE, bothEnds, dots, fill, GOLD, group, line, mirror, PAPER, ring } from "./draw";
import { mark, type Suit } from "./suits";

// Offsets from the centre of the card: rows of two pips, then single pips on the axis.
const LAYOUTS: Record<string, [pairs: number[], singles: number[], size: number]> = {
  2: [[], [-30, 30], 25],
  3: [[], [-33, 0, 33], 24],
  4: [[-30, 30], [], 22],
  5: [[-30, 30], [0], 22],
  6: [[-32, 0, 32], [], 21],
  7: [[-33, 0, 33], [-16.5], 19.5],
  8: [[-33, 0, 33], [-16.5, 16.5], 19.5],
  9: [[-35.4, -11.8, 11.8, 35.4], [0], 18],
  T: [[-35.4, -11.8, 11.8, 35.4], [-23.6, 23.6], 18],
};

export function pips(rank: string, suit: Suit): string {
  const layout = LAYOUTS[rank];
  if (!layout) return ace(suit);
  const [pairs, singles, size] = layout;
  const pip = (x: number, y: number) => mark(suit, x, 70 + y, y > 0 ? -size : size);
  return [...pairs.map((y) => pip(31, y) + pip(69, y)), ...singles.map((y) => pip(50, y))].join("");
}

// Heights at which each mark looks centred in its ring.
const ACE_Y = { clubs: 68.5, diamonds: 69.5, hearts: 72, spades: 68.5 };

function ace(suit: Suit): string {
  const finial =
    fill(GOLD, mirror("M0 -50Q-5 -43 0 -36ZM-1.5 -35.5Q-4 -43 -12 -41Q-9 -35 -1.5 -35.5Z")) +
    fill(BRONZE, dots(1.1, 0, -53));
  return (
    group(
      "translate(50 70)",
      line(BRONZE, 0.7, dots(33, 0, 0)) + fill(GOLD, dots(0.8, ...ring(48, 30))),
    ) +
    bothEnds(group("translate(50 70)", finial)) +
    mark(suit, 50, ACE_Y[suit], 40) +
    fill(GOLD, "M50 62q1 6.5 6 7.5q-5 1-6 7.5q-1-6.5-6-7.5q5-1 6-7.5") +
    fill(PAPER, dots(1.1, 50, 69.5))
  );
}
