/** The deals that the solver has proved winnable. docs/deals.md describes the two files. */

import type { Variant } from "../engine/types";
import type { Grade } from "../storage/saves";

export type { Grade };

export const FIRST_DAY = "2026-01-01";

const GRADES: Grade[] = ["easy", "medium", "hard", "winnable"];
const MS_IN_A_DAY = 86_400_000;

interface PackedList {
  first: number;
  marks: string;
}

/** The variant's deals in rising order, each with its letter. */
function unpack(lists: Record<string, PackedList>, { game, draw }: Variant) {
  // Peek has Osmosis's layout, and a deal won with the order kept is won with shuffles too.
  const list = lists[`${game === "peek" ? "osmosis" : game}-${draw}`];
  if (!list) throw new RangeError(`no deals are listed for ${game}, draw ${draw}`);
  let deal = list.first - 1;
  return Array.from(list.marks.matchAll(/(\d*)([a-z])/g), ([, skipped, letter]) => {
    deal += Number(skipped) + 1;
    return { deal, letter };
  });
}

/** Easy, medium and hard deals in that order, or only "winnable" for a game without grades. */
export async function gradedDeals(variant: Variant): Promise<Map<Grade, number[]>> {
  const listed = unpack((await import("./graded.json")).default.lists, variant);
  // With its reserves face up and every stock card in reach, Peek draw 1 has no hard deals.
  if (variant.game === "peek" && variant.draw === 1) {
    return new Map([["winnable", listed.map(({ deal }) => deal)]]);
  }
  const graded = new Map<Grade, number[]>();
  for (const grade of GRADES) {
    const deals = listed.filter(({ letter }) => letter === grade[0]).map(({ deal }) => deal);
    if (deals.length > 0) graded.set(grade, deals);
  }
  return graded;
}

/** The deal for a day written YYYY-MM-DD. The list repeats, before its first day too. */
export async function dailyDeal(variant: Variant, day: string): Promise<number> {
  const listed = unpack((await import("./daily.json")).default.lists, variant);
  // On the same day, Peek would give away Osmosis's hidden cards.
  const offset = variant.game === "peek" ? Math.floor(listed.length / 2) : 0;
  const days = (midnight(day) - midnight(FIRST_DAY)) / MS_IN_A_DAY;
  const found = listed.at((days + offset) % listed.length);
  if (!found) throw new RangeError(`no daily deal for ${day}`);
  return found.deal;
}

/** In UTC, where all days are equally long. */
function midnight(day: string): number {
  const date = new Date(`${day}T00:00:00Z`);
  // Some browsers would take 30 February for a day in March.
  if (date.toJSON()?.slice(0, 10) !== day) throw new RangeError(`${day} is not a day`);
  return date.getTime();
}
