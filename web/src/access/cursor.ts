/** Where the keyboard can stop on the table, and how the arrows go from stop to stop. */
import type { Card } from "../engine/types";
import type { Layout, Pile, Rect, Spot } from "../table/layout";

export interface Stop extends Rect {
  pile: Pile;
  card: Card | null;
  /** How many stops of its pile lie on top of it. */
  under: number;
}

/** Each pile's stops, bottom first, with the piles in reading order. */
export function stopsOf({ spots, places, cardWidth, cardHeight }: Layout): Stop[][] {
  const stops = (spot: Spot): Stop[] => {
    const cards = spot.kind === "row" ? [] : places.filter(({ pile }) => pile === spot.pile);
    const fanned = spot.kind === "column" || spot.kind === "reserve";
    const shown = fanned ? cards.filter(({ card }) => card) : cards.slice(-1);
    if (!shown.length) return [{ ...spot, card: null, under: 0 }];
    const size = { width: cardWidth, height: cardHeight };
    return shown.map((place, index) => ({ ...place, ...size, under: shown.length - 1 - index }));
  };
  return spots.toSorted((a, b) => a.y - b.y || a.x - b.x).map(stops);
}

/** Left and right go round the piles. Up and down go through a pile, then to the nearest one. */
export function arrow(piles: Stop[][], spots: Spot[], from: Stop, key: string): Stop | undefined {
  const at = piles.findIndex((stops) => stops.includes(from));
  const way = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  if (key === "ArrowLeft" || key === "ArrowRight")
    return piles.at((at + way) % piles.length)?.at(-1);
  const within = piles[at]?.find(({ under }) => under === from.under - way);
  const own = spots.find(({ pile }) => pile === from.pile);
  if (within || !own) return within;
  const distance = ({ x, y }: Spot) => Math.hypot(x - own.x, y - own.y);
  const [nearest] = spots
    .filter(({ y }) => (y - own.y) * way > 0)
    .sort((a, b) => distance(a) - distance(b));
  return piles.flat().find(({ pile, under }) => pile === nearest?.pile && !under);
}
