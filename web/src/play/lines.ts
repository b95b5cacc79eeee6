/** Whole lines of moves, on the engine. */
import { EngineGame, MOVES_IN_A_CALL } from "../engine/game";
import type { GameRecord, Move } from "../engine/types";

/** Looks at the end of a record. Throws an EngineFault if it is not a legal game. */
export function inspect<Found>(record: GameRecord, look: (game: EngineGame) => Found): Found {
  const game = EngineGame.withLine(record, record.moves);
  try {
    return look(game);
  } finally {
    game.close();
  }
}

/** Searches to the end, and says whether the game has a finish to play. */
export function hasFinish(game: EngineGame): boolean {
  let found = game.lookForFinish();
  while (found === "searching") found = game.lookForFinish();
  return found !== "none";
}

/** Turns one line into another, and replays only what differs. */
export function changeLine(game: EngineGame, from: Move[], to: Move[]): void {
  const differs = to.findIndex((move, index) => move !== from[index]);
  const shared = differs >= 0 ? differs : to.length;
  game.seek(shared);
  for (let at = shared; at < to.length; at += MOVES_IN_A_CALL) {
    game.play(to.slice(at, at + MOVES_IN_A_CALL));
  }
}
