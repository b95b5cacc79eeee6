/** Shows the game in play, or the one under review, on the table. */
import { effect, signal, untracked } from "@preact/signals";
import { announce, type Change, describeChange } from "../access/speech";
import { DRAW, type Variant, type View } from "../engine/types";
import { closeDialog, dialog, openDialog } from "../kit/dialogs";
import { clearPassingNotices } from "../kit/notices";
import { felt } from "../table/felt";
import { glideTime } from "../table/motion";
import { sound } from "../table/sounds";
import type { Entrance } from "../table/table";
import { text } from "../text/en";
import { current } from "./dealer";
import { stageOf } from "./life";
import type { Play } from "./play";
import { type Review, review } from "./review";

/** In glide times: the longest that a finish takes, and the cheer before the dialog. */
const LONGEST_FINISH = 13;
const CHEER = 4;

let timer = 0;
/** A win that is still to be told. It waits for any other dialog to close. */
const winToTell = signal(false);

export function presentOnTable(): void {
  effect(() => {
    const [play, reviewed] = [current.value, review.value];
    if (play && !reviewed) untracked(() => present(play));
  });
  let shown: Review | null = null;
  effect(() => {
    const reviewed = review.value;
    const view = reviewed?.view.value;
    const entrance = shown === reviewed ? "glide" : "still";
    if (view) untracked(() => showOnly(view, reviewed.record, entrance));
    shown = reviewed;
  });
  effect(() => {
    if (!winToTell.value || dialog.value || review.value) return;
    // Not at once: a dialog often closes in order to deal, or to open a review.
    const telling = setTimeout(() => {
      winToTell.value = false;
      openDialog({ name: "won" });
    });
    return () => clearTimeout(telling);
  });
}

/** Shows a position that takes no input. */
function showOnly(view: View, variant: Variant, entrance: Entrance): void {
  clearTimeout(timer);
  felt.table?.show(view, variant, entrance);
  if (felt.table) felt.table.playable = false;
}

function present(play: Play): void {
  interrupt();
  play.onChange = (change, before) => follow(play, change, before);
  announce(text.speech.dealt(text.variant(play.save.record), play.made));
  felt.table?.show(play.view, play.save.record, stageOf(play.save) === "dealt" ? "deal" : "still");
  winToTell.value = play.view.won;
}

function follow(play: Play, change: Change, before: View): void {
  if (review.value) return;
  interrupt();
  if (change.kind === "finish" && glideTime()) playOut(play, change.from);
  else arrive(play);
  announce(describeChange(change, before, play.view, play.save.record.game));
  if (change.kind === "move")
    sound(change.move === DRAW ? "draw" : change.move.endsWith("F") ? "home" : "place");
}

/** The game is already won and saved. This only shows how. */
function playOut(play: Play, from: number): void {
  const { moves } = play.save.record;
  const beat = glideTime() * Math.min(0.35, LONGEST_FINISH / (moves.length - from));
  const start = performance.now() + glideTime();
  const step = () => {
    // By the clock, so that a slow device moves several cards at once and takes no longer.
    const made = from + 1 + Math.max(0, Math.round((performance.now() - start) / beat));
    if (made >= moves.length) return arrive(play);
    showOnly(play.game.viewAt(made), play.save.record, "glide");
    timer = window.setTimeout(step, beat);
  };
  if (felt.table) felt.table.playable = false;
  timer = window.setTimeout(step, glideTime());
}

function arrive(play: Play): void {
  felt.table?.show(play.view, play.save.record, "glide");
  if (!play.view.won) return;
  timer = window.setTimeout(() => {
    felt.table?.celebrate();
    sound("win");
    timer = window.setTimeout(() => {
      winToTell.value = true;
    }, CHEER * glideTime());
  }, glideTime());
}

function interrupt(): void {
  clearTimeout(timer);
  winToTell.value = false;
  clearPassingNotices();
  if (dialog.value?.name === "won") closeDialog();
}
