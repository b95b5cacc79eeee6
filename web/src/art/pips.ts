import { BRONZE, bothEnds, dots, fill, GOLD, group, line, mirror, PAPER, ring } from "./draw";
import { mark, type Suit } from "./suits";

// Offsets from the centre of the card: rows of two pips, then single pips on the axis.
const LAYOUTS: Record<string, [pairs: number[], singles: number[], size: number]> = {
  2: [[], [-30, 30], 25],
  3: [[], [-33, 0, 33], 24],
  4: [[-30, 30], [], 22],
  5: [[-30, 30], [0], 22],
  6: [[-32, 0, 32], [], 21],
  7: [[-33, 0, 33], [-16.5], 20],
  8: [[-33, 0, 33], [-16.5, 16.5], 20],
  9: [[-34.5, -11.5, 11.5, 34.5], [0], 18.5],
  T: [[-34.5, -11.5, 11.5, 34.5], [-23, 23], 18.5],
};

export function pips(rank: string, suit: Suit): string {
  const layout = LAYOUTS[rank];
  if (!layout) return ace(suit);
  const [pairs, singles, size] = layout;
  const pip = (x: number, y: number) => mark(suit, x, 70 + y, y > 0 ? -size : size);
  return [...pairs.map((y) => pip(33, y) + pip(67, y)), ...singles.map((y) => pip(50, y))].join("");
}

function ace(suit: Suit): string {
  const finial =
    fill(GOLD, mirror("M0 -50Q-5 -43 0 -36ZM-1.5 -35.5Q-4 -43 -12 -41Q-9 -35 -1.5 -35.5Z")) +
    fill(BRONZE, dots(1.1, 0, -53));
  return (
    group("translate(50 70)", line(BRONZE, 0.7, dots(33, 0, 0)) + fill(GOLD, dots(0.8, ...ring(48, 30)))) +
    bothEnds(group("translate(50 70)", finial)) +
    mark(suit, 50, suit === "hearts" ? 72 : suit === "diamonds" ? 70 : 68.5, 40) +
    fill(GOLD, "M50 62q1 6.5 6 7.5q-5 1-6 7.5q-1-6.5-6-7.5q5-1 6-7.5") +
    fill(PAPER, dots(1.1, 50, 69.5))
  );
}
