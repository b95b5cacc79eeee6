/** Fits a game's grid to the screen: how large the cards are, and where its columns and rows lie. */
import type { Grid, GridPlace, Shape, Track, VariantFacts } from "../engine/catalogue";
import type { PileId } from "../engine/view";
import { clamp, type Size } from "./geometry";

export interface Room extends Size {
  stockOnRight: boolean;
  /** Counts only on an upright screen. */
  stockAtBottom: boolean;
  largeIndices: boolean;
  /** Columns then lie as players know them, whether or not the coach's strip takes some height. */
  highWindow?: boolean;
  /** Pixels under the table that a column may run into, if it would otherwise be hard to read. */
  below?: number;
}

/** A column or row of the grid, in pixels. */
export interface Span {
  start: number;
  length: number;
}

export interface Fitted {
  grid: Grid;
  cardWidth: number;
  columns: Span[];
  rows: Span[];
  gap: number;
  /** How many times its usual step each row of a pyramid or a peak lies under the last. */
  stretch: number;
}

// Sizes are in card widths.
export const TALL = 1.4;
const MARGIN = 0.08;
const APART = 0.2;
/** The gap in a pyramid, where a wider one would show scraps of the cards behind. */
const CLOSE = [0.03, 0.04] as const;
/** With height to spare, a pyramid's rows open up by this share of their step. */
const MOST_STRETCH = 0.5;
/** Between the cards of a pile that shows only its top few. */
export const FEW_STEP = 0.41;

/** How far apart fanned cards and neighbouring tracks lie, at the least and at the most. */
export const ACROSS = { faceUp: [0.38, 0.6], faceDown: [0.08, 0.12], gap: [0.05, 0.24] } as const;
export const DOWN = { faceUp: [0.255, 0.85], faceDown: [0.045, 0.32], gap: [0.12, 0.36] } as const;
/** Cards in a row of ranks are drawn slim, so they need less. */
const RANKED = { ...ACROSS, faceUp: [0.3, 0.52] } as const;
type Steps = typeof ACROSS | typeof DOWN | typeof RANKED;

/** Cards up to this many pixels wide take all the room there is. Larger ones leave some felt. */
const ROOMY = 78;
/** Players expect the upright layout, so the other must give cards this much larger. */
const CLEARLY_LARGER = 1.15;

const SHORT_COLUMN = 5;
const SLIMMEST = 0.42;
/** A line is laid out anew only as it falls to one of these lengths, so that the eye can follow. */
const LINE_LENGTHS = [12, 20, 30, 42];

interface Axis {
  /** Each track's least and most. */
  tracks: [number, number][];
  /** What each has after it, besides the gap. */
  apart?: number[];
  gap: readonly [number, number];
}

const range = ({ faceUp, faceDown, slim }: Track, card: number, steps: Steps): [number, number] => [
  (slim ? SLIMMEST : card) + faceUp * steps.faceUp[0] + faceDown * steps.faceDown[0],
  card + faceUp * steps.faceUp[1] + faceDown * steps.faceDown[1],
];

export const sum = (lengths: number[]) => lengths.reduce((total, length) => total + length, 0);

const needed = ({ tracks, gap, apart = [] }: Axis) =>
  2 * MARGIN + sum(apart) + sum(tracks.map(([least]) => least)) + (tracks.length - 1) * gap[0];

function measure(grid: Grid, variant: VariantFacts, room: Room, isBeside = false) {
  const isRanked = (x: number) =>
    grid.places.some(
      (place) =>
        place.x === x && variant.piles.some(({ id, kind }) => id === place.pile && kind === "row"),
    );
  const isLaidInRows = variant.piles.some(({ kind }) => kind === "place");
  const across: Axis = {
    tracks: grid.columns.map((track, x) => range(track, 1, isRanked(x) ? RANKED : ACROSS)),
    apart: grid.columns.map(({ apart }) => (apart ? APART : 0)),
    gap: grid.columns.some(({ faceUp }) => faceUp)
      ? [0.14, 0.3]
      : isLaidInRows
        ? CLOSE
        : ACROSS.gap,
  };
  const down: Axis = { tracks: grid.rows.map((track) => range(track, TALL, DOWN)), gap: DOWN.gap };
  // Piles that are shifted down need their room too: in the first row, or in all if they stand beside.
  const lowest = ({ down = 0, opens, fan, shows = 1 }: GridPlace) =>
    (down + (opens?.[1] ?? 0) + 1) * TALL + (fan === "down" ? (shows - 1) * FEW_STEP : 0);
  const spanned = down.tracks.filter((_, y) => !y || (isBeside && grid.rows[y]?.faceUp));
  const least = sum(spanned.map(([least]) => least)) + (spanned.length - 1) * DOWN.gap[0];
  const lacking = Math.max(least, ...grid.places.filter(({ y }) => !y).map(lowest)) - least;
  for (const track of spanned) {
    track[0] += lacking / spanned.length;
    track[1] = Math.max(...track);
  }
  const [first] = down.tracks;
  if (first && isLaidInRows && !isBeside) first[1] += (first[0] - TALL) * MOST_STRETCH;
  const widest = Math.min(room.width / needed(across), room.height / needed(down));
  return { grid, across, down, widest };
}

