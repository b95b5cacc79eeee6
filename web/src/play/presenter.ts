/** Shows the game in play, or the one under review, on the table. */
import { effect, signal, untracked } from "@preact/signals";
import { announce, describeTurn, moveWords } from "../access/speech";
import type { Variant } from "../engine/types";
import { shufflesLeft, type TableView } from "../engine/view";
import { closeDialog, dialog, openDialog } from "../kit/dialogs";
import { clearPassingNotices } from "../kit/notices";
import { stampOf } from "../storage/shown";
import { felt } from "../table/felt";
import { glideTime } from "../table/motion";
import { showShuffle } from "../table/shuffle";
import { sound } from "../table/sounds";
import type { Entrance } from "../table/table";
import { text } from "../text/text";
import { attempts } from "./attempts";
import { current, early } from "./current";
import { stageOf } from "./life";
import type { Change, Play } from "./play";
import { preview } from "./preview";
import { isBehind, settled } from "./queue";
import { type Review, review } from "./review";
import { factsOf } from "./variants";

/** In glide times: the longest that a finish takes, and the cheer before the dialog. */
const LONGEST_FINISH = 13;
const CHEER = 12;
/** In glide times, between cards that go up one after another. */
const BEAT = { finish: 0.35, move: 0.55 };

let timer = 0;
/** While moves are shown one by one, how many of the game's the table has reached. */
let shownSoFar: number | null = null;
/** A win that is still to be told. It waits for any other dialog to close. */
const winToTell = signal(false);
/** While a win is celebrated, a tap on the table brings its dialog at once. */
let cheering = false;

/** For a dialog that opens in the place of the win's. */
export function tellWinAgain(): void {
  winToTell.value = true;
}

