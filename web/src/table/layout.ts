/** Where every pile and card of a view lies, in pixels. It serves every game, from its grid. */
import { indexDepth, type Print, printFor } from "../art/indices";
import type { GridPlace, VariantFacts } from "../engine/catalogue";
import type { Card } from "../engine/types";
import {
  type PileId,
  pileOf,
  type TableCard,
  type TablePile,
  type TableView,
} from "../engine/view";
import { clamp, type Rect } from "./geometry";
import { ACROSS, DOWN, type Fitted, fitGrid, type Room, type Span, TALL } from "./tracks";

export interface Spot extends Rect {
  pile: TablePile;
  /** Whether all its face-up cards show. */
  fanned: boolean;
  /** Otherwise, how many of its top cards do. */
  shows: number;
  /** Where a dragged card counts as dropped here. */
  zone: Rect;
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
}

export interface Layout {
  cardWidth: number;
  cardHeight: number;
  print: Print;
  spots: Spot[];
  /** By the cards' ids. */
  places: Place[];
}

// Sizes are in card widths.
/** Between the cards of a pile that shows only its top few. */
const FEW_STEP = 0.41;
/** Large cards are easy to read and to hit, and look better close together. */
const LARGE_CARDS = { faceUp: 0.38, faceDown: 0.14 };
/** What is left of a card whose rank follows from the cards around it. */
const SLIVER = 0.13;
/** In pixels: as much of a covered card as a finger needs. */
const FINGER = 36;
/** The stock looks thicker by a hair for every so many cards. */
const LAYER = 6;
/** More than any pile holds, so that each pile has heights of its own. */
const HEIGHTS_IN_A_PILE = 128;

export function layOut(view: TableView, variant: VariantFacts, room: Room): Layout {
  const fitted = fitGrid(variant, room);
  const { cardWidth } = fitted;
  const print = printFor(cardWidth, room.largeIndices);
  const layout: Layout = { cardWidth, cardHeight: cardWidth * TALL, print, spots: [], places: [] };
  const drawnNext = view.stockTap.reduce((cards, { count }) => cards + count, 0);
  fitted.grid.places.forEach((at, order) => {
    const pile = pileOf(view, at.pile);
    if (!pile) return;
    const spot = spotFor(pile, at, fitted);
    layout.spots.push(spot);
    const lying = lay(spot, at, layout);
    pile.cards.forEach(({ id, face, movable, shaded }, index) => {
      const own = lying(index);
      const next = pile.kind === "stock" && pile.cards.length - index <= drawnNext + 1;
      layout.places[id] = {
        pile: pile.id,
        index,
        count: pile.cards.length - index,
        card: face,
        movable,
        shaded,
        z: order * HEIGHTS_IN_A_PILE + index,
        x: spot.x,
        y: spot.y,
        width: cardWidth,
        height: spot.height,
        buried: false,
        unseen: !!own.buried && !next,
        ...own,
      };
    });
  });
  return layout;
}

/** The track at a place, which may lie part of the way towards the next one. */
function spanAt(spans: Span[], at: number): Span {
  const { start, length } = spans[Math.floor(at)] as Span;
  const next = spans[Math.ceil(at)]?.start ?? start;
  return { start: start + (next - start) * (at % 1), length };
}

function spotFor(pile: TablePile, at: GridPlace, { cardWidth, columns, rows, gap }: Fitted): Spot {
  const [column, row] = [spanAt(columns, at.x), spanAt(rows, at.y)];
  const height = cardWidth * TALL;
  const few = ((at.shows ?? 1) - 1) * FEW_STEP * cardWidth;
  const [right, down] = [(at.right ?? 0) * cardWidth, (at.down ?? 0) * height];
  const reach = {
    width: at.fan !== "right" ? cardWidth : at.shows ? cardWidth + few : column.length - right,
    height: at.fan !== "down" ? height : at.shows ? height + few : row.length - down,
  };
  const x = column.start + right + (at.align === "end" ? column.length - reach.width : 0);
  const y = row.start + down;
  const zone = { x: x - gap / 2, y, width: reach.width + gap, height: reach.height };
  const width = pile.ranks ? reach.width : cardWidth;
  const fanned = !!at.fan && !at.shows && !pile.ranks;
  return { pile, x, y, width, height, zone, fanned, shows: at.shows ?? 1 };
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
    return (index) => {
      const lift = Math.min(4, Math.floor(index / LAYER)) * Math.max(0.4, unit * 0.006);
      const buried = index < cards.length - 1 && index % LAYER !== LAYER - 1;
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
  const offsets =
    at.fan === "down"
      ? fanOut(cards, spot.zone.height / unit - TALL, downSteps(layout))
      : fanOut(cards, (spot.zone.width - 2 * (spot.x - spot.zone.x)) / unit - 1, ACROSS_STEPS);
  return (index) => along(offsets[index] ?? 0);
}

interface FanSteps {
  faceUp: number;
  faceDown: number;
  /** The least of a card that shows its rank. */
  readable: number;
}

const ACROSS_STEPS = {
  faceUp: ACROSS.faceUp[1],
  faceDown: ACROSS.faceDown[1],
  readable: ACROSS.faceUp[0],
};

const downSteps = ({ print, cardWidth }: Layout): FanSteps => ({
  faceUp: print.whole ? LARGE_CARDS.faceUp : Math.min(DOWN.faceUp[1], FINGER / cardWidth),
  faceDown: print.whole ? LARGE_CARDS.faceDown : DOWN.faceDown[1],
  readable: indexDepth(print),
});

/**
 * How far along a fan each card lies. What tells least closes up first: face-down cards, and then
 * the inside of the sequence on top.
 */
function fanOut(cards: TableCard[], room: number, most: FanSteps): number[] {
  const covered = cards.slice(0, -1);
  const isInside = (index: number) => !!cards[index - 1]?.movable;
  const hidden = covered.filter(({ face }) => !face).length;
  const inside = covered.filter((_, index) => isInside(index)).length;
  const shown = covered.length - hidden;
  const fair = (room - shown * most.faceUp * 0.8) / Math.max(1, hidden);
  const down = clamp(fair, DOWN.faceDown[0], most.faceDown);
  const left = room - hidden * down;
  const even = Math.min(most.faceUp, left / Math.max(1, shown));
  const tight = (left - (shown - inside) * most.readable) / Math.max(1, inside);
  const squeezed = even < most.readable * 0.9 ? Math.min(even, Math.max(SLIVER, tight)) : even;
  const up = Math.min(most.faceUp, (left - inside * squeezed) / Math.max(1, shown - inside));
  let offset = 0;
  return cards.map(({ face }, index) => {
    const at = offset;
    offset += !face ? down : isInside(index) ? squeezed : up;
    return at;
  });
}
