import { ask } from "../engine/engine";
import type { Statistics, Variant } from "../engine/types";
import { moveCount, type Result } from "../storage/results";

export const resultsOf = (results: Result[], { game, draw }: Variant): Result[] =>
  results.filter(({ record }) => record.game === game && record.draw === draw);

/** Has the engine add up the results of one game and draw. */
export function statistics(results: Result[]): Statistics {
  const rows = results.map((result) => [
    result.game_id,
    result.won,
    result.seconds,
    moveCount(result),
  ]);
  return ask("statistics", rows);
}
