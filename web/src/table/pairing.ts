import type { Place } from "./layout";

const slot = ({ pile, index }: Place) => `${pile}:${index}`;

/**
 * Decides which element becomes which card of the next view, so that animation follows from
 * comparing two views. Returns the places in the order of `before`.
 */
export function pair(before: Place[], after: Place[]): Place[] {
  const paired = new Map<Place, Place>();
  const free = new Set(after);
  const match = (key: (place: Place) => string) => {
    const waiting = new Map([...free].map((place) => [key(place), place]));
    for (const place of before) {
      const next = paired.has(place) ? undefined : waiting.get(key(place));
      if (next && free.delete(next)) paired.set(place, next);
    }
  };
  match((place) => place.card ?? slot(place));
  match(slot); // turned over where it lies
  // What is left went between the stock and the waste: the top of one is the bottom of the other.
  const arrived = [...free].sort((a, b) => a.index - b.index);
  const left = before.filter((place) => !paired.has(place)).sort((a, b) => b.index - a.index);
  left.forEach((place, order) => {
    paired.set(place, arrived[order] ?? place);
  });
  return before.map((place) => paired.get(place) ?? place);
}
