/** Chooses which game is on the table: resumes, deals, switches and gives up. */
import { signal } from "@preact/signals";
import type { Grade } from "../deals/lists";
import { unusedDeal } from "../deals/unused";
import { ask, EngineFault } from "../engine/engine";
import { EngineGame } from "../engine/game";
import type { GameChoices, GameName, GameRecord, Variant } from "../engine/types";
import { randomDeal } from "../kit/chance";
import { openDialog } from "../kit/dialogs";
import { notify } from "../kit/notices";
import * as local from "../storage/local";
import { addResult, resultOf } from "../storage/results";
import {
  allSaves,
  isAtStake,
  isStarted,
  lineOf,
  loadSave,
  type Marks,
  newSave,
  removeSave,
  type Save,
  setSaveAside,
  storeSave,
  tabGame,
} from "../storage/saves";
import { text } from "../text/en";
import { Play } from "./play";

export const current = signal<Play | null>(null);

let choices: GameChoices[] | undefined;

export function games(): GameChoices[] {
  choices ??= ask<GameChoices[]>("games");
  return choices;
}

/** The plain form of a record. Throws an EngineFault if it is not a game. */
export function plainRecord(record: object): GameRecord {
  const game = new EngineGame(record);
  game.close();
  return game.record;
}

export const variantOf = ({ game, draw, redeal }: Variant): Variant =>
  redeal ? { game, draw, redeal } : { game, draw };

export const sameDeal = (a: Omit<GameRecord, "moves">, b: Omit<GameRecord, "moves">): boolean =>
  a.game === b.game && a.draw === b.draw && a.redeal === b.redeal && `${a.deal}` === `${b.deal}`;

/** The save that a new deal of this game would replace. */
export function saveOf(game: GameName): Save | undefined {
  const play = current.value;
  if (play?.save.record.game === game) return { ...play.save, seconds: play.clock.seconds };
  return preferred(allSaves().filter((save) => save.record.game === game))[0];
}

/** This tab's own game first. */
function preferred(saves: Save[]): Save[] {
  const own = tabGame.get();
  return saves.toSorted((a, b) => Number(b.id === own) - Number(a.id === own));
}

/** Puts a saved game on the table. False, and the save is set aside, if it is not a legal game. */
export function resume(save: Save): boolean {
  if (!open({ ...save, touched: Date.now() })) return false;
  storeSave(current.value?.save ?? save);
  return true;
}

function open(save: Save): boolean {
  let play: Play;
  try {
    play = new Play(save);
  } catch (fault) {
    if (!(fault instanceof EngineFault)) throw fault;
    setSaveAside(save.id, fault.field === "version" ? "newer" : "damaged");
    return false;
  }
  current.value?.close();
  current.value = play;
  tabGame.set(save.id);
  return true;
}

/** Deals a record in place of that game's save, which counts as given up if it has moves. */
export function deal(record: GameRecord, marks: Marks = {}): void {
  const replaced = saveOf(record.game);
  resume(newSave(record, marks));
  if (!replaced) return;
  if (isAtStake(replaced)) addResult(resultOf(replaced, false));
  removeSave(replaced.id);
}

const randomRecord = (variant: Partial<Variant>) => plainRecord({ ...variant, deal: randomDeal() });

/** Deals a winnable game of this difficulty, or a random one if there is none. */
export async function dealAt(variant: Variant, difficulty: Grade | undefined): Promise<void> {
  if (!difficulty) return deal(randomRecord(variant));
  try {
    const number = await unusedDeal(variant, difficulty);
    deal(plainRecord({ ...variant, deal: number }), { difficulty });
  } catch {
    notify(text.notices.noLists);
  }
}

/** Another game like this one. */
export const dealAgain = (save: Save) => dealAt(variantOf(save.record), save.difficulty);

/** Deals, but asks first if a game would be given up. */
export function dealAsking(record: GameRecord, marks: Marks = {}): void {
  const rival = saveOf(record.game);
  if (rival && isAtStake(rival) && resume(rival)) {
    openDialog({ name: "give-up", record, proceed: () => deal(record, marks) });
  } else deal(record, marks);
}

/** Resumes this deal if it is in progress, and otherwise deals it. */
export function openDeal(record: GameRecord, marks: Marks = {}): void {
  const same = allSaves().find((save) => !save.counted && sameDeal(save.record, record));
  if (!(same && resume({ ...same, ...marks }))) dealAsking(record, marks);
}

export const lastGames = (): Save[] => preferred(allSaves());

/** Resumes the last game, or deals a first one. */
export function carryOn(): void {
  if (!lastGames().some(resume)) dealStandIn({ game: "klondike" });
}

/** Games with moves that are waiting off the table. */
export function waitingGames(): Save[] {
  return allSaves().filter((save) => isAtStake(save) && save.id !== current.value?.save.id);
}

let standIn: string | undefined;

/** Deals a game that nobody asked for, so that the table is not empty. It replaces no save. */
export function dealStandIn(variant: Partial<Variant>): void {
  const save = newSave(randomRecord(variant), {});
  standIn = save.id;
  resume(save);
}

export const isStandIn = (save: Save): boolean => save.id === standIn && !isStarted(save);

/** Follows the game on the table when another tab plays it too. */
export function followOtherTabs(): void {
  const catchUp = () => {
    const mine = current.value?.save;
    const stored = mine && loadSave(mine.id);
    if (!mine || !stored || !isStarted(stored)) return;
    const moved = stored.undone.length !== mine.undone.length;
    const timed = stored.seconds > (current.value?.clock.seconds ?? 0) + 1;
    if (
      moved ||
      timed ||
      stored.helped !== mine.helped ||
      `${lineOf(stored)}` !== `${lineOf(mine)}`
    )
      open(stored);
  };
  local.onChange(catchUp);
  // A tab that was frozen or in the back-forward cache has missed those changes.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}
