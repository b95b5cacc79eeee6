/** The graded deals, which the light bulb wins, and the daily ones. docs/deals.md describes the files. */

import { variantOf } from "../engine/catalogue";
import type { GameRecord, Variant } from "../engine/types";
import type { Grade } from "../storage/saves";

export type { Grade };

export const FIRST_DAY = "2026-01-01";

const GRADES: Grade[] = ["easy", "medium", "hard", "winnable"];
const MS_IN_A_DAY = 86_400_000;

const NAMES = Object.keys(import.meta.glob("./*/*.json"));

/** Which lists a variant would draw on. */
export const dealsOf = (variant: Variant) => variantOf(variant)?.offers.deals;

/** A new game has no lists until they are made, and house rules never have any. */
export const isListed = (kind: "graded" | "daily", list: string | undefined): boolean =>
  NAMES.includes(`./${kind}/${list}.json`);

/** The variant's deals in rising order, each with its letter. Each list is its own download. */
async function load(kind: "graded" | "daily", variant: Variant) {
  const { FILES } = await import("./files");
  const list = await FILES[`./${kind}/${dealsOf(variant)?.list}.json`]?.();
  if (!list) throw new RangeError(`no deals are listed for ${JSON.stringify(variant)}`);
  let deal = list.first - 1;
  return Array.from(list.marks.matchAll(/(\d*)([a-z])/g), ([, skipped, letter]) => {
    deal += Number(skipped) + 1;
    return { deal, letter };
  });
}

/** Easy, medium and hard deals in that order, or only "winnable" for a game without grades. */
export async function gradedDeals(variant: Variant): Promise<Map<Grade, number[]>> {
  const listed = await load("graded", variant);
  if (!dealsOf(variant)?.graded) {
    return new Map([["winnable", listed.map(({ deal }) => deal)]]);
  }
  const graded = new Map<Grade, number[]>();
  for (const grade of GRADES) {
    const deals = listed.filter(({ letter }) => letter === grade[0]).map(({ deal }) => deal);
    if (deals.length > 0) graded.set(grade, deals);
  }
  return graded;
}

/** Undefined for a deal that is on no graded list. */
export async function listedGrade(record: GameRecord): Promise<Grade | undefined> {
  if (!isListed("graded", dealsOf(record)?.list)) return undefined;
  const graded = [...(await gradedDeals(record))];
  return graded.find(([, deals]) => deals.includes(record.deal as number))?.[0];
}

/** Without a list, the device finds a winnable deal by solving, and cannot grade it. */
export const gradesOf = async (variant: Variant): Promise<Grade[]> =>
  isListed("graded", dealsOf(variant)?.list)
    ? [...(await gradedDeals(variant)).keys()]
    : ["winnable"];

/** The deal for a day written YYYY-MM-DD. The list repeats, before its first day too. */
export async function dailyDeal(variant: Variant, day: string): Promise<number> {
  const listed = await load("daily", variant);
  const offset = Math.floor(listed.length * (dealsOf(variant)?.dailyOffset ?? 0));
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
