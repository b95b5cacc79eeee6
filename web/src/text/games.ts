/** What names a game and its options. Its guide is in guides.ts. */
import { signal } from "@preact/signals";
import { gameNamed, HOUSE, variantOf } from "../engine/catalogue";
import type { GameName, Variant } from "../engine/types";
import type { Messages } from "./messages";
import type { Words } from "./words";

export interface GameWords {
  name: string;
  /** With "solitaire", as people search for it. */
  heading: string;
  blurb: string;
  otherNames?: string;
}

interface OptionWords {
  label: string;
  /** Each value's name as a choice. An option that is left out has the value "null". */
  values: Record<string, string>;
  /** Each value's name after a game's. One that has none goes unsaid. */
  inTitle: Record<string, string>;
}

/** What the player calls their house rules, by key. */
export const houseNames = signal(new Map<string, string>());

export function gameWords(words: Words, { capital, say }: Messages) {
  const games = words.games as Record<string, Partial<GameWords>>;
  function game(id: GameName): GameWords {
    const name = games[id]?.name ?? (id === HOUSE.name ? words.houses.title : id);
    return { name, heading: say(words.titles.heading, { name }), blurb: "", ...games[id] };
  }
  const option = (name: string) => (words.options as Record<string, OptionWords>)[name];

  const inForce = (variant: Variant) =>
    (gameNamed(variant.game)?.options ?? []).flatMap(
      ({ name, values }) => option(name)?.inTitle[`${Object(variant)[name] ?? values[0]}`] ?? [],
    );
  const comma = words.counts.separator;
  const ownName = (variant: Variant) =>
    variant.rules && houseNames.value.get(`${variantOf(variant)?.key}`);
  const nameOf = (variant: Variant) => ownName(variant) ?? game(variant.game).name;
  return {
    game,
    /** The blurbs and other names come later, with the extras or the guides. */
    addBlurbs(more: object): void {
      for (const [id, { blurb, otherNames }] of Object.entries(more)) {
        games[id] = { ...games[id], blurb, otherNames };
      }
    },
    nameOf,
    option,
    /** Every option in force, as in "Draw 3, reshuffled". */
    options: (variant: Variant) =>
      ownName(variant) ? words.houses.title : capital(inForce(variant).join(comma)),
    variant: (variant: Variant) => [nameOf(variant), ...inForce(variant)].join(comma),
  };
}
