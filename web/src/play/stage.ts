/** Shows the game in play on the table, and hands the player's gestures back to it. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { type Review, review } from "../coach/review";
import { EngineFault } from "../engine/engine";
import type { Card, Move, Variant, View } from "../engine/types";
import { clearPassingNotices, notify } from "../notices";
import { isStarted } from "../storage/saves";
import { Gestures } from "../table/gestures";
import { glideTime } from "../table/motion";
import { type Entrance, Table } from "../table/table";
import { text } from "../text/en";
import { closeDialog, dialog, openDialog } from "../ui/dialogs";
import { current } from "./dealer";
import type { Change, Play } from "./play";

/** In glide times: the longest that a finish takes, and the cheer before the dialog. */
const LONGEST_FINISH = 13;
const CHEER = 4;

const visible = signal(!document.hidden);

/** Whether the player has the game in play before them. */
export const attended = computed(() => visible.value && !dialog.value && !review.value);

class Stage {
  table: Table | null = null;
  private timer = 0;

  mount(root: HTMLElement): void {
    this.table = new Table(root);
    new Gestures(this.table, {
      play: (move) => this.play(move),
      refuse: (card) => this.refuse(card),
    });
    document.addEventListener("visibilitychange", () => {
      visible.value = !document.hidden;
    });
    window.addEventListener("pagehide", () => current.value?.attend(false));
    window.addEventListener("pageshow", () => current.value?.attend(attended.value));
    effect(() => {
      const [play, reviewed] = [current.value, review.value];
      if (play && !reviewed) untracked(() => this.present(play));
    });
    effect(() => {
      const [play, inSight] = [current.value, attended.value];
      untracked(() => play?.attend(inSight));
    });
    let shown: Review | null = null;
    effect(() => {
      const reviewed = review.value;
      const view = reviewed?.view.value;
      if (view)
        untracked(() => this.look(view, reviewed.record, shown === reviewed ? "glide" : "still"));
      shown = reviewed;
    });
  }

  /** Shows a position that takes no input. */
  private look(view: View, variant: Variant, entrance: Entrance): void {
    clearTimeout(this.timer);
    this.table?.show(view, variant, entrance);
    if (this.table) this.table.playable = false;
  }

  play(move: Move): void {
    const play = current.value;
    if (!play?.view.legal.includes(move)) return;
    try {
      play.move(move);
    } catch (fault) {
      if (!(fault instanceof EngineFault)) throw fault;
      notify(text.notices.tooManyMoves);
    }
  }

  refuse(card: Card): void {
    this.table?.shake(card);
    const refusal = current.value?.view.refusals[card];
    if (refusal) notify(text.refusal(card, refusal));
  }

  private present(play: Play): void {
    this.interrupt();
    play.onChange = (change) => this.follow(play, change);
    this.table?.show(play.view, play.save.record, isStarted(play.save) ? "still" : "deal");
    if (play.view.won) openDialog({ name: "won" });
  }

  private follow(play: Play, change: Change): void {
    if (review.value) return;
    this.interrupt();
    if (change.kind === "finish" && glideTime()) this.playOut(play, change.from);
    else this.arrive(play);
  }

  /** The game is already won and saved. This only shows how. */
  private playOut(play: Play, from: number): void {
    const { moves } = play.save.record;
    const beat = glideTime() * Math.min(0.35, LONGEST_FINISH / (moves.length - from));
    const start = performance.now() + glideTime();
    const step = () => {
      // By the clock, so that a slow device moves several cards at once and takes no longer.
      const made = from + 1 + Math.max(0, Math.round((performance.now() - start) / beat));
      if (made >= moves.length) return this.arrive(play);
      this.look(play.game.viewAt(made), play.save.record, "glide");
      this.timer = window.setTimeout(step, beat);
    };
    if (this.table) this.table.playable = false;
    this.timer = window.setTimeout(step, glideTime());
  }

  private arrive(play: Play): void {
    this.table?.show(play.view, play.save.record, "glide");
    if (!play.view.won) return;
    this.timer = window.setTimeout(() => {
      this.table?.celebrate();
      this.timer = window.setTimeout(
        () => dialog.value ?? openDialog({ name: "won" }),
        CHEER * glideTime(),
      );
    }, glideTime());
  }

  private interrupt(): void {
    clearTimeout(this.timer);
    clearPassingNotices();
    if (dialog.value?.name === "won") closeDialog();
  }
}

export const stage = new Stage();
