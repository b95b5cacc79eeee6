/** Games with their options. */
import { ask } from "../engine/engine";
import { EngineGame } from "../engine/game";
import type { GameChoices, GameRecord, Variant } from "../engine/types";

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
