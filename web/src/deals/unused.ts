/** Picks winnable deals so that this device repeats none before it has had them all. */

import type { Variant } from "../engine/types";
import { randomDeal } from "../kit/chance";
import * as local from "../storage/local";
import { isAmount, listOf, oneOf, shape } from "../storage/shapes";
import { dealsOf, type Grade, gradedDeals } from "./lists";

const VERSION = 1;
const isDealt = shape<{ version: number; deals: number[] }>({
  version: oneOf(VERSION),
  deals: listOf(isAmount),
});

type DealtLists = Record<string, number[]>;

const dealtAt = (key: string) => local.load(key, VERSION, isDealt)?.deals ?? [];

export const dealtLists = (): DealtLists =>
  Object.fromEntries(local.keys("dealt").map((key) => [key, dealtAt(key)]));

export const isDealtLists = (value: unknown): value is DealtLists =>
  value instanceof Object &&
  Object.entries(value).every(
    ([key, deals]) => /^dealt\.[a-z0-9-]+$/.test(key) && listOf(isAmount)(deals),
  );

export function mergeDealt(lists: DealtLists): void {
  for (const [key, deals] of Object.entries(lists)) {
    local.write(key, { version: VERSION, deals: [...new Set([...dealtAt(key), ...deals])] });
  }
}

export async function unusedDeal(variant: Variant, grade: Grade): Promise<number> {
  const lists = await gradedDeals(variant);
  const list = lists.get(grade) ?? [...lists.values()].flat();
  const key = `dealt.${dealsOf(variant)?.list}`;
  const dealt = new Set(dealtAt(key));
  if (list.every((deal) => dealt.has(deal))) for (const deal of list) dealt.delete(deal);
  const unused = list.filter((deal) => !dealt.has(deal));
  const deal = unused[randomDeal() % unused.length] as number;
  local.write(key, { version: VERSION, deals: [...dealt, deal] });
  return deal;
}
