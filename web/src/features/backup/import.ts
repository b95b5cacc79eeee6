/** Everything on this device as one file, and merging such a file in. It needs no server. */
import { dealtLists, isDealtLists, mergeDealt } from "../../deals/unused";
import { EngineFault } from "../../engine/engine";
import { EngineGame } from "../../engine/game";
import { startsWith } from "../../engine/moves";
import { check, takeIn } from "../../play/arrivals";
import { further, merged, setLineAside } from "../../play/copies";
import * as local from "../../storage/local";
import {
  allResults,
  isResult,
  type Result,
  recordOf,
  resultOf,
  storeResults,
} from "../../storage/results";
import { allSaves, isAtStake, isSave, lineOf, loadSave, type Save } from "../../storage/saves";
import { changeSettings, isStoredSettings, storedSettings } from "../../storage/settings";
import { text } from "../../text/en";

const FORMAT = "upcard-export";
const VERSION = 1;
const MILLISECONDS_IN_A_SLICE = 40;
const words = text.backup.faults;

/** Why a file was refused, in the player's words. */
export class BadFile extends Error {}

export async function exportAll(): Promise<string> {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    results: await allResults(),
    games: allSaves().filter(isAtStake),
    settings: storedSettings(),
    dealt: dealtLists(),
    // For rescue by hand or by a later release. Importing passes over it.
    setAside: Object.fromEntries(local.keys("aside").map((key) => [key, local.read(key)])),
  });
}

function parse(content: string) {
  let file: Record<string, unknown> | null;
  try {
    file = JSON.parse(content);
  } catch {
    throw new BadFile(content.trim() ? words.notJson : words.empty);
  }
  if (file?.format !== FORMAT) throw new BadFile(words.notAnExport);
  if (Number(file.version) > VERSION) throw new BadFile(words.newer);
  const { version, results, games, settings, dealt } = file;
  if (version !== VERSION) throw new BadFile(words.part("version"));
  if (!Array.isArray(results)) throw new BadFile(words.part("results"));
  if (!Array.isArray(games)) throw new BadFile(words.part("games"));
  if (!isStoredSettings(settings)) throw new BadFile(words.part("settings"));
  if (!isDealtLists(dealt)) throw new BadFile(words.part("dealt"));
  const [badResult, badGame] = [
    results.findIndex((each) => !isResult(each)),
    games.findIndex((each) => !isSave(each)),
  ];
  if (badResult >= 0) throw new BadFile(words.result(badResult + 1, words.damaged));
  if (badGame >= 0) throw new BadFile(words.game(badGame + 1, words.damaged));
  return { results: results as Result[], games: games as Save[], settings, dealt };
}

/** What is wrong with a record, by the engine's account. */
function faultIn(replay: () => string | undefined): string | undefined {
  try {
    return replay();
  } catch (fault) {
    if (fault instanceof EngineFault) return fault.message;
    throw fault;
  }
}

function replayResult(result: Result): string | undefined {
  const record = recordOf(result);
  const game = EngineGame.withLine(record, record.moves);
  const { won } = game.viewAt(record.moves.length);
  game.close();
  return result.won && !won ? words.notWon : undefined;
}

/** True if the device has changed. A line that differs from this device's goes to the history. */
function mergeGame(theirs: Save, results: Result[]): boolean {
  const mine = loadSave(theirs.id);
  const kept = mine && further(mine, theirs);
  if (kept === mine && mine) return false;
  const ends = results.filter(({ game_id }) => game_id === theirs.id);
  const line = recordOf(resultOf(theirs, false)).moves;
  if (ends.some((result) => startsWith(recordOf(result).moves, line))) return false;
  const open = mine ? kept && !mine.counted : ends.every((result) => result.set_aside);
  if (open) return takeIn(mine ? merged(theirs, mine) : theirs);
  if (lineOf(theirs).length) setLineAside(theirs);
  return true;
}

/** Checks the whole file, then merges it. Throws BadFile with nothing changed. */
export async function importAll(content: string, onProgress: (share: number) => void) {
  const file = parse(content);
  const own = await allResults();
  const known = new Set(own.map(({ id }) => id));
  const fresh: Result[] = [];
  let rested = performance.now();
  for (const [index, result] of file.results.entries()) {
    if (known.has(result.id)) continue;
    const fault = faultIn(() => replayResult(result));
    if (fault) throw new BadFile(words.result(index + 1, fault));
    known.add(result.id);
    fresh.push({ ...result, finished_at: new Date(result.finished_at).toISOString() });
    if (performance.now() - rested < MILLISECONDS_IN_A_SLICE) continue;
    onProgress(index / file.results.length);
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  }
  for (const [index, save] of file.games.entries()) {
    const fault = faultIn(() => void check(save));
    if (fault) throw new BadFile(words.game(index + 1, fault));
  }

  await storeResults(fresh).catch(() => {
    throw new BadFile(words.noRoom);
  });
  const games = file.games.filter((save) => mergeGame(save, [...own, ...fresh]));
  changeSettings({ ...file.settings, ...storedSettings() }); // what was chosen here stands
  mergeDealt(file.dealt);
  return { results: fresh.length, games: games.length };
}
