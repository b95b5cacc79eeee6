/** Questions about a game's progress and its goal (engine/page/goals.py), whose code is fetched at the first. */
import { ask, loadChunk } from "./engine";
import type { EngineGame } from "./game";
import type { Card, Goal, GoalStanding, Move } from "./types";

async function askGoals<Answer>(name: string, game: EngineGame, ...details: unknown[]) {
  await loadChunk("goals");
  return game.whileOpen(() => ask<Answer>("goals", name, game.handle, ...details));
}

/** How much of the deal is cleared and turned up after so many moves, from 0 to 100. */
export const percentDone = (game: EngineGame, made: number): Promise<number> =>
  askGoals("percent_done", game, made);

export const standingIn = (game: EngineGame, goal: Goal): Promise<GoalStanding> =>
  askGoals("standing", game, goal);

/** The moves that following a line comes to, up to the goal. Null if it is not met. */
export const along = (game: EngineGame, goal: Goal, line: Move[]): Promise<Move[] | null> =>
  askGoals("along", game, goal, line);

/** The rest of a line from the deal, if the game is on it and has enough of its limit left. */
export const rejoined = (game: EngineGame, goal: Goal, proof: Move[]): Promise<Move[] | null> =>
  askGoals("rejoined", game, goal, proof);

export const allows = (game: EngineGame, goal: Goal, move: Move): Promise<boolean> =>
  askGoals("allows", game, goal, move);

/** The game's deck and moves, with the suits exchanged and the cards that it never saw shuffled. */
export const inDisguise = (game: EngineGame, number: number): Promise<[Card[], Move[]]> =>
  askGoals("in_disguise", game, number);

interface Found {
  /** It has met the goal, or tried all that there is. */
  over: boolean;
  met: boolean;
  /** To the most progress so far. */
  line: Move[];
}

/** Searches in slices, for as long as `goesOn` says. A `blind` search uses no hidden card. */
export async function search(
  game: EngineGame,
  goal: Goal,
  blind: boolean,
  goesOn: (slices: number) => boolean,
): Promise<Found> {
  for (let slices = 1; ; slices++) {
    const found = await askGoals<Found>("search", game, goal, blind);
    if (found.over || !goesOn(slices)) return found;
  }
}
