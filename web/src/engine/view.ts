/** What the player sees of any game, and what they can do there (engine/page/view.py). */
import type { Card, Move } from "./types";

/** As `data-pile` has it: "stock", "waste", "1" to "52", "F1" to "F13", "C1" to "C8", "R", "R1"… */
export type PileId = string;
/** A "place" shows one card: of a pyramid, a peak, or rows in which cards slide. */
export type PileKind =
  "stock" | "waste" | "foundation" | "row" | "column" | "reserve" | "cell" | "place";

export interface TableCard {
  /** From 0 to one less than the pack's size. It stays with the card, and tells nothing of it. */
  id: number;
  /** Null is face down. */
  face: Card | null;
  /** It can be picked up, with those on it, whether or not they have a place to go. */
  movable: boolean;
  shaded: boolean;
  /** In a row: which of the row's `ranks` it lies at. */
  step?: number;
}

/** What a tap on the stock does to the table: it deals again, turns each pile, or closes the gaps. */
export type Gathering = "shuffle" | "order" | "turn" | "close";

export interface TablePile {
  id: PileId;
  kind: PileKind;
  /** Bottom card first. */
  cards: TableCard[];
  /** The rank that its spot shows while it is empty. */
  mark: string | null;
  /** A row: the rank at each step along it, and those that it will take now. */
  ranks?: string;
  takes?: string[];
  /** The stock: it is empty, and a tap turns the waste back or gathers the table. */
  turnsBack?: boolean;
  gathers?: Gathering;
  /** The stock, where they are limited: how often that can still be done. */
  redealsLeft?: number;
  /** A stock that deals to the columns: how often it can still do so. */
  dealsLeft?: number;
  /** A foundation that moves name: how many ranks it goes up by, and those that are to come. */
  step?: number;
  coming?: string;
  /** A gap: the cards that it takes. */
  wants?: Card[];
  /** A place whose card stays in a redeal. */
  inOrder?: boolean;
  /** The cards under its top one go where that goes. */
  movesWhole?: boolean;
  /** A place in one of several even rows, both counted from 1. */
  seat?: [row: number, number: number];
}

export interface TableMove {
  /** As the record has it. Hand it to the engine, and compare it with hints. */
  text: Move;
  from: PileId;
  /** How many top cards are picked up. A tap on the stock has 0, and no `to` or `card`. */
  count: number;
  to: PileId | null;
  /** The lowest of those cards. */
  card: Card | null;
  /** Whether a tap on that card, or on the stock, makes this move. */
  tap: boolean;
  /** For a pair, the pile that both cards leave for. It is listed twice: from each to the other. */
  pairGoes?: PileId;
}

export interface TableView {
  piles: TablePile[];
  moves: TableMove[];
  /** The cards that a tap on the stock shifts, one by one. */
  stockTap: { from: PileId; to: PileId; count: number }[];
  /** A card goes only to the foundation that it is dropped on. */
  namesHomes?: boolean;
  won: boolean;
}

/** Why a tap or a drop does nothing. `card` is the one that the player went for. */
export type TableRefusal =
  | { code: "won" | "no_card" | "face_down" | "stock_empty" | "column_empty" }
  | { code: "no_redeals_left" | "no_change" | "needs_two" | "after_king" | "after_gap" }
  | { code: "gap_takes" | "takes_card"; next: Card }
  | { code: "needs_gap_after"; card: Card; after: Card }
  | { code: "no_match" | "other_rank" | "apart"; card: Card; on: Card }
  | { code: "no_passes_left"; passes: number }
  | { code: "covered"; card: Card; by: Card }
  | { code: "does_not_fit" | "not_a_neighbour" | "not_a_pair"; card: Card; on: Card }
  | { code: "not_a_sequence"; card: Card; build: "alternate" | "colour" | "any" }
  | {
      code: "needs_base_rank" | "needs_rank_above" | "needs_rank" | "needs_partner" | "takes_rank";
      card: Card;
      rank: string;
    }
  /** `most` is what the free cells and the empty columns, other than the target, can shift. */
  | { code: "too_long"; card: Card; count: number; most: number; cells: number; columns: number }
  | {
      code:
        | "no_place" // a tap, with no legal move
        | "drag_only" // a tap, where only a drag makes the move
        | "not_a_place" // that pile takes no cards from the player
        | "on_foundation"
        | "not_next" // for its foundation
        | "needs_king"
        | "already_there"
        | "stays_empty"
        | "needs_space" // it moves only to an empty column
        | "none_higher" // in its suit, to clear it
        | "not_one_suit" // down in one suit
        | "cell_taken"
        | "one_card_to_a_cell"
        | "cell_to_cell"
        | "play_first" // the stock's open card
        | "only_up" // to a foundation
        | "none_takes" // of the foundations
        | "complete" // that foundation
        | "needs_gap"
        | "no_row_free" // for a two
        | "out_of_reach"
        | "no_match_in_reach"
        | "needs_touching";
      card: Card;
    };

