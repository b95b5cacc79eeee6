/** Shows the game in play, or the one under review, on the table. */
import { effect, signal, untracked } from "@preact/signals";
import { announce, describeTurn, moveWords } from "../access/speech";
import type { Variant } from "../engine/types";
import type { TableView } from "../engine/view";
import { closeDialog, dialog, openDialog } from "../kit/dialogs";
import { clearPassingNotices } from "../kit/notices";
import { stampOf } from "../storage/shown";
import { felt } from "../table/felt";
import { glideTime } from "../table/motion";
import { sound } from "../table/sounds";
import type { Entrance } from "../table/table";
import { text } from "../text/text";
import { current } from "./dealer";
import { stageOf } from "./life";
import type { Change, Play } from "./play";
import { type Review, review } from "./review";
import { early } from "./waiting";

/** In glide times: the longest that a finish takes, and the cheer before the dialog. */
const LONGEST_FINISH = 13;
const CHEER = 4;
/** In glide times, between cards that go up one after another. */
const BEAT = { finish: 0.35, move: 0.55 };

let timer = 0;
/** While moves are shown one by one, how many of the game's the table has reached. */
let shownSoFar: number | null = null;
/** A win that is still to be told. It waits for any other dialog to close. */
const winToTell = signal(false);

export function presentOnTable(): void {
  effect(() => {
    const { view, position } = early.value ?? {};
    if (!view || !position) return;
    untracked(() => felt.table?.show(view, position, position.moves.length ? "still" : "deal"));
  });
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
function showOnly(view: TableView, variant: Variant, entrance: Entrance): void {
  clearTimeout(timer);
  felt.table?.show(view, variant, entrance);
  if (felt.table) felt.table.playable = false;
}

function present(play: Play): void {
  interrupt();
  play.onChange = (change) => follow(play, change);
  announce(text.speech.dealt(text.variant(play.save.record), play.made));
  const { record } = play.save;
  if (early.value?.stamp !== stampOf(record)) {
    felt.table?.show(play.view, record, stageOf(play.save) === "dealt" ? "deal" : "still");
  } else if (JSON.stringify(felt.table?.view) !== JSON.stringify(play.view)) {
    felt.table?.show(play.view, record, "glide");
  }
  winToTell.value = play.view.won;
}

function follow(play: Play, change: Change): void {
  if (review.value) return;
  const shown = shownSoFar;
  interrupt();
  const several = change.kind !== "jump" && play.made - change.from > 1;
  if (glideTime() && change.kind === "finish") playFinish(play, shown ?? change.from);
  else if (glideTime() && change.kind === "move" && several) playOut(play, change.from);
  else arrive(play);
  announce(inWords(play, change));
}

function inWords({ game, view, made, save }: Play, change: Change): string {
  if (change.kind === "jump") return ""; // its notice says why
  if (change.kind === "undo") return text.speech.undid(moveWords(view, save.undone[0] as string));
  if (view.won && made - change.from > 1) return text.speech.finishing;
  const moves = Array.from({ length: made - change.from }, (_, n) =>
    game.describe(change.from + n),
  );
  return describeTurn(moves, view);
}

/** The game is already won and saved. This only shows how. */
function playFinish(play: Play, from: number): void {
  const arrivals = play.game.arrivals(from);
  const cards = arrivals.reduce((total, [, count]) => total + count, 0);
  const beat = glideTime() * Math.min(BEAT.finish, LONGEST_FINISH / cards);
  felt.table?.finish(play.view, arrivals, beat, () => arrive(play));
}

/** Shows a move, and then one by one those that followed by themselves. All are already saved. */
function playOut(play: Play, from: number): void {
  const beat = glideTime() * Math.min(BEAT.move, LONGEST_FINISH / (play.made - from));
  const showAfter = (made: number, wait: number) => {
    const { table } = felt;
    if (!table || made >= play.made) return arrive(play);
    table.show(play.game.tableAt(made), play.save.record, "glide");
    shownSoFar = made;
    table.playable = !play.view.won;
    if (table.playable) table.toCatchUp = () => arrive(play);
    timer = window.setTimeout(showAfter, wait, made + 1, beat);
  };
  showAfter(from + 1, glideTime());
}

function arrive(play: Play): void {
  clearTimeout(timer);
  shownSoFar = null;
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
  shownSoFar = null;
  winToTell.value = false;
  clearPassingNotices();
  if (dialog.value?.name === "won") closeDialog();
}