export function presentOnTable(): void {
  effect(() => {
    const { view, position, variant } = early.value ?? {};
    if (!view || !position || !variant) return void settled().then(correctEarlyView);
    if (felt.opened === early.value?.stamp) return; // the opening has drawn it
    untracked(() => felt.table?.show(view, variant, position.moves.length ? "still" : "deal"));
  });
  effect(() => {
    const [play, reviewed] = [current.value, review.value];
    const previewed = preview.value;
    if (previewed) untracked(() => showOnly(previewed.view, previewed.record, "still"));
    else if (play && !reviewed) untracked(() => present(play));
  });
  let shown: Review | null = null;
  effect(() => {
    const reviewed = review.value;
    const view = preview.value ? undefined : reviewed?.view.value;
    const entrance = shown === reviewed ? "glide" : "still";
    if (view && reviewed) untracked(() => showOnly(view, reviewed.record, entrance));
    const outcomes = reviewed?.frame?.outcomes;
    if (felt.hand) felt.hand.outcomes = outcomes ?? attempts;
    if (view && outcomes && felt.table) felt.table.playable = true;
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

/** What the table showed before the engine ran stands, if no input has changed it and it was right. */
function correctEarlyView(): void {
  const [play, table] = [current.value, felt.table];
  if (!play || play.moved || review.value || isBehind()) return;
  if (JSON.stringify(table?.view) === JSON.stringify(play.view)) return;
  table?.show(play.view, factsOf(play.save.record), "glide");
}

/** Shows a position that takes no input. */
function showOnly(view: TableView, variant: Variant, entrance: Entrance): void {
  clearTimeout(timer);
  cheering = false;
  felt.table?.show(view, factsOf(variant), entrance);
  if (felt.table) felt.table.playable = false;
}

function present(play: Play): void {
  interrupt();
  play.onChange = (change) => follow(play, change);
  announce(text.speech.dealt(text.variant(play.save.record), play.made));
  const { record } = play.save;
  if (early.value?.stamp !== stampOf(record)) {
    const isDealt = stageOf(play.save) === "dealt" || (play.goal && !play.made);
    felt.table?.show(play.view, factsOf(record), isDealt ? "deal" : "still");
  }
  if (felt.table && play.isWon) felt.table.playable = false;
  winToTell.value = play.isWon;
}

async function follow(play: Play, change: Change): Promise<void> {
  if (review.value || preview.value) return;
  const shown = shownSoFar;
  interrupt();
  const several = change.kind !== "jump" && play.made - change.from > 1;
  if (glideTime() && change.kind === "finish") await playFinish(play, shown ?? change.from);
  else if (glideTime() && change.kind === "move" && several) await playOut(play, change.from);
  else arrive(play);
  void inWords(play, change).then(announce);
}

const numbersFrom = (from: number, end: number) =>
  Array.from({ length: end - from }, (_, index) => from + index);

async function inWords({ game, view, made, save }: Play, change: Change): Promise<string> {
  if (change.kind === "jump") return ""; // its notice says why
  if (change.kind === "undo") return text.speech.undid(moveWords(view, save.undone[0] as string));
  if (view.won && made - change.from > 1) return text.speech.finishing;
  const moves = numbersFrom(change.from, made).map((index) => game.describe(index));
  return describeTurn(await Promise.all(moves), view);
}

/** The game is already won and saved. This only shows how. */
async function playFinish(play: Play, from: number): Promise<void> {
  const arrivals = await play.game.arrivals(from);
  if (!arrivals.length) return playOut(play, from); // its cards stay on the table
  const cards = arrivals.reduce((total, [, count]) => total + count, 0);
  const beat = glideTime() * Math.min(BEAT.finish, LONGEST_FINISH / cards);
  felt.table?.finish(play.view, arrivals, beat, () => arrive(play));
}

/** Shows a move, and then one by one those that followed by themselves. All are already saved. */
async function playOut(play: Play, from: number): Promise<void> {
  const beat = glideTime() * Math.min(BEAT.move, LONGEST_FINISH / (play.made - from));
  const steps = await Promise.all(
    numbersFrom(from + 1, play.made).map((made) => play.game.tableAt(made)),
  );
  const showAfter = (made: number, wait: number) => {
    const [table, step] = [felt.table, steps.shift()];
    if (!table || !step) return arrive(play);
    glideTo(step, play);
    shownSoFar = made;
    table.playable = !play.isWon;
    if (table.playable) table.toCatchUp = () => arrive(play);
    timer = window.setTimeout(showAfter, wait, made + 1, beat);
  };
  showAfter(from + 1, glideTime());
}

function glideTo(view: TableView, play: Play): void {
  const { table } = felt;
  if (!table) return;
  const isShuffled = table.view && shufflesLeft(view) < shufflesLeft(table.view);
  const before = table.layout;
  table.show(view, factsOf(play.save.record), "glide");
  if (isShuffled && glideTime()) showShuffle(table, before.places);
}

function arrive(play: Play): void {
  clearTimeout(timer);
  shownSoFar = null;
  glideTo(play.view, play);
  if (!play.isWon) return;
  if (felt.table) felt.table.playable = false;
  timer = window.setTimeout(() => {
    if (glideTime()) celebrate(play.view).catch(() => {}); // without it, the win is only told
    sound("win");
    timer = window.setTimeout(() => {
      cheering = true;
      timer = window.setTimeout(endCheer, (CHEER - 2) * glideTime());
    }, 2 * glideTime()); // the last move's double tap is over by then
  }, glideTime());
}

async function celebrate(won: TableView): Promise<void> {
  const { nextCelebration } = await import("../table/celebrations");
  if (felt.table?.view === won) felt.table.celebrate(nextCelebration());
}

export function cutCheerShort(): void {
  if (cheering) endCheer();
}

function endCheer(): void {
  clearTimeout(timer);
  cheering = false;
  winToTell.value = true;
}

function interrupt(): void {
  clearTimeout(timer);
  cheering = false;
  shownSoFar = null;
  winToTell.value = false;
  clearPassingNotices();
  if (dialog.value?.name === "won") closeDialog();
}