/** A move of the line, as the player saw it. */
export interface MoveDescription {
  text: Move;
  kind: "move" | "pair" | "draw" | "redeal" | Gathering;
  /** It followed the move before it by itself. */
  automatic: boolean;
  /** The move itself, then what it set off. `cards` is bottom first, and empty if face down. */
  transfers: { from: PileId; to: PileId; count: number; cards: Card[] }[];
  /** The top card now of each pile that lost cards or was freed. Null if it shows none. */
  uncovered: { pile: PileId; card: Card | null; turnedUp: boolean }[];
}

type PileFacts = Partial<TablePile> & { steps?: number[] };

/** As the engine sends it: `faces` are those of the top cards, and `movable` counts from the top. */
export interface TerseView {
  piles: [PileId, PileKind, string | null, ids: number[], faces: Card[], number, PileFacts][];
  moves: [text: Move, from: PileId, count: number, to: PileId | null, tap: boolean, PileId?][];
  stockTap: [from: PileId, to: PileId, count: number][];
  shades: boolean;
  namesHomes: boolean;
  /** How many places each row has, where they are even. */
  abreast: number;
  won: boolean;
}

export function speltOut(terse: TerseView): TableView {
  const { abreast, namesHomes, won } = terse;
  const piles = terse.piles.map(([id, kind, mark, ids, faces, movable, { steps, ...facts }]) => {
    const cards = ids.map((cardId, index): TableCard => {
      const face = faces[index - (ids.length - faces.length)] ?? null;
      const free = index >= ids.length - movable;
      const shaded = terse.shades && kind === "column" && face !== null && !free;
      return { id: cardId, face, movable: free, shaded, ...(steps && { step: steps[index] }) };
    });
    if (abreast && kind === "place")
      facts.seat = [Math.ceil(+id / abreast), ((+id - 1) % abreast) + 1];
    return { id, kind, mark, cards, ...facts };
  });
  const moves = terse.moves.map(([text, from, count, to, tap, pairGoes]) => {
    const lowest = count ? piles.find(({ id }) => id === from)?.cards.at(-count) : null;
    return {
      text,
      from,
      count,
      to,
      card: lowest?.face ?? null,
      tap,
      ...(pairGoes && { pairGoes }),
    };
  });
  const stockTap = terse.stockTap.map(([from, to, count]) => ({ from, to, count }));
  return { piles, moves, stockTap, namesHomes, won };
}

export const pileOf = (view: TableView, id: PileId | null): TablePile | undefined =>
  view.piles.find((pile) => pile.id === id);

export const listedMove = (view: TableView, move: Move): TableMove | undefined =>
  view.moves.find(({ text }) => text === move);

/** The move that a tap makes on a pile's `count`-th card from the top, or with 0 on the stock. */
export const tapMove = (view: TableView, from: PileId, count: number): TableMove | undefined =>
  view.moves.find((move) => move.tap && move.from === from && move.count === count);

/** Whether a pile's `count`-th card from the top stands for the stock, and is no card to play. */
export const isStockTap = ({ kind, cards }: TablePile, count: number): boolean =>
  kind === "stock" && !(count === 1 && cards.at(-1)?.movable);

/** Whether a pile is one where cards end up. */
export const isHome = (view: TableView, id: PileId | null): boolean =>
  ["foundation", "row"].includes(`${pileOf(view, id)?.kind}`);

/** The move that a drop makes. A card that can go up may usually be dropped on any foundation. */
export function dropMove(
  view: TableView,
  from: PileId,
  count: number,
  to: PileId,
): TableMove | undefined {
  if (from === "stock" && to === view.stockTap[0]?.to) return tapMove(view, from, 0);
  const isAnyHome = !view.namesHomes && isHome(view, to);
  return view.moves.find(
    (move) =>
      move.from === from &&
      move.count === count &&
      (move.to === to || (isAnyHome && isHome(view, move.to))),
  );
}

/** How often the table is still to be shuffled. */
export const shufflesLeft = ({ piles }: TableView): number =>
  piles.find(({ gathers }) => gathers === "shuffle")?.redealsLeft ?? 0;

export const hidesCards = ({ piles }: TableView): boolean =>
  piles.some(({ cards }) => cards.some(({ face }) => !face));
