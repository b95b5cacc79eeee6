/** The shapes that the Python engine reads and writes. */
import type { TableView } from "./view";

export type Card = string;
export type Move = string;
export type GameName = string;
export type Redeal = "keep" | "shuffle";

export const DRAW: Move = "D";
export const RANK_ORDER = "A23456789TJQK";

/** A game, with its options as further fields. The catalogue says which it has. */
export interface Variant {
  game: GameName;
  draw: number;
  redeal?: Redeal;
}

export interface GameRecord extends Variant {
  version: number;
  deal: number | Card[];
  moves: Move[];
}

export type Refusal = [reason: "needs_base_rank" | "needs_rank_above", rank: string];

/** Where the cards lie, as far as the player can see. */
export interface Cards {
  stock: number;
  waste: Card[];
  /** Bottom card first; null is face down. */
  piles: (Card | null)[][];
  foundations: Card[][];
}

export interface View extends Cards {
  /** The cards that can be picked up. */
  reach: Card[];
  legal: Move[];
  /** For each card that may go up, which foundation takes it. */
  homes: Record<Card, number>;
  taps: Record<Card, Move>;
  refusals: Record<Card, Refusal>;
  won: boolean;
}

export interface TableState {
  view: View;
  table: TableView;
  made: number;
  finishFrom: number | null;
}

export interface Tally {
  played: number;
  won: number;
}

export interface Week {
  week: number;
  random: Tally;
  winnable: Tally;
  medianTime: number | null;
}

export interface Statistics extends Tally {
  random: Tally;
  winnable: Tally;
  /** Wins that set no records: helped by the solver, or of a deal won before. */
  markedWins: number;
  /** The ids of the games whose deal had already been won. */
  wonBefore: string[];
  bestTimes: number[];
  fewestMoves: number | null;
  streak: number;
  longestStreak: number;
  weeks: Week[];
}
