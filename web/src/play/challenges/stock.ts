/** Each day's three challenges, which scripts/challenges has made. docs/challenges.md describes them. */
import { FIRST_DAY } from "../../deals/lists";
import { inDisguise } from "../../engine/goals";
import type { GameRecord, Goal, Move } from "../../engine/types";
import { dayAt, dayNumber } from "../../kit/days";
import { type Challenge, LEVELS } from "../../storage/saves";
import { inspect } from "../lines";

/** Players have met these days. More files would serve only the days from a later one on. */
const [FILES, DAYS_IN_A_FILE] = [16, 32];
const DAYS = FILES * DAYS_IN_A_FILE;
const LOADERS = import.meta.glob<string>("./stock/*.jsonl", { query: "?raw", import: "default" });

export interface Stocked extends Challenge {
  record: GameRecord;
  /** Moves from the deal that meet the goal. */
  proof: Move[];
  /** How often the stock has been gone through. Unless that is 0, `asDealt` changes those two. */
  round: number;
}

/** Easy first. Rejects if their file does not arrive. */
export async function challengesOf(day: number): Promise<Stocked[]> {
  const days = Math.abs(day - dayNumber(FIRST_DAY));
  const [round, index] = [Math.floor(days / DAYS), days % DAYS];
  const file = await LOADERS[`./stock/${Math.floor(index / DAYS_IN_A_FILE)}.jsonl`]?.();
  const stored: { record: GameRecord; goal: Goal; line: string }[] = JSON.parse(
    `${file?.split("\n")[index % DAYS_IN_A_FILE]}`,
  );
  return stored.map(({ record, goal, line }, place) => ({
    ...{ day: dayAt(day), level: LEVELS[place] as Challenge["level"], goal },
    ...{ record: { ...record, moves: [] }, proof: line.split(" "), round },
  }));
}

/** A later round's is a deal that nobody has played, made from the stocked one. */
export async function asDealt({ record, proof, round }: Stocked): Promise<[GameRecord, Move[]]> {
  if (!round) return [record, proof];
  const [deal, line] = await inspect({ ...record, moves: proof }, (game) =>
    inDisguise(game, round),
  );
  return [{ ...record, deal }, line];
}

export const isSame = (
  a: Partial<Record<"day" | "level", string>> | undefined,
  b: Challenge,
): boolean => a?.day === b.day && a.level === b.level;