/** Fans and gaps open up together. `before` is the share of what is left that goes in front. */
function share(axis: Axis, length: number, unit: number, before: number) {
  const gaps = axis.tracks.length - 1;
  const spare = Math.max(0, length / unit - needed(axis));
  const wanted =
    sum(axis.tracks.map(([least, most]) => most - least)) + gaps * (axis.gap[1] - axis.gap[0]);
  const opened = wanted ? clamp(spare / wanted, 0, 1) : 0;
  const between = ([least, most]: readonly [number, number]) =>
    (least + (most - least) * opened) * unit;
  const gap = between(axis.gap);
  let next = (MARGIN + (spare - wanted * opened) * before) * unit;
  const spans = axis.tracks.map((track, index): Span => {
    const span = { start: next, length: between(track) };
    next += span.length + gap + (axis.apart?.[index] ?? 0) * unit;
    return span;
  });
  return { spans, gap };
}

/** The piles in reading order, in as many lines as give the largest cards. */
function wrapped(piles: PileId[], variant: VariantFacts, room: Room): Grid {
  const length = LINE_LENGTHS.find((most) => most >= piles.length) ?? variant.cards;
  const tracks = (count: number) => Array<Track>(count).fill({ faceUp: 0, faceDown: 0 });
  const grids = tracks(length).map((_, index): Grid => {
    const abreast = index + 1;
    const places = piles.map((pile, at) => ({
      pile,
      x: at % abreast,
      y: Math.floor(at / abreast),
    }));
    return { columns: tracks(abreast), rows: tracks(Math.ceil(length / abreast)), places };
  });
  const widths = grids.map((grid) => measure({ ...grid, places: [] }, variant, room).widest);
  return grids[widths.indexOf(Math.max(...widths))] as Grid;
}

let last: { variant: VariantFacts; asked: string; fitted: Fitted } | undefined;

/** `filled` are the piles that hold cards. Every move asks again, and nearly always for the same. */
export function fitGrid(variant: VariantFacts, room: Room, filled: PileId[]): Fitted {
  const asked = JSON.stringify([room, variant.layouts.left.side.empties === "line" && filled]);
  if (last?.variant !== variant || last.asked !== asked) {
    last = { variant, asked, fitted: fit(variant, room, filled) };
  }
  return last.fitted;
}

function fit(variant: VariantFacts, room: Room, filled: PileId[]): Fitted {
  const grids = variant.layouts[room.stockOnRight ? "right" : "left"];
  const line = grids.side.empties === "line" && wrapped(filled, variant, room);
  const measured = (shape: Shape) =>
    measure(line || grids[shape], variant, room, grids[shape] === grids.side);
  const isWide = room.width > room.height * 1.2;
  const low = room.stockAtBottom && !isWide;
  const upright = measured(low ? "thumb" : isWide ? "wide" : "upright");
  const side = measured("side");
  // Small cards need the height, or long columns would hide their ranks.
  const hasLongColumns = upright.grid.rows.some(({ faceUp }) => faceUp > SHORT_COLUMN);
  const cramped =
    isWide && upright.widest < ROOMY && (hasLongColumns || side.widest > upright.widest);
  const better = cramped || side.widest > upright.widest * CLEARLY_LARGER;
  const customary = room.highWindow && variant.piles.some(({ kind }) => kind === "column");
  const { grid, across, down, widest } = better && !customary ? side : upright;
  const cardWidth = Math.max(1, Math.floor(widest - Math.max(0, widest - ROOMY) * 0.14));
  const { spans: columns, gap } = share(across, room.width, cardWidth, 0.5);
  // Lower cards are nearer the thumb.
  const { spans: rows } = share(down, room.height, cardWidth, low ? 0.8 : 0.4);
  const [least, length] = [down.tracks[0]?.[0] ?? 0, (rows[0]?.length ?? 0) / cardWidth];
  const stretch = least > TALL ? (length - TALL) / (least - TALL) : 1;
  return { grid, cardWidth, columns, rows, gap, stretch };
}
