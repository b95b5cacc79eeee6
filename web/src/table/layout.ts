/** Where every pile and card of a view lies, in pixels. It serves every game, from its grid. */
import { indexDepth, indexSizeFor, type Print, printFor } from "../art/indices";
import type { Grid, GridPlace, VariantFacts } from "../engine/catalogue";
import type { Card } from "../engine/types";
import { type PileId, pileOf, type TablePile, type TableView } from "../engine/view";
import { ACROSS_STEPS, downSteps, fanOut, isInsideRun, roomNeeded } from "./fans";
import { clamp, type Rect, type Size } from "./geometry";
import { FEW_STEP, type Fitted, fitGrid, type Room, type Span, sum, TALL } from "./tracks";

export interface Spot extends Rect {
  pile: TablePile;
  /** Whether all its face-up cards show. */
  fanned: boolean;
  /** Otherwise, how many of its top cards do. */
  shows: number;
  /** Where a dragged card counts as dropped here. */
  zone: Rect;
  /** Its cards are too close for the eye or the finger, so a long press spreads them. */
  tight: boolean;
  /** A pile whose cards have gone, and that is no longer part of the table. */
  gone: boolean;
  /** A stock whose top card lies beside it. */
  opens: boolean;
  lists: boolean;
}

export interface Place extends Rect {
  pile: PileId;
  /** From the bottom, from 0. */
  index: number;
  /** This card and those on it. */
  count: number;
  card: Card | null;
  movable: boolean;
  shaded: boolean;
  z: number;
  /** Wholly under the next card, so it casts no shadow. */
  buried: boolean;
  /** Buried, and not about to come to light, so it need not be drawn. */
  unseen: boolean;
  /** How much of its usual size its index has, to fit in what shows of it. */
  indexSize: number;
  /** On the first card of a folded run: the card that the run ends on. */
  runsTo?: Card;
}

export interface Layout {
  cardWidth: number;
  cardHeight: number;
  print: Print;
  spots: Spot[];
  /** By the cards' ids. */
  places: Place[];
}

/** In pixels: between the cards of a column that is spread out, and under one that takes all the room. */
const SPREAD_STEP = 24;
const EDGE = 2;
/** In pixels: a card that shows less than this is hard to hit. */
const TIGHT = 15;
/** In card widths: a card that shows less than this shows no rank. */
const FOLDED = 0.1;
/** The stock looks thicker by a hair for every so many cards. */
const LAYER = 6;
/** More than any pile holds, so that each pile has heights of its own. */
const HEIGHTS_IN_A_PILE = 128;
const OVER_ALL = 9100;

type Laid = { fitted: Fitted; asked: string; spot: Spot; places: Map<number, Place> };
const laid = new WeakMap<TablePile, Laid>();

export function layOut(view: TableView, variant: VariantFacts, room: Room): Layout {
  const filled = view.piles.flatMap(({ id, cards }) => (cards.length ? id : []));
  const fitted = fitGrid(variant, room, filled);
  const { cardWidth } = fitted;
  const print = printFor(cardWidth, room.largeIndices);
  const layout: Layout = { cardWidth, cardHeight: cardWidth * TALL, print, spots: [], places: [] };
  const needs = (pile?: TablePile) =>
    (TALL + roomNeeded(pile?.cards ?? [], downSteps(print, cardWidth))) * cardWidth;
  const longest = (y: number) =>
    Math.max(0, ...fansOf(fitted.grid, y).map(({ pile }) => needs(pileOf(view, pile))));
  const rows = lentRows(fitted.rows, longest, room);
  const drawnNext = view.stockTap.reduce((cards, { count }) => cards + count, 0);
  fitted.grid.places.forEach((at, order) => {
    const pile = pileOf(view, at.pile);
    if (!pile) return;
    const spot = spotFor(pile, at, { ...fitted, rows });
    // Only a column that needs it runs on under the table.
    const inside = room.height - EDGE - spot.y;
    if (spot.fanned) spot.zone.height = Math.min(spot.zone.height, Math.max(inside, needs(pile)));
    // A move leaves most piles as they were, and its first frame need not wait for those.
    const asked = `${spot.y} ${spot.zone.height} ${pile.kind === "stock" && drawnNext}`;
    let known = laid.get(pile);
    if (known?.fitted !== fitted || known.asked !== asked) {
      known = { fitted, asked, spot, places: placesIn(spot, at, layout, order, drawnNext) };
      laid.set(pile, known);
    }
    layout.spots.push(known.spot);
    for (const [id, place] of known.places) layout.places[id] = place;
  });
  return layout;
}

