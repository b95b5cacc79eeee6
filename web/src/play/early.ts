/** Puts the cards on the table before the engine has started, and keeps what that needs. */
import { computed, effect } from "@preact/signals";
import { firstView, gameNamed } from "../engine/catalogue";
import type { GameName } from "../engine/types";
import { stampOf, storeView } from "../storage/shown";
import { playWaiting } from "./commands";
import { current, saveOf } from "./dealer";
import { endEarly, showEarly } from "./waiting";

/** Milliseconds without a move before the view is stored. Leaving the page stores it at once. */
const AT_REST = 1000;

/** Shows what carrying on with this game will put on the table. */
export function beforeEngine(game: GameName): void {
  const [save, deal] = [saveOf(game), gameNamed(game)?.firstDeal];
  if (save) showEarly(save.record);
  else if (deal) showEarly({ game, deal, moves: [] }, firstView(game));
}

function keepView(): void {
  const play = current.value;
  if (play && !play.view.won) storeView(stampOf(play.save.record), play.view);
}

function leave(): void {
  playWaiting();
  keepView();
}

/** Once a game is open: plays the early input, and from then on loses none to a closed tab. */
export function afterEngine(): void {
  if (current.value) endEarly(current.value.save.record);
  playWaiting();
  window.addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  // Whatever a button or a key does, it does to the position that the player sees.
  for (const type of ["click", "keydown"]) window.addEventListener(type, playWaiting, true);
  const view = computed(() => current.value?.view);
  effect(() => {
    const resting = view.value && setTimeout(keepView, AT_REST);
    return () => clearTimeout(resting);
  });
}
