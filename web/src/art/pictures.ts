/** The pictures of each game's table, which the build draws. */
import { gameNamed } from "../engine/catalogue";
import type { GameName } from "../engine/types";
import type { PileKind } from "../engine/view";

export const PICTURE = { width: 640, height: 420 };

export const picturePath = (game: GameName, kind: "plain" | "labelled" | "preview"): string =>
  `pictures/${game}${{ plain: ".svg", labelled: "-labelled.svg", preview: ".png" }[kind]}`;

/** A game's kinds of pile, in the order of a labelled picture's numbers. */
export const kindsOf = (game: GameName): PileKind[] => [
  ...new Set(gameNamed(game)?.variants[0]?.piles.map(({ kind }) => kind)),
];
