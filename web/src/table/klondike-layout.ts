import type { Card, Cards } from "../engine/types";
import {
  cardWidthFor,
  foundationPile,
  type Layout,
  numberedPile,
  type Room,
  SIDE_STRIP,
  SMALL_CARD,
  type Spot,
  stockPlaces,
  TALL,
  wastePlaces,
} from "./layout";

// Sizes are in card widths.
const GAP = { least: 0.07, most: 0.24 };
const FACE_UP = { least: 0.245, most: 0.38, underFingers: 0.52 };
const FACE_DOWN = { least: 0.045, most: 0.14 };
const MARGIN = 0.1;
const ROW_GAP = 0.14;
/** The longest column there can be: six face-down cards under a king-to-ace run. */
const LONGEST = 6 * FACE_DOWN.least + 12 * FACE_UP.least + TALL;

export function klondikeLayout(view: Cards, draw: number, room: Room): Layout {
  const unit = cardWidthFor(
    Math.min(
      room.width / (7 + 8 * GAP.least),
      room.height / (2 * MARGIN + TALL + ROW_GAP + LONGEST),
    ),
  );
  const size = { width: unit, height: unit * TALL };
  const gap = Math.min((room.width - 7 * unit) / 8, GAP.most * unit);
  const left = (room.width - 7 * unit - 6 * gap) / 2;
  const across = (slot: number) => left + slot * (unit + gap);
  // An upright phone has height to spare, and lower cards are nearer the thumb.
  const spare = Math.max(0, room.height - unit * (2 * MARGIN + TALL + ROW_GAP + LONGEST));
  const top = MARGIN * unit + Math.min(spare * 0.16, unit);
  const columnTop = top + size.height + ROW_GAP * unit + Math.min(spare * 0.06, 0.3 * unit);
  const depth = room.height - columnTop - MARGIN * unit;

  const widest = unit < SMALL_CARD ? FACE_UP.underFingers : FACE_UP.most;
  const step = SIDE_STRIP * unit * 1.1;
  const fan = (draw - 1) * step;
  const stockX = across(room.stockOnRight ? 6 : 0);
  const wasteX = room.stockOnRight ? across(5) - fan : across(1);
  const spot = (pile: string, kind: Spot["kind"], x: number, y: number, height = size.height) => {
    const zone = { x: x - gap / 2, y, width: unit + gap, height };
    return { pile, kind, x, y, ...size, zone };
  };

  const spots = [spot("stock", "stock", stockX, top), spot("waste", "waste", wasteX, top)];
  const places = [
    ...stockPlaces(view, stockX, top, unit),
    ...wastePlaces(view, draw, wasteX, top, step),
  ];
  view.foundations.forEach((cards, slot) => {
    const pile = foundationPile(slot);
    const x = across(room.stockOnRight ? slot : slot + 3);
    spots.push(spot(pile, "foundation", x, top));
    cards.forEach((card, index) => {
      places.push({ pile, index, card, x, y: top, z: index, buried: index < cards.length - 2 });
    });
  });
  view.piles.forEach((cards, column) => {
    const pile = numberedPile(column);
    spots.push(spot(pile, "column", across(column), columnTop, depth));
    const offsets = spread(cards, depth / unit - TALL, widest);
    cards.forEach((card, index) => {
      const y = columnTop + (offsets[index] ?? 0) * unit;
      places.push({ pile, index, card, x: across(column), y, z: index, buried: false });
    });
  });
  return { cardWidth: unit, cardHeight: size.height, spots, places };
}

/** How far down each card lies. Face-down cards close up first, since they show nothing. */
function spread(cards: (Card | null)[], room: number, widest: number): number[] {
  const hidden = cards.filter((card) => card === null).length;
  const covered = Math.max(0, cards.length - hidden - 1);
  const fair = (room - covered * widest) / Math.max(1, hidden);
  const down = Math.max(FACE_DOWN.least, Math.min(FACE_DOWN.most, fair));
  const up = Math.min(widest, (room - hidden * down) / Math.max(1, covered));
  return cards.map((_, index) => Math.min(index, hidden) * down + Math.max(0, index - hidden) * up);
}
