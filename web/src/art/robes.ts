import { BRONZE, dots, fill, GOLD, INK, line, mirror, NAVY, PAPER, stamp } from "./draw";
import { neck, type Skin } from "./portraits";
import type { Suit } from "./suits";

const BLUE = "#3a5ca3";
const SLEEVES = [1, -1].flatMap((side) => [
  ...[18, 25].flatMap((x) => [side * x, 59.5]),
  ...[14.5, 21.5, 28.5].flatMap((x) => [side * x, 65]),
]);
const BERRY = "a.8.8 0 0 0 1.6 0a.8.8 0 0 0-1.6 0";

const WEAVES: Record<Suit, string> = {
  clubs: fill(GOLD, stamp(`m-.8-.8${BERRY}m-.9 1.5${BERRY}m1.8 0${BERRY}`, ...SLEEVES)),
  diamonds: fill(GOLD, stamp("m0-2.1 1.5 2.1-1.5 2.1-1.5-2.1z", ...SLEEVES)),
  hearts: line(GOLD, 0.7, stamp("m-2-.8a2 2 0 0 0 4 0", ...SLEEVES)),
  spades: line(GOLD, 0.7, stamp("m-1.9 1 1.9-2.2 1.9 2.2", ...SLEEVES)),
};

// Navy would vanish against a black robe.
export const trim = (suit: Suit): string => (suit === "clubs" || suit === "spades" ? BLUE : NAVY);

const cloak = (suit: Suit) =>
  fill(INK, "M-36 70-33 59Q-31.5 53.5-24 51.5L-8 47.5H8L24 51.5Q31.5 53.5 33 59L36 70Z") +
  WEAVES[suit];

export const kingRobe = (suit: Suit): string =>
  cloak(suit) +
  fill(trim(suit), "M-11 47H11L9 70H-9Z") +
  line(GOLD, 1.3, mirror("M-11 54L-9.5 69.4")) +
  fill(PAPER, mirror("M-6 45Q-16 46.5 -24 52Q-17 58 -7 58.5Z")) +
  line(BRONZE, 0.6, mirror("M-6 45Q-16 46.5 -24 52Q-17 58 -7 58.5Z")) +
  fill(NAVY, stamp("l.8 2.2h-1.6z", -18, 50.5, -14, 53, -11, 49.5, 18, 50.5, 14, 53, 11, 49.5)) +
  fill(GOLD, dots(1.1, -6, 60, -3.2, 61.8, 0, 62.4, 3.2, 61.8, 6, 60));

export const queenRobe = (suit: Suit, skin: Skin): string =>
  cloak(suit) +
  fill(trim(suit), "M-16 49.5H16L7.5 70H-7.5Z") +
  fill(skin[0], "M-4 46Q-5 48-11 49C-10 61 10 61 11 49Q5 48 4 46Z") +
  fill(skin[1], "M-3.5 42V46.5Q0 49.5 3.5 46.5V42Z") +
  line(GOLD, 1.3, mirror("M-11.3 49.3Q-10 58.3 0 58.3M-16 50L-7.8 69.4")) +
  fill(PAPER, dots(0.95, -5, 49.3, -3.7, 51, -2, 52.2, 2, 52.2, 3.7, 51, 5, 49.3)) +
  fill(INK, "M0 51.5l1.5 2.2-1.5 2.2-1.5-2.2z") +
  line(GOLD, 0.6, "M-4 61 0 63 4 61");

export const jackRobe = (suit: Suit, skin: Skin): string =>
  cloak(suit) +
  fill(trim(suit), "M-14 48.7-8 47.5H8L14 48.7 10 70H-10Z") +
  line(GOLD, 1.3, mirror("M-14 49.3L-10 69.4")) +
  line(GOLD, 0.7, "M-5 58.5H5M-4.5 61.5H4.5") +
  fill(GOLD, dots(1, -5, 58.5, 5, 58.5, -4.5, 61.5, 4.5, 61.5)) +
  neck(skin) +
  fill(trim(suit), "M-9.5 49.5 0 52 9.5 49.5 0 60Z") +
  fill(PAPER, mirror("M0 51.5L-4.5 45.5L-10.5 49L-6 56Z"));
