/** Where the keyboard can stop on the table, and how keys go from stop to stop. */
import type { Card } from "../engine/types";
import type { PileId } from "../engine/view";
import type { Rect } from "../table/geometry";
import type { Layout, Spot } from "../table/layout";

export interface Stop extends Rect {
  pile: PileId;
  card: Card | null;
  /** How many cards it would lift: none at an empty pile or the stock. */
  count: number;
  /** How many stops of its pile lie on top of it. */
  under: number;
  movable?: boolean;
}

export function nearest<Each extends Rect>(among: Each[], to: Rect): Each | undefined {
  const distance = ({ x, y }: Rect) => Math.hypot(x - to.x, y - to.y);
  return among.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** Each pile's stops, bottom first, with the piles in reading order. */
export function stopsOf({ spots, places }: Layout): Stop[][] {
  const stops = (spot: Spot): Stop[] => {
    const bare = { ...spot, pile: spot.pile.id, card: null, count: 0, under: 0 };
    const cards = spot.pile.ranks ? [] : spot.pile.cards.filter(({ face }) => face);
    const shown = (spot.fanned ? cards : cards.slice(-1)).flatMap(({ id }) => places[id] ?? []);
    if (!shown.length) return [bare];
    const own = shown.map((place) => ({ ...place, under: place.count - 1 }));
    // An open stock is two things: a card to play, and a pile to turn.
    return spot.opens ? [{ ...bare, under: 1 }, ...own] : own;
  };
  return spots
    .filter(({ gone }) => !gone)
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(stops);
}

/** Left and right go round the piles. Up and down go through a pile, then to the nearest one. */
export function arrow(piles: Stop[][], spots: Spot[], from: Stop, key: string): Stop | undefined {
  const at = piles.findIndex((stops) => stops.includes(from));
  const way = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  if (key === "ArrowLeft" || key === "ArrowRight")
    return piles.at((at + way) % piles.length)?.at(-1);
  const within = piles[at]?.find(({ under }) => under === from.under - way);
  const own = spots.find(({ pile }) => pile.id === from.pile);
  if (within || !own) return within;
  const next = nearest(
    spots.filter((spot) => !spot.gone && (spot.y - own.y) * way > 0),
    own,
  );
  return piles.flat().find(({ pile, under }) => pile === next?.pile.id && !under);
}
