/** How a shuffle of the table is shown. */
import type { Place } from "./layout";
import { EASE_OUT, glideTime, translate } from "./motion";
import type { Table } from "./table";

/** In glide times: until the cards are in one heap, and from then until the last is dealt. */
const GATHERING = 1.5;
const DEALING = 2.5;

/** The cards that were gathered come from where they lay `before` to the middle, and are dealt. */
export function showShuffle(table: Table, before: Place[]): void {
  const { width, height } = table.size;
  const moved = table.pieces
    .map(({ element, place }, id) => ({ element, place, was: before[id] ?? place }))
    .filter(
      ({ place, was }) => place.pile !== was.pile || table.spot(place.pile)?.pile.kind === "column",
    )
    .sort((a, b) => a.place.z - b.place.z);
  const animations = moved.map(({ element, place, was }, order) => {
    const leaves = GATHERING + (DEALING * order) / moved.length;
    const at = translate((width - place.width) / 2, (height - place.height) / 2);
    const heap = `${at} rotate(${((order * 7) % 13) - 6}deg)`;
    const length = leaves + 1;
    return element.animate(
      [
        { transform: translate(was.x, was.y), offset: 0, easing: EASE_OUT },
        { transform: heap, offset: GATHERING / length },
        { transform: heap, offset: leaves / length, easing: EASE_OUT },
      ],
      length * glideTime(),
    );
  });
  table.adorn(...animations);
}
