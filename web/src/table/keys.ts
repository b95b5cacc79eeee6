/** The keys that name piles. */
import { dropMove, type PileId, type PileKind, type TableView } from "../engine/view";
import type { Spot } from "./layout";

const LETTERS: Partial<Record<PileKind, string>> = {
  foundation: "f",
  row: "f",
  waste: "w",
  stock: "s",
  cell: "c",
};

/** A column has its number's last digit. Places are counted along their longest row. */
export function keyOf({ pile: { id, kind }, x }: Spot, spots: Spot[]): string {
  if (kind !== "place") return LETTERS[kind] ?? (id.startsWith("R") ? "e" : id.slice(-1));
  const places = spots.filter(({ pile }) => pile.kind === "place");
  const rows = places.map(({ y }) => places.filter((spot) => spot.y === y));
  const longest = rows.reduce((found, row) => (row.length > found.length ? row : found));
  return `${longest.filter((spot) => spot.x < x + 1).length % 10}`;
}

/**
 * The pile that a key names, and whether to put the cards in the hand down there. A key may name
 * several, as 3 names 3, 13 and 23: it gives the one that takes the cards, or else the one after
 * the pile that the cursor is `at`. Among columns that would all take them, it only moves on.
 */
export function pileForKey(
  view: TableView,
  spots: Spot[],
  key: string,
  at: PileId | undefined,
  held: { from: PileId; count: number } | null,
): { pile: PileId; puts: boolean } | undefined {
  const named = spots
    .filter(({ pile }) => pile.kind !== "place" || pile.cards.at(-1)?.movable || pile.wants)
    .filter((spot) => keyOf(spot, spots) === key || (key === "e" && spot.pile.kind === "reserve"))
    .map(({ pile }) => pile.id);
  const takers = named.flatMap((id) => {
    const move = held && dropMove(view, held.from, held.count, id);
    return move ? (move.to ?? id) : [];
  });
  const choices = takers.length ? takers : named;
  const isClear = /\d/.test(key) ? takers.length === 1 : !!takers.length;
  const pile = choices[isClear ? 0 : (choices.indexOf(at ?? "") + 1) % choices.length];
  return pile ? { pile, puts: isClear || !takers.length } : undefined;
}
