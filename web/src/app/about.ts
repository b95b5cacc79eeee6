/** Keeps the address and the text under the table in step with the game and the language. */
import { computed, effect } from "@preact/signals";
import { HOUSE } from "../engine/catalogue";
import type { Variant } from "../engine/types";
import { notify } from "../kit/notices";
import { ROOT } from "../kit/root";
import { rewrite } from "../play/address";
import { current } from "../play/current";
import { changeSettings, storedSettings } from "../storage/settings";
import { afterFrame } from "../table/motion";
import { CODES, LANGUAGES, manifestOf, pathTo } from "../text/languages";
import { text } from "../text/text";

const { dataset } = document.documentElement;

/** The game whose page this is. The front page has none, whatever is played on it. */
export const pageGame = dataset.game;

/** Lets the guide be laid out under the table, where a search engine, always a newcomer, finds it. */
export const showAbout = (): void =>
  afterFrame(() => document.documentElement.classList.add("started"));

/** The game whose page the address has become. */
function gameInAddress(): string | undefined {
  const game = pageGame && current.value?.state.peek().save.record.game;
  return game && game !== HOUSE.name ? game : pageGame;
}

/** Without the network, the text that is there stays. */
export const writeAbout = (played?: Variant): Promise<void> =>
  import("../features/guides/page")
    .then(({ rewriteAbout }) => rewriteAbout(gameInAddress(), played))
    .catch(() => {});

export function keepPageInStep(): void {
  // The root speaks the visitor's language, and so should an app installed from it.
  const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
  if (manifest && text.language !== "en") manifest.href = ROOT + manifestOf(text.language);
  // What the build wrote. The front page is written in English.
  let written = pathTo(dataset.language ? text.language : "en", pageGame);
  const game = computed(gameInAddress);
  effect(() => {
    const shown = game.value;
    const path = pathTo(text.language, shown);
    if (path === written) return;
    written = path;
    if (shown) rewrite({}, ROOT + path + location.hash);
    afterFrame(() => writeAbout());
  });
}

/** An address has its own language, which may not be the one chosen in Settings. */
export function offerChosenLanguage(): void {
  const chosen = CODES.find((code) => code === storedSettings().language);
  if (!chosen || !dataset.language || chosen === dataset.language) return;
  const { offer, name } = LANGUAGES[chosen];
  const run = () => {
    const path = pathTo(chosen, gameInAddress());
    // Not a new entry in the history: its state names the game on the table.
    rewrite({}, ROOT + path + location.hash);
    location.reload();
  };
  notify(offer, { actions: [{ label: name, run }], brief: true });
}

// An installed app's language comes in a query, which the first deal drops. A reload must keep it.
if (new URLSearchParams(location.search).get("language") === text.language) {
  changeSettings({ ...storedSettings(), language: text.language });
}
