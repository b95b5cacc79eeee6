import { type Cards, type GameName, RANK_ORDER } from "../engine/types";
import {
  cardWidthFor,
  foundationPile,
  type Layout,
  numberedPile,
  type Room,
  SIDE_STRIP,
  type Spot,
  stockPlaces,
  TALL,
  wastePlaces,
} from "./layout";

// Sizes are in card widths.
const MARGIN = 0.1;
const GAP = 0.16;
const ROW_GAP = 0.1;
const WIDEST_STEP = 0.6;
const WASTE_STEP = SIDE_STRIP * 1.15;
const CLOSED_STEP = 0.1;

/** One way to arrange the table, and the least room that it needs. */
interface Plan {
  stockBelow: boolean;
  stockWidth: number;
  width: number;
  height: number;
}

function planFor(stockBelow: boolean, draw: number, reserveWidth: number): Plan {
  const stockWidth = stockBelow ? 0 : 2 * GAP + 1 + (draw - 1) * WASTE_STEP;
  const width = 2 * MARGIN + reserveWidth + 1 + 12 * SIDE_STRIP + stockWidth;
  const height = 2 * MARGIN + 4 * TALL + 3 * ROW_GAP + (stockBelow ? TALL + 2 * ROW_GAP : 0);
  return { stockBelow, stockWidth, width, height };
}

export function osmosisLayout(view: Cards, game: GameName, draw: number, room: Room): Layout {
  const fan = game === "peek" ? SIDE_STRIP : CLOSED_STEP;
  const reserveWidth = view.piles.length ? 1 + 3 * fan + GAP : 0;
  const fit = (plan: Plan) => Math.min(room.width / plan.width, room.height / plan.height);
  const [upright, wide] = [planFor(true, draw, reserveWidth), planFor(false, draw, reserveWidth)];
  const plan = fit(upright) > fit(wide) ? upright : wide;
  const unit = cardWidthFor(fit(plan));
  const size = { width: unit, height: unit * TALL };

  const step = unit * Math.min(WIDEST_STEP, SIDE_STRIP + (room.width / unit - plan.width) / 15);
  const rowWidth = unit + 12 * step;
  const whole = rowWidth + (reserveWidth + plan.stockWidth) * unit;
  const edge = (room.width - whole) / 2;
  const left = edge + (room.stockOnRight ? 0 : plan.stockWidth * unit);
  const rowX = left + reserveWidth * unit;
  const spare = room.height - plan.height * unit;
  const air = Math.min(spare / 8, 0.16 * unit);
  const pitch = (TALL + ROW_GAP) * unit + air;
  const top = MARGIN * unit + (spare - air * (plan.stockBelow ? 6 : 3)) / 2;

  const spot = (pile: string, kind: Spot["kind"], x: number, y: number, width = unit): Spot => {
    const rect = { x, y, width, height: size.height };
    return { pile, kind, ...rect, zone: rect };
  };

  // The stock goes under the rows on an upright screen, and beside them on a wide one.
  const wasteWidth = unit * (1 + (draw - 1) * WASTE_STEP);
  const below = top + 4 * pitch + ROW_GAP * unit + 2 * air;
  const stock = { x: room.stockOnRight ? edge + whole - unit : edge, y: below };
  const beside = room.stockOnRight ? -wasteWidth - 2 * GAP * unit : (1 + 2 * GAP) * unit;
  const waste = { x: stock.x + beside, y: below };
  if (!plan.stockBelow) {
    waste.x = stock.x = room.stockOnRight ? edge + whole - wasteWidth : edge;
    stock.y = top + pitch;
    waste.y = top + 2 * pitch;
  }

  const spots = [
    spot("stock", "stock", stock.x, stock.y),
    spot("waste", "waste", waste.x, waste.y),
  ];
  const places = [
    ...stockPlaces(view, stock.x, stock.y, unit),
    ...wastePlaces(view, draw, waste.x, waste.y, WASTE_STEP * unit),
  ];
  view.piles.forEach((cards, reserve) => {
    const pile = numberedPile(reserve);
    const y = top + reserve * pitch;
    spots.push(spot(pile, "reserve", left, y));
    cards.forEach((card, index) => {
      places.push({ pile, index, card, x: left + index * fan * unit, y, z: index, buried: false });
    });
  });
  const base = view.foundations[0]?.[0]?.[0] ?? null;
  view.foundations.forEach((cards, row) => {
    const pile = foundationPile(row);
    const y = top + row * pitch;
    const ranks = { names: RANK_ORDER, step, start: cards.length ? null : base };
    spots.push({ ...spot(pile, "row", rowX, y, rowWidth), ranks });
    cards.forEach((card, index) => {
      // Each rank has its own step along every row, so the rank above is straight above.
      const z = RANK_ORDER.indexOf(card.charAt(0));
      places.push({ pile, index, card, x: rowX + z * step, y, z, buried: false });
    });
  });
  return { cardWidth: unit, cardHeight: size.height, spots, places };
}
