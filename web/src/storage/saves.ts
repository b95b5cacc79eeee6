/** Games in progress, each under its own key so that tabs never write over each other's. */
import { newId } from "../chance";
import type { GameRecord, Move } from "../engine/types";
import * as local from "./local";
import { isAmount, isFlag, isId, isRecord, isText, listOf, oneOf, optional, shape } from "./shapes";

const VERSION = 1;

export interface Save {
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
});

const keyOf = (id: string) => `game.${id}`;

export function newSave(record: GameRecord): Save {
  const blank = { undone: [], finishFrom: null, seconds: 0, counted: false };
  return { version: VERSION, id: newId(), record, ...blank, touched: Date.now() };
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
