/** What it means to let go of a dragged card. */
import { dropMove, type PileId, type TableMove, type TableView } from "../engine/view";
import { overlap } from "./geometry";
import type { Layout, Place } from "./layout";

export interface Drag {
  /** Where the pressed card lies. */
  from: Place;
  dx: number;
  dy: number;
  /** The farthest that it has been from there, in pixels. */
  farthest: number;
  milliseconds: number;
}

export type Drop =
  | { kind: "move"; move: TableMove; to: PileId }
  | { kind: "refused"; to: PileId }
  | { kind: "tap" | "put back" };

/** A press is a tap if it stays within a slip, or is quick and stays within a longer one. */
const SLIP = { pixels: 20, cardWidths: 0.3 };
const QUICK = { milliseconds: 300, cardWidths: 0.6 };
/** Its own pile counts for only this much, so that a card need not be carried far. */
const OWN_PILE = 0.25;

export function dropOf(view: TableView, layout: Layout, drag: Drag): Drop {
  const { from, dx, dy, farthest, milliseconds } = drag;
  const held = { ...from, x: from.x + dx, y: from.y + dy };
  const under = layout.spots
    .filter(({ gone }) => !gone)
    .map(({ pile: { id }, zone }) => ({ id, area: overlap(held, zone) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area);
  const own = (under.find(({ id }) => id === from.pile)?.area ?? 0) * OWN_PILE;
  for (const { id, area } of under) {
    const move = id !== from.pile && area > own && dropMove(view, from.pile, from.count, id);
    if (move) return { kind: "move", move, to: id };
  }
  const slip = milliseconds < QUICK.milliseconds ? QUICK.cardWidths : SLIP.cardWidths;
  if (farthest < Math.max(SLIP.pixels, slip * layout.cardWidth)) return { kind: "tap" };
  const to = under[0]?.id;
  return to && to !== from.pile ? { kind: "refused", to } : { kind: "put back" };
}
