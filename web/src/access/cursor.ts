/** Where the keyboard can stop on the table, and how keys go from stop to stop. */
import type { Card } from "../engine/types";
import { dropMove, type PileId, type PileKind, type TableView } from "../engine/view";
import type { Rect } from "../table/geometry";
import type { Layout, Spot } from "../table/layout";

export interface Stop extends Rect {
  pile: PileId;
  card: Card | null;
  /** How many cards it would lift: none at an empty pile or the stock. */
  count: number;
  /** How many stops of its pile lie on top of it. */
  under: number;
}

/** Each pile's stops, bottom first, with the piles in reading order. */
export function stopsOf({ spots, places }: Layout): Stop[][] {
  const stops = (spot: Spot): Stop[] => {
    const cards = spot.pile.ranks ? [] : spot.pile.cards.filter(({ face }) => face);
    const shown = (spot.fanned ? cards : cards.slice(-1)).flatMap(({ id }) => places[id] ?? []);
    if (!shown.length) return [{ ...spot, pile: spot.pile.id, card: null, count: 0, under: 0 }];
    return shown.map((place) => ({ ...place, under: place.count - 1 }));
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
  const own = spots.find(({ pile }) => pile.id === from.pile);
  if (within || !own) return within;
  const distance = ({ x, y }: Spot) => Math.hypot(x - own.x, y - own.y);
  const [nearest] = spots
    .filter(({ y }) => (y - own.y) * way > 0)
    .sort((a, b) => distance(a) - distance(b));
  return piles.flat().find(({ pile, under }) => pile === nearest?.pile.id && !under);
}

const KINDS: Record<string, PileKind[]> = { f: ["foundation", "row"], w: ["waste"], c: ["cell"] };

/**
 * The pile that a key names. A letter names several: it gives the first that takes the cards in the
 * hand, or else the one after the pile that the cursor is `at`.
 */
export function pileForKey(
  view: TableView,
  key: string,
  at: PileId | undefined,
  held: { from: PileId; count: number } | null,
): PileId | undefined {
  const number = key === "0" ? "10" : key;
  const named = view.piles
    .filter(({ id, kind }) => id === number || KINDS[key.toLowerCase()]?.includes(kind))
    .map(({ id }) => id);
  const move = held && named.map((id) => dropMove(view, held.from, held.count, id)).find(Boolean);
  return move?.to ?? named[(named.indexOf(at ?? "") + 1) % named.length];
}
