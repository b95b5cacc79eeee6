/** Every game's options, offers, piles and layouts, made from the Python when the page is built. */
import catalogue from "virtual:catalogue";
import gridLoaders from "virtual:grids";
import type { HouseRules } from "./types";
import type { PileId, PileKind } from "./view";

/** Null is an option that records leave out, such as unlimited passes. */
export type OptionValue = number | string | null;

export interface GameOption {
  name: string;
  /** The default first. With only one, there is nothing to choose. */
  values: OptionValue[];
  /** Whether each value has statistics of its own. */
  splits: boolean;
}

export interface Offers {
  hints: boolean;
  finish: "automatic" | "offered" | null;
  stuck: boolean;
  /** Whether cards that nothing can need go up by themselves. */
  autoUp: "always" | "setting" | null;
  score: "points" | "vegas" | "strokes" | null;
  solver: boolean;
  /** Its key in the deal lists, and how far along the daily list it starts, as a share of it. */
  deals: { list: string; graded: boolean; dailyOffset: number } | null;
}

/** A column or row of the grid: one card, and room for so many more fanned along it. */
export interface Track {
  faceUp: number;
  faceDown: number;
  /** A wider gap follows it, which sets piles of another kind apart. */
  apart?: boolean;
  /** A column whose places' cards are drawn narrow, if that lets them be taller. */
  slim?: boolean;
}

/** Where a pile's bottom card lies. Piles listed later lie over those listed earlier. */
export interface GridPlace {
  pile: PileId;
  /** Its column and row, from 0. A fraction lies that far towards the next one. */
  x: number;
  y: number;
  /** Left out, the cards lie square. A fan has the rest of its track, and closes up to fit. */
  fan?: "down" | "right";
  /** Only so many top cards are fanned, and they may reach beyond the track. */
  shows?: number;
  /** With "end", the pile with all that it `shows` ends at the right edge of its column. */
  align?: "start" | "end";
  /** A shift from there, in card widths and card heights. */
  right?: number;
  down?: number;
  /** Its cards are out of play, and shaded so that they pass for none of their neighbours. */
  spent?: boolean;
  /** A foundation has the rest of its track to list the ranks that are to come. */
  lists?: boolean;
  /** A stock's top card can be played, and lies face up so many card widths and heights from it. */
  opens?: [right: number, down: number];
}

export interface Grid {
  columns: Track[];
  rows: Track[];
  places: GridPlace[];
  /**
   * Left out, an empty place leaves the table. It may stay, as one of the "gaps"; the others may
   * close up in a "line" that wraps; or an empty column may be "gone" too.
   */
  empties?: "gaps" | "line" | "gone";
}

/** engine/rules/grid.py says what each is for. */
export type Shape = "upright" | "thumb" | "wide" | "side";

/** A game with a value for each of its options. */
export interface VariantFacts {
  options: Record<string, OptionValue>;
  /** The options as a record spells them. */
  written: Record<string, number | string>;
  /** What its statistics are kept under, such as "klondike-3". */
  key: string;
  offers: Offers;
  cards: number;
  piles: { id: PileId; kind: PileKind; mark: string | null }[];
  /** By the stock's side. They come with the game's code, or with `loadGrids`. */
  layouts: Record<"left" | "right", Record<Shape, Grid>>;
}

/** Variants share grids, so the engine names each by its index in one list. */
export function withGrids(variant: VariantFacts, grids: Record<number, Grid>): VariantFacts {
  const side = (named: object) =>
    Object.fromEntries(Object.entries(named).map(([shape, index]) => [shape, grids[index]]));
  const { left, right } = variant.layouts;
  return {
    ...variant,
    layouts: { left: side(left), right: side(right) } as typeof variant.layouts,
  };
}

export interface GameFacts {
  name: string;
  family: string;
  /** The group that it is listed in. */
  kind: "building" | "runs" | "open" | "clearing" | "steps" | "sliding" | "osmosis";
  /** The name of the hints and the solver that were written for it alone. */
  tuned: string | null;
  /** Whether it is a column game whose columns are gathered and dealt again. */
  gathers: boolean;
  /** The deal of a newcomer's first game, with every option at its default. */
  firstDeal: number | null;
  options: GameOption[];
  /** The one with every default comes first. */
  variants: VariantFacts[];
}

export const GAMES: GameFacts[] = catalogue.games;

/** Gives a listed game's variants their layouts. */
export async function loadGrids(name: string): Promise<void> {
  const at = GAMES.findIndex((game) => game.name === name);
  const own = (await gridLoaders[at]?.())?.default;
  own?.variants.forEach((layouts, index) => {
    const variant = GAMES[at]?.variants[index] as VariantFacts;
    variant.layouts ??= withGrids({ ...variant, layouts }, own.grids).layouts;
  });
}

export const BEST_KNOWN: string[] = catalogue.bestKnown;

/** A player's own rules. It is in no list of games, and its one variant has no rules or piles. */
export const HOUSE: GameFacts = {
  ...catalogue.house,
  variants: catalogue.house.variants.map((variant) => ({ ...variant, piles: [] })),
};

export const gameNamed = (name: string): GameFacts | undefined =>
  name === HOUSE.name ? HOUSE : GAMES.find((game) => game.name === name);

/** The chunks of the engine that a game needs. Any spelling that the engine takes may be given. */
export function codeOf(name: string): string[] {
  const game = gameNamed(name);
  if (game === HOUSE) return [game.family, "gather", game.name];
  if (game)
    return [game.family, game.tuned, game.gathers && "gather"].flatMap((each) => each || []);
  return [...GAMES, HOUSE].flatMap((each) => codeOf(each.name));
}

const houses = new Map<string, VariantFacts>();

/** Until the engine has dealt these rules, their facts hold no piles and no layouts. */
function houseOf(rules: HouseRules): VariantFacts {
  const fields = Object.keys(rules).sort();
  const key = `house:${fields.map((name) => `${name}=${rules[name] ?? "none"}`).join(";")}`;
  const outline = () => ({ ...(HOUSE.variants[0] as VariantFacts), key });
  return houses.get(key) ?? (houses.set(key, outline()).get(key) as VariantFacts);
}

/** The facts for a record in its plain form. Undefined if only a newer release knows it. */
export function variantOf(record: { game: string }): VariantFacts | undefined {
  const game = gameNamed(record.game);
  const given = record as Record<string, unknown>;
  if (game === HOUSE && given.rules) return houseOf(given.rules as HouseRules);
  return game?.variants.find(({ options }) =>
    game.options.every(({ name, values }) => options[name] === (given[name] ?? values[0])),
  );
}
