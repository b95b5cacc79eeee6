// The twelve courts, painted back to front: hair behind, robe, head, hair in front, headgear.
import { BRONZE, dots, fill, GOLD, group, INK, line, mirror, NAVY, PAPER } from "./draw";
import { EMBLEMS } from "./emblems";
import { BROWN, beard, FAIR, head, OLIVE, type Skin } from "./portraits";
import { jackRobe, kingRobe, queenRobe, trim } from "./robes";
import type { Suit } from "./suits";

export type Court = "jack" | "queen" | "king";

interface Figure {
  skin: Skin;
  glance: number;
  holds: keyof typeof EMBLEMS;
  behind: string;
  front: string;
}

const RAVEN = "#2a2433";
const CHESTNUT = "#6e3d25";
const COPPER = "#b85a2b";
const HONEY = "#d79a3c";
const SILVER = "#c5cad6";

const both = (colour: string, d: string) => fill(colour, mirror(d));
const band = (jewel: string) =>
  fill(BRONZE, "M-10.3 23.2Q0 21.8 10.3 23.2L10 27.3Q0 25.9-10 27.3Z") +
  fill(jewel, dots(1, -6.4, 24.9, 0, 24.5, 6.4, 24.9));
const temples = (hair: string) => both(hair, "M-6 25Q-7 30 -8.2 34L-10 34L-10 25Z");
const parted = (hair: string) => both(hair, "M0 25Q-3 29.5 -7.6 29.5L-8.6 36L-11 30Q-11 20 0 20Z");
const circlet = line(BRONZE, 1.6, "M-9 24.3Q0 21.3 9 24.3");
const earrings = fill(GOLD, dots(1.3, -9.2, 38.3, 9.2, 38.3));
const plume = (colour: string, quill: string) =>
  fill(colour, "M-5 23C-14 23-19 18-20 11.5C-11 11-6 15-5 23") +
  line(quill, 0.5, "M-5 23Q-10 16-17 13.5");

