/** Games in progress, each under its own key so that tabs never write over each other's. */

import type { Grade } from "../deals/lists";
import type { GameRecord, Move } from "../engine/types";
import { newId } from "../kit/chance";
import * as local from "./local";
import {
  isAmount,
  isDay,
  isFlag,
  isId,
  isRecord,
  isText,
  listOf,
  oneOf,
  optional,
  shape,
} from "./shapes";

const VERSION = 1;

/** How a game came about, and whether the solver helped. Its result carries the same marks. */
export interface Marks {
  /** The day whose daily deal it is, as YYYY-MM-DD. */
  daily?: string;
  difficulty?: Grade;
  helped?: boolean;
}

export const MARK_CHECKS = {
  daily: optional(isDay),
  difficulty: optional(oneOf("easy", "medium", "hard", "winnable")),
  helped: optional(isFlag),
};

export interface Save extends Marks {
  version: number;
  id: string;
  record: GameRecord;
  /** The moves that can be redone, next first. */
  undone: Move[];
  /** Where one undo goes from the end of an automatic finish. */
  finishFrom: number | null;
  seconds: number;
  /** Its win is among the results, so it has nothing left to count. */
  counted: boolean;
  /** When it was last played or opened, in milliseconds since 1970. */
  touched: number;
}

export const isSave = shape<Save>({
  version: oneOf(VERSION),
  id: isId,
  record: isRecord,
  undone: listOf(isText),
  finishFrom: optional(Number.isInteger),
  seconds: isAmount,
  counted: isFlag,
  touched: isAmount,
  ...MARK_CHECKS,
});

const keyOf = (id: string) => `game.${id}`;

export function newSave(record: GameRecord, marks: Marks): Save {
  const blank = { undone: [], finishFrom: null, seconds: 0, counted: false };
  return { version: VERSION, id: newId(), record, ...blank, ...marks, touched: Date.now() };
}

/** The moves made, then those undone. */
export const lineOf = (save: Save): Move[] => [...save.record.moves, ...save.undone];

export const isStarted = (save: Save): boolean => save.record.moves.length + save.undone.length > 0;

/** Whether leaving this game for another would count as giving it up. */
export const isAtStake = (save: Save): boolean => isStarted(save) && !save.counted;

export const loadSave = (id: string): Save | null => local.load(keyOf(id), VERSION, isSave);
export const storeSave = (save: Save): boolean => local.write(keyOf(save.id), save);
export const removeSave = (id: string): void => local.remove(keyOf(id));
export const setSaveAside = (id: string, why: "damaged" | "newer"): void =>
  local.setAside(keyOf(id), why);

/** Most recent first. */
export function allSaves(): Save[] {
  return local
    .keys("game")
    .flatMap((key) => local.load(key, VERSION, isSave) ?? [])
    .sort((a, b) => b.touched - a.touched);
}

/** The game that this tab had open before a reload. */
export const tabGame = {
  get(): string | null {
    return history.state?.game ?? null;
  },
  /** Also drops a link's query, so that a reload resumes the game and does not deal again. */
  set(id: string): void {
    history.replaceState({ game: id }, "", location.pathname);
  },
};
