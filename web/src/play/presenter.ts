/** Shows the game in play on the table, and hands the player's gestures back to it. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { announce, describeChange } from "../access/speech";
import { EngineFault } from "../engine/engine";
import { type Card, DRAW, type Move, type Variant, type View } from "../engine/types";
import { closeDialog, dialog, openDialog } from "../kit/dialogs";
import { clearPassingNotices, notify } from "../kit/notices";
import { isStarted } from "../storage/saves";
import { settings } from "../storage/settings";
import { Gestures } from "../table/gestures";
import { Hand, type Outcomes } from "../table/hand";
import type { Layout, Pile } from "../table/layout";
import { afterFrame, glideTime } from "../table/motion";
import { sound } from "../table/sounds";
import { type Entrance, Table } from "../table/table";
import { text } from "../text/en";
import { current } from "./dealer";
import type { Change, Play } from "./play";
import { type Review, review } from "./review";

/** In glide times: the longest that a finish takes, and the cheer before the dialog. */
const LONGEST_FINISH = 13;
const CHEER = 4;

const visible = signal(!document.hidden);

/** Whether the player has the game in play before them. */
export const attended = computed(() => visible.value && !dialog.value && !review.value);

/** What the table shows now, for those who do not look at the cards. */
export const drawn = signal<{ layout: Layout; view: View; variant: Variant } | null>(null);

class Stage implements Outcomes {
  table: Table | null = null;
  hand: Hand | null = null;
  private timer = 0;

  mount(root: HTMLElement): void {
    const table = new Table(root);
    this.table = table;
    this.hand = new Hand(table, this);
    new Gestures(table, this.hand);
    table.onChange(() => {
      // The keyboard needs its buttons in step. For a pointer, the first frame comes first.
      if (document.activeElement?.closest("#handles, dialog")) this.publish();
      else afterFrame(() => this.publish());
    });
    const looks = computed(() => {
      const { leftHanded, suits, back, largeIndices } = settings.value;
      return `${[leftHanded, suits, back, largeIndices]}`;
    });
    looks.subscribe(() => untracked(() => table.redraw()));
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

  publish(): void {
    const { table } = this;
    if (!table?.view || drawn.peek()?.layout === table.layout) return;
    drawn.value = { layout: table.layout, view: table.view, variant: table.variant };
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
    else announce(text.speech.refused(card));
    sound("refuse");
  }

  picked(card: Card, places: Pile[]): void {
    const game = current.value?.save.record.game ?? "klondike";
    announce(
      text.speech.picked(
        card,
        places.map((pile) => text.speech.pile(game, pile)),
      ),
    );
  }

  private present(play: Play): void {
    this.interrupt();
    play.onChange = (change, before) => this.follow(play, change, before);
    announce(text.speech.dealt(text.variant(play.save.record), play.made));
    this.table?.show(play.view, play.save.record, isStarted(play.save) ? "still" : "deal");
    if (play.view.won) openDialog({ name: "won" });
  }

  private follow(play: Play, change: Change, before: View): void {
    if (review.value) return;
    this.interrupt();
    if (change.kind === "finish" && glideTime()) this.playOut(play, change.from);
    else this.arrive(play);
    announce(describeChange(change, before, play.view, play.save.record.game));
    if (change.kind === "move")
      sound(change.move === DRAW ? "draw" : change.move.endsWith("F") ? "home" : "place");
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
      sound("win");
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
