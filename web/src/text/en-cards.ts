/** Cards and counts in words. Part of the catalogue in en.ts. */
import type { Card } from "../engine/types";

export const LOCALE = "en";

const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export const rankName = (rank: string) => RANKS[rank] ?? rank;
export const suitName = (card: Card) => SUITS[card.charAt(1)];
export const aRank = (rank: string) =>
  `${rank === "A" || rank === "8" ? "an" : "a"} ${rankName(rank)}`;
export const cardName = (card: Card) => `${rankName(card.charAt(0))} of ${suitName(card)}`;
/** Small numbers skip the locale data, which is slow to load. */
export const number = (value: number) => (value < 1000 ? `${value}` : value.toLocaleString(LOCALE));
export const count = (value: number, one: string) =>
  `${number(value)} ${one}${value === 1 ? "" : "s"}`;
