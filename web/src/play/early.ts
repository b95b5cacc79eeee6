/** Puts the cards on the table before the engine has started, and keeps what that needs. */
import { computed, effect, untracked } from "@preact/signals";
import { gameNamed } from "../engine/catalogue";
import { foresee } from "../engine/foresee";
import type { GameName } from "../engine/types";
import { listedMove } from "../engine/view";
import { firstOpening, loadOpening, storeOpening } from "../storage/opening";
import { type Line, loadInputs, stampOf } from "../storage/shown";
import { send } from "./commands";
import { current, early } from "./current";
import { gamesToGoOn } from "./dealer";
import { expectInput, openQueue } from "./queue";
import { factsOf } from "./variants";

/** Milliseconds without a move before the view is stored. Leaving the page stores it at once. */
const AT_REST = 1000;

/** The stamp of the position that input before the engine is for. */
let expected: string | undefined;

/** Shows a position, if its view was saved or is in the page. */
function showEarly(position: Line): void {
  expected = stampOf(position);
  const opening = [loadOpening(), firstOpening()].find((each) => each?.stamp === expected);
  const left = loadInputs(position);
  expectInput(position, left);
  if (!opening) return;
  const { view, variant } = opening;
  const [first] = left;
  const move = first?.kind === "move" && listedMove(view, first.move);
  early.value = { position, stamp: expected, variant, view: move ? foresee(view, move) : view };
}

/** Shows what carrying on with this game will put on the table. */
export function beforeEngine(game: GameName): void {
  const [save, deal] = [
    gamesToGoOn().find(({ record }) => record.game === game),
    gameNamed(game)?.firstDeal,
  ];
  if (save) showEarly(save.record);
  else if (deal) showEarly({ game, deal, moves: [] });
}

function keepView(): void {
  const play = current.value;
  if (!play || play.isWon || play.save.record.rules) return;
  const { record, id, touched } = play.save;
  const shown = { stamp: stampOf(record), variant: factsOf(record), view: play.view };
  storeOpening({ ...shown, game: record.game, save: { id, touched } });
}

/** Once a game is open: plays the early input, and what a closed tab left of any later game's. */
export function afterEngine(): void {
  const before = openQueue();
  current.subscribe((play) => {
    if (!play) return;
    const { record } = play.save;
    // Early input stands only if the engine has opened the position that it was meant for.
    const inputs = expected === stampOf(record) ? before : loadInputs(record);
    expected = undefined;
    for (const input of inputs) untracked(() => send(input));
  });
  early.value = null;
  window.addEventListener("pagehide", keepView);
  document.addEventListener("visibilitychange", () => document.hidden && keepView());
  const view = computed(() => current.value?.view);
  effect(() => {
    const resting = view.value && setTimeout(keepView, AT_REST);
    return () => clearTimeout(resting);
  });
}
