/**
 * Finished games. Each is written to localStorage at once and then moved to IndexedDB, which has
 * room for years of them. Results are only ever added, under their own ids.
 */
import { signal } from "@preact/signals";
import type { GameRecord } from "../engine/types";
import { newId } from "../kit/chance";
import { notify } from "../kit/notices";
import { text } from "../text/en";
import { database, RESULTS } from "./database";
import * as local from "./local";
import { lineOf, MARK_CHECKS, type Marks, type Save } from "./saves";
import { isAmount, isDate, isFlag, isId, isRecord, isText, oneOf, optional, shape } from "./shapes";

export const VERSION = 1;

export interface Result extends Marks {
  version: number;
  id: string;
  /** The save that it came from. */
  game_id: string;
  /** With its moves as one string, which loads far faster than a list. */
  record: Omit<GameRecord, "moves"> & { moves: string };
  won: boolean;
  seconds: number;
  finished_at: string;
  /** A line that lost out to another device's. It is in the history, but counts as no game. */
  set_aside?: boolean;
}

export const isResult = shape<Result>({
  version: oneOf(VERSION),
  id: isId,
  game_id: isId,
  record: (record) =>
    isRecord({ ...(record as object), moves: [] }) && isText((record as Result["record"]).moves),
  won: isFlag,
  seconds: isAmount,
  finished_at: isDate,
  set_aside: optional(isFlag),
  ...MARK_CHECKS,
});

/** Goes up whenever this tab adds results. */
export const resultsAdded = signal(0);

export function resultOf(save: Save, won: boolean): Result {
  // A game given up just after a restart is remembered by the line that was tried.
  const moves = save.record.moves.length
    ? save.record.moves
    : lineOf(save).slice(0, save.finishFrom ?? undefined);
  return {
    version: VERSION,
    id: newId(),
    game_id: save.id,
    record: { ...save.record, moves: moves.join(" ") },
    won,
    seconds: Math.round(save.seconds * 10) / 10,
    finished_at: new Date().toISOString(),
    ...(save.daily && { daily: save.daily }),
    ...(save.difficulty && { difficulty: save.difficulty }),
    ...(save.helped && { helped: true }),
  };
}

/** Counted without splitting: the statistics ask this of every result. */
export function moveCount({ record: { moves } }: Result): number {
  let count = moves ? 1 : 0;
  for (let at = moves.indexOf(" "); at >= 0; at = moves.indexOf(" ", at + 1)) count++;
  return count;
}

export const recordOf = ({ record }: Result): GameRecord => ({
  ...record,
  moves: record.moves ? record.moves.split(" ") : [],
});

export function addResult(result: Result): void {
  local.write(`result.${result.id}`, result);
  resultsAdded.value++;
  void fileResults();
}

function waiting(): Result[] {
  return local.keys("result").flatMap((key) => local.load(key, VERSION, isResult) ?? []);
}

async function putAll(results: Result[]): Promise<void> {
  const filing = (await database()).transaction(RESULTS, "readwrite", { durability: "strict" });
  await Promise.all([...results.map((result) => filing.store.put(result)), filing.done]);
}

/** Stores all of them, or throws and stores none. */
export async function storeResults(results: Result[]): Promise<void> {
  await putAll(results);
  resultsAdded.value++;
}

/** Moves waiting results into IndexedDB. If that fails they stay where they are, and still count. */
export async function fileResults(): Promise<void> {
  const results = waiting();
  if (!results.length) return;
  try {
    await putAll(results);
  } catch {
    return;
  }
  for (const { id } of results) local.remove(`result.${id}`);
}

/** Oldest first. */
export async function allResults(): Promise<Result[]> {
  const unfiled = waiting();
  let filed: unknown[] = [];
  try {
    filed = await (await database()).getAll(RESULTS);
  } catch {
    notify(text.notices.resultsOutOfReach);
  }
  const sound = filed.filter(isResult);
  if (sound.length < filed.length) notify(text.notices.resultsSkipped(filed.length - sound.length));
  const byId = new Map([...sound, ...unfiled].map((result) => [result.id, result]));
  const before = (a: Result, b: Result) =>
    a.finished_at === b.finished_at ? a.id < b.id : a.finished_at < b.finished_at;
  return [...byId.values()].sort((a, b) => (before(a, b) ? -1 : 1));
}
