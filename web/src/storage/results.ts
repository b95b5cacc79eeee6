/**
 * Finished games. Each is written to localStorage at once and then moved to IndexedDB, which has
 * room for years of them. Results are only ever added, under their own ids.
 */
import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { newId } from "../chance";
import type { GameRecord } from "../engine/types";
import { notify } from "../notices";
import { text } from "../text/en";
import * as local from "./local";
import { lineOf, MARK_CHECKS, type Marks, type Save } from "./saves";
import { isAmount, isDate, isFlag, isId, isRecord, isText, oneOf, shape } from "./shapes";

const VERSION = 1;
const STORE = "results";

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
  ...MARK_CHECKS,
});

/** Goes up whenever this tab adds results. */
export const resultsAdded = signal(0);

let opening: Promise<IDBPDatabase> | null = null;

async function database(): Promise<IDBPDatabase> {
  opening ??= openDB("upcard", 1, {
    upgrade: (db) => void db.createObjectStore(STORE, { keyPath: "id" }),
    // A later release in another tab is waiting to upgrade the database.
    blocking: () => void opening?.then((db) => db.close()),
    terminated: () => {
      opening = null;
    },
  });
  return opening;
}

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

export const moveCount = ({ record: { moves } }: Result): number =>
  moves ? moves.split(" ").length : 0;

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

/** Moves waiting results into IndexedDB. If that fails they stay where they are, and still count. */
export async function fileResults(): Promise<void> {
  const results = waiting();
  if (!results.length) return;
  try {
    const filing = (await database()).transaction(STORE, "readwrite", { durability: "strict" });
    await Promise.all([...results.map((result) => filing.store.put(result)), filing.done]);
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
    filed = await (await database()).getAll(STORE);
  } catch {
    notify(text.notices.resultsOutOfReach);
  }
  const sound = filed.filter(isResult);
  if (sound.length < filed.length) notify(text.notices.resultsSkipped(filed.length - sound.length));
  const byId = new Map([...sound, ...unfiled].map((result) => [result.id, result]));
  const order = (result: Result) => result.finished_at + result.id;
  return [...byId.values()].sort((a, b) => (order(a) < order(b) ? -1 : 1));
}
