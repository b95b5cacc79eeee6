/** Decides whether a game can still be won, on this device. See docs/solver-building.md. */
import type { GameRecord } from "../engine/types";
import { type Budget, type Solution, unknown } from "./types";

export type { Budget, Solution, Verdict } from "./types";

let queue: Promise<unknown> = Promise.resolve();

/**
 * Answers for the position that a record ends in, after the questions before it. A line has been
 * replayed on the rules. It rejects at once on an abort, and for a record that the rules refuse
 * or whose game offers no solver. Any other trouble gives "unknown".
 */
export function solve(
  record: GameRecord,
  { signal = new AbortController().signal, ...budget }: Budget & { signal?: AbortSignal } = {},
): Promise<Solution> {
  const asked = { ...record, moves: [...record.moves] };
  const turn = queue.then(async () => {
    signal.throwIfAborted();
    const loaded = await import("./answer").catch(() => null);
    return loaded ? loaded.answer(asked, budget, signal) : unknown();
  });
  queue = turn.catch(() => {});
  return new Promise((resolve, reject) => {
    const drop = () => reject(signal.reason);
    signal.addEventListener("abort", drop);
    if (signal.aborted) drop();
    turn.then(resolve, reject).finally(() => signal.removeEventListener("abort", drop));
  });
}