function placesIn(spot: Spot, at: GridPlace, layout: Layout, order: number, drawnNext: number) {
  const { id: pile, kind, cards } = spot.pile;
  const lying = lay(spot, at, layout);
  const firstFace = spot.fanned ? cards.findIndex(({ face }) => face) : 0;
  return new Map(
    cards.map(({ id, face, movable, shaded }, index): [number, Place] => {
      const own = lying(index);
      const next = kind === "stock" && cards.length - index <= drawnNext + 1;
      const place = {
        pile,
        index,
        count: cards.length - index,
        card: face,
        movable,
        shaded: shaded || !!at.spent,
        // A column's backs lie under every face, where the search for what was tapped never gets.
        z: (index < firstFace ? 0 : order * HEIGHTS_IN_A_PILE) + index,
        x: spot.x,
        y: spot.y,
        width: spot.width,
        height: spot.height,
        buried: false,
        indexSize: 1,
        unseen: !!own.buried && !next,
      };
      return [id, Object.assign(place, own)];
    }),
  );
}

const fansOf = ({ places }: Grid, y: number) =>
  places.filter((at) => at.y === y && at.fan === "down" && !at.shows);

/**
 * The rows, once their `longest` columns have taken what room they need and can get: from under
 * the last row, and from the other lines of columns.
 */
function lentRows(fitted: Span[], longest: (y: number) => number, room: Room): Span[] {
  const rows = fitted.map((row, y) => ({ ...row, needs: longest(y) }));
  const last = rows.at(-1);
  const lines = rows.filter(({ needs }) => needs);
  const lacking = lines.reduce((total, { needs, length }) => total + needs - length, 0);
  if (last?.needs) {
    const foot = room.height - EDGE - last.start;
    last.length = clamp(last.length + lacking, foot, foot + (room.below ?? 0));
  }
  const total = (of: (line: (typeof lines)[number]) => number) => sum(lines.map(of));
  const [has, needed] = [total(({ length }) => length), total(({ needs }) => needs)];
  const short = total(({ needs, length }) => Math.max(0, needs - length));
  const kept = short ? (has - needed) / (has - needed + short) : 1; // of what a line can spare
  let shift = 0;
  for (const line of lines) {
    const { needs, length } = line;
    line.start += shift;
    line.length =
      needed > has ? (has * needs) / needed : needs + Math.max(0, length - needs) * kept;
    shift += line.length - length;
  }
  return rows;
}

/** The track at a place, which may lie part of the way towards the next one. */
function spanAt(spans: Span[], at: number): Span {
  const { start, length } = spans[Math.floor(at)] as Span;
  const next = spans[Math.ceil(at)]?.start ?? start;
  return { start: start + (next - start) * (at % 1), length };
}

function spotFor(pile: TablePile, at: GridPlace, fitted: Fitted): Spot {
  const { cardWidth, columns, rows, gap } = fitted;
  const [column, row] = [spanAt(columns, at.x), spanAt(rows, at.y)];
  const height = cardWidth * TALL;
  const few = ((at.shows ?? 1) - 1) * FEW_STEP * cardWidth;
  const [right, down] = [(at.right ?? 0) * cardWidth, (at.down ?? 0) * height];
  const own = pile.kind === "place" ? Math.min(cardWidth, Math.round(column.length)) : cardWidth;
  const reach = {
    width: at.fan !== "right" ? own : at.shows ? cardWidth + few : column.length - right,
    height: at.fan !== "down" ? height : at.shows ? height + few : row.length - down,
  };
  const x = column.start + right + (at.align === "end" ? column.length - reach.width : 0);
  const y = row.start + down * (pile.kind === "place" ? fitted.stretch : 1);
  const zone = { x: x - gap / 2, y, width: reach.width + gap, height: reach.height };
  if (at.opens) {
    const [across, down] = [at.opens[0] * cardWidth, at.opens[1] * height];
    zone.x += Math.min(0, across);
    zone.width += Math.abs(across);
    zone.height += down;
  }
  const width = pile.ranks ? reach.width : own;
  const fanned = !!at.fan && !at.shows && !pile.ranks;
  const { empties } = fitted.grid;
  const goes = empties === "gone" ? pile.kind === "column" : pile.kind === "place" && !empties;
  const gone = goes && !pile.cards.length;
  const facts = {
    fanned,
    gone,
    tight: false,
    opens: !!at.opens,
    lists: !!at.lists,
    shows: at.shows ?? 1,
  };
  return { pile, x, y, width, height, zone, ...facts };
}

