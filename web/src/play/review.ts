/** A finished or shared game, looked at move by move. The game in play waits untouched. */
import { computed, signal } from "@preact/signals";
import { EngineFault } from "../engine/engine";
import { EngineGame } from "../engine/game";
import type { GameRecord } from "../engine/types";
import { type Doubt, type Loss, Oracle } from "../features/coach/oracle";
import { closeDialog } from "../kit/dialogs";
import { clearPassingNotices, notify } from "../kit/notices";
import { text } from "../text/en";
import { dealAsking } from "./dealer";

export class Review {
  readonly record: GameRecord;
  readonly made = signal(0);
  readonly view = computed(() => this.game.viewAt(this.made.value));
  readonly finding = signal<Loss | Doubt | "won" | "winnable" | "thinking">("thinking");
  private readonly game: EngineGame;
  private readonly questions = new AbortController();

  constructor(record: GameRecord) {
    this.record = record;
    this.game = EngineGame.withLine(record, record.moves);
    void this.examine();
  }

  go(made: number): void {
    this.made.value = Math.max(0, Math.min(made, this.record.moves.length));
  }

  close(): void {
    this.questions.abort();
    this.game.close();
  }

  private async examine(): Promise<void> {
    const { moves } = this.record;
    if (this.game.viewAt(moves.length).won) {
      this.finding.value = "won";
      return;
    }
    const oracle = new Oracle(this.record);
    const { signal } = this.questions;
    const { verdict } = await oracle.ask(moves, signal);
    this.finding.value = verdict === "unwinnable" ? await oracle.findLoss(moves, signal) : verdict;
  }
}

export const review = signal<Review | null>(null);

function replace(next: Review | null): void {
  const last = review.value;
  clearPassingNotices();
  review.value = next;
  last?.close();
}

export function openReview(record: GameRecord): void {
  closeDialog();
  try {
    replace(new Review(record));
  } catch (fault) {
    if (!(fault instanceof EngineFault)) throw fault;
    notify(text.history.badRecord(fault.message));
  }
}

export const closeReview = (): void => replace(null);

export function playOnFromReview(): void {
  if (!review.value) return;
  const { record, made, finding } = review.value;
  closeReview();
  // Moves that were handed over, or a deal that the solver has explained, set no records.
  const helped = made.value > 0 || typeof finding.value === "object";
  dealAsking({ ...record, moves: record.moves.slice(0, made.value) }, helped ? { helped } : {});
}
