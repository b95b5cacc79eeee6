/** The bulb's and the coach's ways to a challenge's goal. */
import { allows, along, rejoined, search } from "../../engine/goals";
import type { GameRecord, Move } from "../../engine/types";
import { dayNumber } from "../../kit/days";
import { type Budget, type Solution, solve } from "../../solver/solve";
import { unknown } from "../../solver/types";
import type { Challenge } from "../../storage/saves";
import { inspect } from "../lines";
import { asDealt, challengesOf, isSame } from "./stock";

const SLICES_FOR_THE_BULB = 6;
const SECONDS_FOR_THE_COACH = 4;
const FOR_THE_PROVER = { short: true, nodes: 200_000, seconds: 1 };

/** Without its file, the searches must do. */
async function proofOf(challenge: Challenge): Promise<Move[]> {
  const stocked = await challengesOf(dayNumber(challenge.day)).catch(() => []);
  const own = stocked.find((each) => isSame(each, challenge));
  return own ? (await asDealt(own))[1] : [];
}

/**
 * A move towards the goal, by the cards that the player has seen. Unless the goal is in sight, it is
 * the `usual` hint: grabbing at progress meets fewer goals, and is left for when the limit forbids that.
 */
export function hintTowards(
  challenge: Challenge,
  record: GameRecord,
  usual: () => Promise<Move | null | undefined>,
): Promise<Move | null> {
  const { goal, level } = challenge;
  return inspect(record, async (game) => {
    // A hard one's proof was found with the hidden cards, and any other's without.
    const known = level !== "hard" && (await rejoined(game, goal, await proofOf(challenge)));
    if (known) return known[0] ?? null;
    const { met, line } = await search(game, goal, true, (n) => n < SLICES_FOR_THE_BULB);
    const move = !met && (await usual());
    return move && (await allows(game, goal, move)) ? move : (line[0] ?? null);
  });
}

/** As `solve`, with the goal in place of a win. */
export function solveFor(
  challenge: Challenge,
  record: GameRecord,
  { signal, seconds = SECONDS_FOR_THE_COACH }: Budget & { signal?: AbortSignal },
): Promise<Solution> {
  const { goal } = challenge;
  return inspect(record, async (game): Promise<Solution> => {
    const end = performance.now() + seconds * 1000;
    const line =
      (await rejoined(game, goal, await proofOf(challenge))) ??
      (await along(game, goal, (await solve(record, { ...FOR_THE_PROVER, signal })).line));
    if (line) return { ...unknown(), verdict: "winnable", line };
    const found = await search(
      game,
      goal,
      false,
      () => !signal?.aborted && performance.now() < end,
    );
    if (found.met) return { ...unknown(), verdict: "winnable", line: found.line };
    return found.over ? { ...unknown(), verdict: "unwinnable" } : unknown(1);
  });
}
