/** Where things lie on the table, in pixels. One module per game family fills this in. */
import type { Card, Cards } from "../engine/types";

/** "stock", "waste", "1" to "7", "F1" to "F4". */
export type Pile = string;

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Spot extends Rect {
  pile: Pile;
  kind: "stock" | "waste" | "column" | "reserve" | "foundation" | "row";
  /** Where a dragged card counts as dropped here. */
  zone: Rect;
  /** For a row: the rank that belongs at each step along it. */
  ranks?: { names: string; step: number; start: string | null };
}

export interface Place {
  pile: Pile;
  index: number;
  card: Card | null;
  x: number;
  y: number;
  z: number;
  /** Wholly under the next card, so it casts no shadow. */
  buried: boolean;
}

export interface Layout {
  cardWidth: number;
  cardHeight: number;
  spots: Spot[];
  places: Place[];
}

export interface Room {
  width: number;
  height: number;
  stockOnRight: boolean;
}

/** A card's height, in card widths. */
export const TALL = 1.4;
/** The strip of a card that shows its rank from the left, in card widths. */
export const SIDE_STRIP = 0.335;

/** Cards narrower than this many pixels get the large-index design. */
export const SMALL_CARD = 78;

/** Small cards take all the room there is. Large ones leave some felt around them. */
export const cardWidthFor = (widest: number): number =>
  Math.floor(widest - Math.max(0, widest - SMALL_CARD) * 0.14);

export const foundationPile = (slot: number): Pile => `F${slot + 1}`;
export const numberedPile = (index: number): Pile => `${index + 1}`;

/** The stock, a little thicker for every few cards. */
export function stockPlaces(view: Cards, x: number, y: number, cardWidth: number): Place[] {
  const layer = 6;
  return Array.from({ length: view.stock }, (_, index) => {
    const lift = Math.floor(index / layer) * Math.max(0.5, cardWidth * 0.006);
    const buried = index < view.stock - 1 && index % layer !== layer - 1;
    return { pile: "stock", index, card: null, x: x - lift, y: y - lift, z: index, buried };
  });
}

/** The waste, with as many cards fanned as one draw turns. */
export function wastePlaces(
  view: Cards,
  draw: number,
  x: number,
  y: number,
  step: number,
): Place[] {
  const under = Math.max(0, view.waste.length - draw);
  return view.waste.map((card, index) => {
    const along = Math.max(0, index - under) * step;
    return { pile: "waste", index, card, x: x + along, y, z: index, buried: index < under - 1 };
  });
}

export function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}
