/** Writes a page for each game in each language. Only the build runs this. */

import firstViews from "virtual:first-views";
import guideLanguages from "virtual:guides";
import languages from "virtual:words";
import { renderToString } from "preact-render-to-string";
import { picturePath } from "../art/pictures";
import { GAMES, gameNamed, loadGrids } from "../engine/catalogue";
import { speltOut } from "../engine/view";
import { About, EveryGame } from "../features/guides/About";
import type { Opening } from "../storage/opening";
import { stampOf } from "../storage/shown";
import { type Guides, guideWords } from "../text/guides";
import { CODES, manifestOf, pathTo } from "../text/languages";
import { phrases, type Text } from "../text/phrases";
import { picture } from "./pictures";

await Promise.all(GAMES.map(({ name }) => loadGrids(name)));

interface Words {
  text: Text;
  guides: Guides;
}

const WORDS = await Promise.all(
  CODES.map(async (code): Promise<Words> => {
    const text = phrases((await languages[code]()).default, code);
    return { text, guides: guideWords((await guideLanguages[code]()).default, text) };
  }),
);
const ENGLISH = WORDS[0] as Words;

function structuredData({ text, guides }: Words, game: string | undefined, description: string) {
  const app = {
    "@type": ["VideoGame", "WebApplication"],
    name: game ? text.game(game).heading : guides.site.heading,
    description,
    inLanguage: text.locale,
    applicationCategory: "GameApplication",
    operatingSystem: "Any",
    playMode: "SinglePlayer",
    isAccessibleForFree: true,
    offers: { "@type": "Offer", price: 0, priceCurrency: "USD" },
  };
  const questions = game ? guides.written(game).questions : undefined;
  const mainEntity = questions?.map(({ question, answer }) => ({
    "@type": "Question",
    name: question,
    acceptedAnswer: { "@type": "Answer", text: answer },
  }));
  const graph = [app, ...(mainEntity ? [{ "@type": "FAQPage", mainEntity }] : [])];
  const json = JSON.stringify({ "@context": "https://schema.org", "@graph": graph });
  return `<script type="application/ld+json">${json.replaceAll("<", "\\u003c")}</script>`;
}

/** So that a newcomer sees cards before the catalogue or the engine has arrived. */
function firstDeal(game: string): string {
  const [facts, view] = [gameNamed(game), firstViews[game]];
  const [deal, variant] = [facts?.firstDeal, facts?.variants[0]];
  if (!deal || !view || !variant) return "";
  const opening: Opening = {
    game,
    view: speltOut(view),
    variant,
    stamp: stampOf({ game, deal, moves: [] }),
  };
  return `<script type="application/json" id="first-deal">${JSON.stringify(opening)}</script>`;
}

/** `template` is the built index.html. */
function page(template: string, words: Words, path: string, game?: string) {
  const { text, guides } = words;
  const root = path.replace(/[^/]+/g, "..") || "./";
  const description = game ? guides.description(game) : guides.site.description;
  const head = renderToString(
    <>
      <title>{text.pageTitle(game)}</title>
      <meta name="description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={text.product} />
      <meta property="og:title" content={text.pageTitle(game)} />
      <meta property="og:description" content={description} />
      <meta
        property="og:image"
        content={`./${picturePath(game ?? `${GAMES[0]?.name}`, "preview")}`}
      />
      <meta name="twitter:card" content="summary_large_image" />
    </>,
  );
  const marks = `${path ? ` data-language="${text.language}"` : ""}${game ? ` data-game="${game}"` : ""}`;
  const noScript = renderToString(<p class="warning">{guides.site.noScript}</p>);
  // The root has no language of its own, and an old browser runs nothing that could choose one.
  const tooOld = (path ? [words] : WORDS)
    .map((each) =>
      renderToString(
        <p class="warning too-old-note" lang={each.text.locale}>
          {each.guides.site.tooOld}
        </p>,
      ),
    )
    .join("");
  // Even lazy pictures cost a fifth of the time to the cards, so they wait for app/reading.tsx.
  const about = renderToString(<About {...words} game={game} root={root} />).replace(
    /(?<=<a [^>]*>)<img [^>]*>/g,
    "<template>$&</template>",
  );
  return template
    .replace('<html lang="en"', `<html lang="${text.locale}"${marks}`)
    .replace(/<title>.*<\/title>/, () => head + structuredData(words, game, description))
    .replace('<script type="module"', '$& blocking="render"') // or empty frames delay the cards
    .replace("manifest.webmanifest", path ? manifestOf(text.language) : "$&")
    .replaceAll('="./', `="${root}`)
    .replace("<!-- first deal -->", () => firstDeal(game ?? `${GAMES[0]?.name}`))
    .replace("<!-- about -->", () => `<noscript>${noScript}</noscript>${tooOld}${about}`);
}

/** Every page by its path. */
export function pages(template: string) {
  const inLanguages = WORDS.flatMap((words) =>
    [undefined, ...GAMES.map(({ name }) => name)].map((game) => {
      const { language } = words.text;
      const path = pathTo(language, game);
      return [`${path}index.html`, page(template, words, path, game)] as const;
    }),
  );
  return [["index.html", page(template, ENGLISH, "")] as const, ...inLanguages];
}

/** It answers at any depth, so its addresses start at the host's root until the site's is known. */
export function notFound(template: string, script: string): string {
  const { text, guides } = ENGLISH;
  const kept = template.match(
    /<(meta (charset|http-equiv|name="viewport")|link rel="(icon|style))[^>]*>/g,
  );
  const head = `${kept?.join("")}<script src="./${script}" defer></script>`.replaceAll(
    '="./',
    '="/',
  );
  const body = renderToString(
    <section id="about">
      <h1>{guides.site.heading}</h1>
      {WORDS.map(({ text: { language, locale }, guides: { site } }) => (
        <p key={language} lang={locale}>
          <a href={`/${pathTo(language)}`}>{site.notFound}</a>
        </p>
      ))}
      <EveryGame {...ENGLISH} root="/" />
    </section>,
  );
  return `<!doctype html><html lang="en" class="reading"><head><title>${text.product}</title>${head}</head><body>${body}</body></html>`;
}

/** Each language's manifest by its path. The installed app starts in that language. */
export const manifests = (english: object) =>
  WORDS.map(({ text: { language, locale }, guides: { site } }) => {
    const own = { name: site.heading, description: site.description, lang: locale };
    const manifest = { ...english, ...own, start_url: `./?language=${language}` };
    return [manifestOf(language), JSON.stringify(manifest)] as const;
  });

/** Every picture by its path, as SVG. */
export const pictures = () =>
  GAMES.flatMap((game) =>
    (["plain", "labelled", "preview"] as const).map(
      (kind) => [picturePath(game.name, kind), picture(game, kind)] as const,
    ),
  );
