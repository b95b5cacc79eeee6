/** How the games are listed, and found by name. */
import { BEST_KNOWN, GAMES, type GameFacts } from "../engine/catalogue";
import type { GameName } from "../engine/types";
import type { GameWords } from "../text/games";

const KINDS: GameFacts["kind"][] = [
  "building",
  "runs",
  "open",
  "clearing",
  "sliding",
  "steps",
  "osmosis",
];

/** Every game once: the best known, and then the rest by kind. */
export function groupsByKind(): [group: "best" | GameFacts["kind"], games: GameName[]][] {
  const rest = GAMES.filter(({ name }) => !BEST_KNOWN.includes(name));
  const ofKind = (kind: string) =>
    rest.filter((game) => game.kind === kind).map(({ name }) => name);
  return [
    ["best", BEST_KNOWN],
    ...KINDS.map((kind) => [kind, ofKind(kind)] as [typeof kind, GameName[]]),
  ];
}

const TO_KATAKANA = 0x60;

/** Without case, width, accents, spaces or dashes, and with hiragana as katakana. */
export const searchable = (typed: string): string =>
  typed
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + TO_KATAKANA))
    .replace(/[^\p{L}\p{N}]|ー/gu, "");

/** Numbers in names, which people also type as figures. */
const NUMBERS = {
  40: /forty|vierzig|cuarenta|quarante|quarenta|四十/,
  8: /eight|acht|ocho|huit|oito/,
  3: /three|^tri(ple)?|drei|tres|trois/,
};
const inFigures = (name: string) =>
  Object.entries(NUMBERS).reduce((spelt, [figures, word]) => spelt.replace(word, figures), name);

/** What people add to any game's name. */
const ANY_GAME = ["solitaire", "solitario", "solitar", "patience", "paciencia", "ソリティア"];

/** The games that have this in a name, with or without the word "solitaire" or the start of it. */
export function search(typed: string, wordsOf: (game: GameName) => GameWords): GameName[] {
  const words = typed.split(/\s+/).map(searchable);
  const own = words.filter((word) => !ANY_GAME.some((common) => common.startsWith(word)));
  const found = named(words.join(""), wordsOf);
  return found.length || !own.length ? found : named(own.join(""), wordsOf);
}

/** The games that have this in a name: those whose own name starts with it first. */
function named(wanted: string, wordsOf: (game: GameName) => GameWords): GameName[] {
  const games = groupsByKind().flatMap(([, listed]) => listed);
  const namesOf = (game: GameName) => {
    const { name, heading, otherNames = "" } = wordsOf(game);
    const names = [name, game, ...otherNames.split(/[,、]/), heading].map(searchable);
    return /\d/.test(wanted) ? names.map(inFigures) : names;
  };
  const starts = games.filter((game) =>
    namesOf(game)
      .slice(0, 2)
      .some((name) => name.startsWith(wanted)),
  );
  const holds = games.filter((game) => namesOf(game).some((name) => name.includes(wanted)));
  return [...new Set([...starts, ...holds])];
}
