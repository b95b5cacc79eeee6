/** Keeps the address and the text under the table in step with the game and the language. */
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { About } from "../features/guides/About";
import { ROOT } from "../kit/root";
import { current } from "../play/dealer";
import { afterFrame } from "../table/motion";
import { pathTo } from "../text/languages";
import { text } from "../text/text";

const { dataset } = document.documentElement;

/** The game whose page this is. The front page has none, whatever is played on it. */
export const pageGame = dataset.game;

/** Whether the player has scrolled away from the table. */
export const isReading = (): boolean => scrollY > innerHeight / 3;

/** Lets the text under the table show, and its pictures once the player goes to it. */
export function showAbout(): void {
  const { classList } = document.documentElement;
  afterFrame(() => classList.add("started"));
  window.addEventListener("scroll", () => classList.add("scrolled"), { once: true });
}

export function keepPageInStep(): void {
  const about = document.getElementById("about") as HTMLElement;
  // What the build wrote. The front page is written in English.
  let written = pathTo(dataset.language ? text.language : "en", pageGame);
  let asBuilt = true;
  const game = computed(() => pageGame && current.value?.state.peek().save.record.game);
  effect(() => {
    const shown = game.value || pageGame;
    const path = pathTo(text.language, shown);
    if (path === written) return;
    written = path;
    if (shown) history.replaceState(history.state, "", ROOT + path + location.hash);
    afterFrame(() => {
      if (asBuilt) about.replaceChildren();
      asBuilt = false;
      render(<About text={text} game={shown} root={ROOT} />, about);
    });
  });
  // Space belongs to the cards. Page Down still leads to the text.
  window.addEventListener("keydown", (event) => {
    if (event.key === " " && event.target === document.body && !isReading()) event.preventDefault();
  });
}