/** Each is worked out only when it is drawn. */
const FIGURES: Record<`${Court}-${Suit}`, () => Figure> = {
  "king-hearts": () => ({
    skin: FAIR,
    glance: 0,
    holds: "sword",
    behind: both(COPPER, "M0 25L-10 25Q-13 32 -12.5 39C-16 43 -12 48 -7 45L0 45Z"),
    front:
      temples(COPPER) +
      beard(
        COPPER,
        "#853a1b",
        "C-11.5 45 -7 53 0 54.5",
        "M-6.5 44Q-6 48 -4 50M-2.5 46Q-2.5 49 -1 51.5",
      ) +
      fill(INK, "M-10 24C-12 12 12 12 10 24Z") +
      both(GOLD, "M0 13.5Q-1.5 20 -5 20.5Q-9 20.5 -13 15L-10.3 24L0 24Z") +
      fill(GOLD, dots(1.5, -13, 14.5, 0, 12.7, 13, 14.5)) +
      band(PAPER),
  }),
  "king-diamonds": () => ({
    skin: BROWN,
    glance: 0,
    holds: "axe",
    behind: fill(RAVEN, dots(3.3, -9.5, 29, -10.5, 34, -10, 39, 9.5, 29, 10.5, 34, 10, 39)),
    front:
      temples(RAVEN) +
      beard(RAVEN, "#574a63", "Q-10.5 44 -7 53L0 53", "M-6 44.5L-5 51M-2 46L-1.7 51") +
      both(GOLD, "M0 11L-3.5 18.5L-6.5 13.5L-8.5 19L-12.5 14.5L-10.3 24L0 24Z") +
      fill(INK, "M0 16.5l1.8 2.6-1.8 2.6-1.8-2.6z") +
      band(NAVY),
  }),
  "king-clubs": () => ({
    skin: OLIVE,
    glance: 0,
    holds: "orb",
    behind: both(CHESTNUT, "M0 25L-10 25Q-13.5 34 -13 45L0 45Z"),
    front:
      temples(CHESTNUT) +
      beard(
        CHESTNUT,
        "#45241a",
        "Q-11 47 -4.5 56Q-1 54 0 50.5",
        "M-6.5 44Q-6.3 48 -4.5 52M-3 45.5L-2.7 49.5",
      ) +
      both(GOLD, "M0 15L-1.2 15Q-1.5 20.5 -5 20.5Q-8.5 20.5 -9.5 16.5L-11.7 17L-10.3 24L0 24Z") +
      fill(GOLD, dots(1.7, 0, 12.5, -1.9, 15.2, 1.9, 15.2) + dots(2.1, -11, 16, 11, 16)) +
      band(PAPER),
  }),
  "king-spades": () => ({
    skin: FAIR,
    glance: 0,
    holds: "sceptre",
    behind: both("#a3abbd", "M0 25L-10 25Q-11.5 38 -15.5 44Q-11 48 0 46Z"),
    front:
      temples(SILVER) +
      beard(SILVER, "#858fa6", "Q-11 48 0 59", "M-6 44Q-5 49 -2.8 52.5M-2.3 45.5Q-2 50 0 55") +
      fill(trim("spades"), "M-10 24Q-10 14 0 13.5Q10 14 10 24Z") +
      both(GOLD, "M0 10.5Q-6 16 -2 19.5L-5.5 21.5L-8.5 19.5Q-7.5 16 -12 13L-10.3 24L0 24Z") +
      fill(INK, dots(1.2, 0, 16.5)) +
      band(PAPER),
  }),
  "queen-hearts": () => ({
    skin: FAIR,
    glance: 0.5,
    holds: "rose",
    behind:
      both(HONEY, "M0 19C-10 19 -13 26 -12.5 33C-12.5 38 -17 41 -16 46Q-15 52 0 52Z") +
      line("#a9701f", 0.5, mirror("M-10.8 35C-10.8 40 -14 42 -13.3 47M-8.5 41Q-10.5 44 -10 47")),
    front:
      parted(HONEY) +
      both(INK, "M0 16C-2 11.5 -8 14 -5.5 18.5Q-12 14 -9 24L0 23Z") +
      line(GOLD, 1, mirror("M0 16C-2 11.5 -8 14 -5.5 18.5Q-12 14 -9 24")) +
      fill(PAPER, dots(1.2, 0, 19.3)) +
      fill(GOLD, dots(1.3, 0, 12)) +
      circlet,
  }),
  "queen-diamonds": () => ({
    skin: OLIVE,
    glance: -0.5,
    holds: "tulip",
    behind:
      both("#f5dfae", "M0 20Q-11 20 -13 30L-17.5 51L0 51Z") +
      line(BRONZE, 0.5, mirror("M-12.6 29L-17.3 50")) +
      both(CHESTNUT, "M0 19C-15 19 -14 40 -9 43L0 43Z"),
    front:
      parted(CHESTNUT) +
      both(GOLD, "M0 11L-3.3 17.5L-6.5 14.5L-7.5 19.5L-11.5 18L-9 24.5L0 23Z") +
      fill(INK, "M0 15.8l1.7 2.6-1.7 2.6-1.7-2.6z") +
      circlet +
      earrings,
  }),
  "queen-clubs": () => ({
    skin: BROWN,
    glance: 0.5,
    holds: "daisy",
    behind: fill(
      RAVEN,
      dots(5, -7, 24, -10.5, 30, -11, 37, -8, 43, 7, 24, 10.5, 30, 11, 37, 8, 43, 0, 43),
    ),
    front:
      parted(RAVEN) +
      both(GOLD, "M0 14L-3 19.5L-5.5 15.5L-7 20.5L-10.5 18L-9 24.5L0 23Z") +
      fill(GOLD, dots(1.6, 0, 13, -5.7, 14.8, 5.7, 14.8, -10.8, 17.5, 10.8, 17.5)) +
      fill(trim("clubs"), dots(1.2, 0, 19.7)) +
      circlet +
      line(GOLD, 0.8, dots(2, -9.5, 38.5, 9.5, 38.5)),
  }),
  "queen-spades": () => ({
    skin: FAIR,
    glance: -0.5,
    holds: "lily",
    behind:
      both("#b9c8e6", "M0 52L-12 52L-19 37Q-10 36 0 44Z") +
      line(PAPER, 0.5, mirror("M-16 39L-9 50M-16 45L-11 50")) +
      both(RAVEN, "M0 19C-12 19 -12.5 30 -12.5 41Q-10 45.5 0 45.5Z"),
    front:
      both(RAVEN, "M0 28.3L-7.5 28.5L-8.2 39L-11 38L-11 28Q-10 20 0 20Z") +
      both(GOLD, "M0 10.5Q-2 17 -4.5 19.5Q-8 19 -11 14.5L-9 24.5L0 23Z") +
      fill(trim("spades"), "M0 16Q3.5 21 0 21Q-3.5 21 0 16") +
      circlet +
      earrings,
  }),
  "jack-hearts": () => ({
    skin: OLIVE,
    glance: 0.7,
    holds: "leaf",
    behind: both(CHESTNUT, "M0 24L-10 24Q-12.5 32 -12.5 39Q-11.5 43.5 0 43Z"),
    front:
      fill(CHESTNUT, "M-10 24H10V35L7.5 28Q-2 30-7.5 28L-10 35Z") +
      plume(GOLD, BRONZE) +
      fill(INK, "M-10 25C-15 16 4 11 13 17.5Q18 23 10 25Z") +
      line(NAVY, 2.6, "M-9.5 25.5Q0 23.5 9.5 25.5") +
      fill(GOLD, dots(1.8, -7, 24.5)),
  }),
  "jack-diamonds": () => ({
    skin: FAIR,
    glance: -0.7,
    holds: "banner",
    behind: fill(HONEY, dots(3.1, -9.3, 29, -10.3, 33.5, -9.3, 38, 9.3, 29, 10.3, 33.5, 9.3, 38)),
    front:
      fill(HONEY, dots(2.5, -7.5, 27, -3.5, 26.3, 0.5, 26, 4.5, 26.3, 8, 27)) +
      plume(NAVY, GOLD) +
      fill(INK, "M-10 25-8.5 16Q0 13 8.5 16L10 25Z") +
      fill(GOLD, "M-10.5 26.5-12 21-6 23-4 20 0 22.5 4 20 6 23 12 21 10.5 26.5Q0 24.5-10.5 26.5"),
  }),
  "jack-clubs": () => ({
    skin: FAIR,
    glance: 0.7,
    holds: "arrow",
    behind: both(COPPER, "M0 24L-10 24Q-11 34 -13.5 39Q-9 42 0 41Z"),
    front:
      fill(COPPER, "M-10 24H10V35L7 27.5Q1 30-3 27.5Q-6 29-7.5 29L-10 35Z") +
      plume(GOLD, BRONZE) +
      fill(INK, "M-10 24Q-7 15 1 12.5Q8 16 10.5 24Z") +
      fill(trim("clubs"), "M-11 27-12.5 19.5Q2 24 16 24.5Q4 27.5-11 27") +
      line(GOLD, 0.7, "M-12.5 19.5Q2 24 16 24.5"),
  }),
  "jack-spades": () => ({
    skin: BROWN,
    glance: -0.7,
    holds: "spear",
    behind: both(RAVEN, "M0 24L-10 24Q-11.5 30 -9.5 35L0 35Z"),
    front:
      temples(RAVEN) +
      plume("#8fa9db", PAPER) +
      fill(INK, "M-10 25C-11 11 11 11 10 25Z") +
      line(GOLD, 0.7, mirror("M0 15L0 24M-1 15Q-5.5 18 -5.5 24")) +
      fill(GOLD, dots(1.4, 0, 13.5)) +
      line(trim("spades"), 3.2, "M-10.5 25.8Q0 23.6 10.5 25.8") +
      fill(GOLD, dots(0.8, -7, 25.2, 0, 24.7, 7, 25.2)),
  }),
};

const ROBES = { king: kingRobe, queen: queenRobe, jack: jackRobe };

export function figure(court: Court, suit: Suit): string {
  const { skin, glance, holds, behind, front } = FIGURES[`${court}-${suit}`]();
  const hand = line(skin[0], 4.6, "M-.7 61H.7") + line(skin[1], 0.45, "M-2.4 60.2H.4M-2.4 61.8H.4");
  return (
    behind +
    ROBES[court](suit, skin) +
    head(skin, glance, court === "queen") +
    // Jacks are flipped so that their plumes point away from the index.
    (court === "jack" ? group("scale(-1 1)", front) : front) +
    group("translate(22)", EMBLEMS[holds] + hand)
  );
}
