/** Each game's words, from its family's file in games/. Part of the catalogue in en.ts. */
import { gameNamed } from "../engine/catalogue";
import type { GameName, Variant } from "../engine/types";
import type { GameWords } from "./en-guides";

const families = import.meta.glob("./games/*.ts", { eager: true, import: "words" });
const GAMES: Record<GameName, GameWords> = Object.assign({}, ...Object.values(families));

export const game = (name: GameName) => GAMES[name] as GameWords;

/** Every option in force, as in "Draw 3, reshuffled". */
export function options(variant: Variant): string {
  const named = (gameNamed(variant.game)?.options ?? []).map(({ name, values }) => {
    const words = game(variant.game).options[name];
    const value = `${Object(variant)[name] ?? values[0]}`;
    return words?.inTitle?.[value] ?? words?.values[value];
  });
  const [first = "", ...others] = named.filter(Boolean);
  return [first, ...others.map((other) => other?.toLowerCase())].join(", ");
}