/** How each card of a pile differs from one that lies square on its spot. */
function lay(spot: Spot, at: GridPlace, layout: Layout): (index: number) => Partial<Place> {
  const { cards, ranks, kind } = spot.pile;
  const unit = layout.cardWidth;
  const along = (offset: number) =>
    at.fan === "down" ? { y: spot.y + offset * unit } : { x: spot.x + offset * unit };
  if (ranks) {
    // Slim cards, side by side, so that none hides a gap.
    const step = spot.width / ranks.length;
    const width = Math.floor(step - Math.max(1, step * 0.06));
    return (index) => ({ x: spot.x + (cards[index]?.step ?? 0) * step, width });
  }
  if (kind === "stock") {
    const backs = cards.length - (at.opens ? 1 : 0);
    return (index) => {
      if (at.opens && index === backs) {
        return { x: spot.x + at.opens[0] * unit, y: spot.y + at.opens[1] * spot.height };
      }
      const lift = Math.min(4, Math.floor(index / LAYER)) * Math.max(0.4, unit * 0.006);
      const buried = index < backs - 1 && index % LAYER !== LAYER - 1;
      return { x: spot.x - lift, y: spot.y - lift, buried };
    };
  }
  if (!spot.fanned) {
    const under = Math.max(0, cards.length - spot.shows);
    return (index) => ({
      ...along(Math.max(0, index - under) * FEW_STEP),
      buried: index < under - 1,
    });
  }
  if (at.fan === "right") {
    const room = (spot.zone.width - 2 * (spot.x - spot.zone.x)) / unit - 1;
    const offsets = fanOut(cards, room, ACROSS_STEPS);
    return (index) => along(offsets[index] ?? 0);
  }
  const offsets = fanOut(cards, spot.zone.height / unit - TALL, downSteps(layout.print, unit));
  const shown = offsets.map((offset, index) => (offsets[index + 1] ?? offset + TALL) - offset);
  spot.tight = cards.some(({ face }, index) => face && (shown[index] ?? 0) * unit < TIGHT);
  const runsTo = (index: number) => {
    const isFolded = isInsideRun(cards, index + 1) && (shown[index + 1] ?? 0) < FOLDED;
    if (!isFolded || isInsideRun(cards, index)) return;
    return cards.find((_, at) => at > index && !isInsideRun(cards, at))?.face ?? undefined;
  };
  return (index) => ({
    ...along(offsets[index] ?? 0),
    runsTo: runsTo(index),
    indexSize: cards[index]?.face ? indexSizeFor(layout.print, shown[index] ?? TALL) : 1,
  });
}

/**
 * A column's face-up cards with room to be read, over its neighbours. They run down the table, and
 * on in further columns towards its middle.
 */
export function spreadOut(layout: Layout, spot: Spot, room: Size): Map<number, Place> {
  const { cardWidth, cardHeight, print } = layout;
  const cards = spot.pile.cards.filter(({ face }) => face);
  const step = Math.max(indexDepth(print) * cardWidth, SPREAD_STEP);
  const strips = Math.ceil(cards.length / (1 + Math.floor((room.height - cardHeight) / step)));
  const deep = Math.ceil(cards.length / strips);
  const apart = cardWidth * 1.06;
  const left = clamp(spot.x, 0, room.width - strips * apart);
  const top = clamp(spot.y, 0, room.height - cardHeight - (deep - 1) * step);
  const whole = { indexSize: 1, runsTo: undefined };
  return new Map(
    cards.map(({ id }, index) => {
      const at = { x: left + Math.floor(index / deep) * apart, y: top + (index % deep) * step };
      return [id, { ...(layout.places[id] as Place), ...at, ...whole, z: OVER_ALL + index }];
    }),
  );
}
