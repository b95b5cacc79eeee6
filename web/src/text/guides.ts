/** The guides' words. The rules' sentences come from the engine, which makes them from a declaration. */
import listed from "virtual:sentences";
import { gameNamed, variantOf } from "../engine/catalogue";
import type { Card, GameName, Variant } from "../engine/types";
import type { Text } from "./phrases";
import type { GuideWords } from "./words";

/** As engine/rules/guide.py makes it. */
export interface Sentence {
  part: "aim" | "layout" | "rules" | "moving";
  code: string;
  /** The topics of features/guides/lessons.ts that it can be the prompt for. */
  teaches: string[];
  values: Record<string, number | number[] | Card>;
}

/** What is written for one game. Only `tips` and `reading` are required of a listed one. */
interface Written {
  tips?: string[];
  /** The usual other reading of its rules. */
  reading?: string;
  description?: string;
  /** What its options change. */
  options?: string[];
  questions?: { question: string; answer: string }[];
  /** Prompts for a first game, by topic, in place of the rules' sentences. */
  lessons?: Record<string, string>;
}

/** The sentences of a game in the catalogue. */
export function listedSentences(variant: Variant): Sentence[] | undefined {
  const facts = variantOf(variant);
  return listed[variant.game]?.[gameNamed(variant.game)?.variants.indexOf(facts as never) ?? 0];
}

export type Guides = ReturnType<typeof guideWords>;

export function guideWords(words: GuideWords, text: Text) {
  const { say, by, list, number } = text.format;
  const { rules, site } = words;
  text.addBlurbs(words.games);
  const written = (game: GameName) => (words.games as Record<string, Written>)[game] ?? {};
  const joined = (lines: string[]) => lines.join(text.language === "ja" ? "" : " ");

  function sentence({ code, values }: Sentence): string {
    const worded = Object.entries(values).map(([name, value]) => {
      if (Array.isArray(value)) return [name, list(value.map(number), "conjunction")];
      return [name, typeof value === "string" ? text.theCard(value) : value];
    });
    const message = (words.sentences as Record<string, string>)[code] as string;
    return say(message, Object.fromEntries(worded));
  }

  /** What each other variant's rules say that the first one's do not. */
  function changes(game: GameName): string[] {
    const [usual = [], ...others] = (listed[game] ?? []).map((each) => each.map(sentence));
    return others.map((lines, index) =>
      say(rules.withOption, {
        option: text.options({ game, ...gameNamed(game)?.variants[index + 1]?.written }),
        change: joined(lines.filter((line) => !usual.includes(line))),
      }),
    );
  }

  return {
    ...rules,
    site,
    house: words.house,
    entry: words.entry,
    teaching: words.teaching,
    title: by(rules.title, "game"),
    picture: by(rules.picture, "game"),
    rates: {
      ...rules.rates,
      atLeast: by(rules.rates.atLeast, "share"),
      sample: by(rules.rates.sample, "count"),
    },
    written,
    optionsOf: (game: GameName) => written(game).options ?? changes(game),
    description: (game: GameName) =>
      written(game).description ?? say(site.gameDescription, { ...text.game(game) }),
    rulesIn(sentences: Sentence[]) {
      const of = (part: string) => sentences.filter((each) => each.part === part).map(sentence);
      const [aim, layout] = [joined(of("aim")), joined(of("layout"))];
      return { aim, layout, rules: of("rules"), moving: of("moving") };
    },
    lessons: (game: GameName, sentences: Sentence[]): Record<string, string> =>
      written(game).lessons ??
      Object.fromEntries(
        sentences.flatMap((each) => each.teaches.map((topic) => [topic, sentence(each)])),
      ),
  };
}
