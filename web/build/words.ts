import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, type Token } from "@messageformat/parser";
import type { Plugin } from "vite";
import { CODES } from "../src/text/languages.ts";
import type { Part } from "../src/text/messages.ts";

const FOLDER = fileURLToPath(new URL("../src/text/languages", import.meta.url));
const WORDS = "virtual:words";
const GUIDES = "virtual:guides";
const EXTRAS = "virtual:extras";

/** `counted` is the placeholder that # stands for. */
function partsOf(tokens: Token[], counted = ""): Part[] {
  return tokens.map((token): Part => {
    if (token.type === "content") return token.value;
    if (token.type === "octothorpe") return [counted];
    if (token.type === "argument") return [token.arg];
    if (token.type === "function") throw new Error(`{${token.arg}} takes no format`);
    const plural = token.type !== "select";
    const cases = Object.fromEntries(
      token.cases.map(({ key, tokens: inner }) => [
        key,
        partsOf(inner, plural ? token.arg : counted),
      ]),
    );
    if (!cases.other) throw new Error(`{${token.arg}} has no case "other"`);
    return plural ? [token.arg, cases, true] : [token.arg, cases];
  });
}

/** The JSON files of a folder, by name. */
function filesIn(folder: string): Record<string, object> {
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(
    names.sort().map((name) => {
      const path = join(folder, name);
      try {
        return [basename(name, ".json"), JSON.parse(readFileSync(path, "utf8"))];
      } catch (cause) {
        throw new Error(`${path} is not JSON: ${cause}`);
      }
    }),
  );
}

/** A language's files as one object, with its messages as they are written. */
export function readWords(language: string): Record<string, unknown> {
  const folder = join(FOLDER, language);
  return Object.assign(
    { games: filesIn(join(folder, "games")) },
    ...Object.values(filesIn(folder)),
  );
}

/** Parses the ICU messages, so that the page needs no parser. */
const parsed = (written: object): string =>
  JSON.stringify(written, (key, message) => {
    if (typeof message !== "string" || !message.includes("{")) return message;
    try {
      return partsOf(parse(message));
    } catch (error) {
      throw new Error(`the message "${key}" is not valid: ${error}`);
    }
  });

/** What only a dialog needs, beside extras.json. text/words.ts has the same list. */
const FOR_DIALOGS = ["newGame", "giveUp", "statistics", "backup", "fork", "keys"];
/** What only a guide or an editor needs. The rest comes with the first load. */
const FOR_GUIDES = ["rules", "sentences", "site", "house", "entry", "teaching"];
/** Of a game's words: what the first load has, and what the dialogs add. A guide has all but the first. */
const NAMES = ["name", "heading"];
const IN_A_LIST = ["blurb", "otherNames"];

function only(object: object, keep: (key: string) => boolean) {
  return Object.fromEntries(Object.entries(object).filter(([key]) => keep(key)));
}

function moduleOf(kind: string, language: string | undefined): string {
  if (!language) {
    return `export default {${CODES.map((code) => `${code}: () => import("${kind}/${code}")`)}};`;
  }
  const extras = filesIn(join(FOLDER, language)).extras as object;
  const isExtra = (key: string) => key in extras || FOR_DIALOGS.includes(key);
  const words = readWords(language);
  const all = only(words, (key) => isExtra(key) === (kind === EXTRAS));
  const forGuides = kind === GUIDES;
  const isWanted = (key: string) =>
    kind === EXTRAS ? IN_A_LIST.includes(key) : NAMES.includes(key) !== forGuides;
  const games = Object.entries(words.games as object).map(([name, game]) => [
    name,
    only(game, isWanted),
  ]);
  const kept = kind === EXTRAS ? all : only(all, (key) => FOR_GUIDES.includes(key) === forGuides);
  return `export default ${parsed({ ...kept, games: Object.fromEntries(games) })};`;
}

/** Offers each language's folder as three modules, with `virtual:words` and the like to load them. */
export function words(): Plugin {
  const kindOf = (id: string) => [WORDS, GUIDES, EXTRAS].find((kind) => id.startsWith(kind));
  return {
    name: "words",
    resolveId: (id) => (kindOf(id) ? `\0${id}` : null),
    load(id) {
      const kind = kindOf(id.slice(1));
      return kind ? moduleOf(kind, id.split("/")[1]) : null;
    },
  };
}
