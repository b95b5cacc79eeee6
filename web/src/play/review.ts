/** A finished or shared game, looked at move by move. The game in play waits untouched. */
import { computed, signal } from "@preact/signals";
import { EngineFault } from "../engine/engine";
import { EngineGame } from "../engine/game";
import type { GameRecord } from "../engine/types";
import { closeDialog } from "../kit/dialogs";
import { clearPassingNotices, notify } from "../kit/notices";
import type { Marks } from "../storage/saves";
import { text } from "../text/text";
import { rememberReview } from "./address";
import { dealAsking, haveGame } from "./dealer";

export class Review {
  readonly record: GameRecord;
  /** Those of the player's own game, which another try at it keeps. */
  readonly marks: Marks;
  readonly game: EngineGame;
  readonly made = signal(0);
  readonly view = computed(() => this.game.tableAt(this.made.value));
  /** Whether the coach has said where it was lost. */
  explained = false;

  constructor(record: GameRecord, marks: Marks) {
    this.record = record;
    this.marks = marks;
    this.game = EngineGame.withLine(record, record.moves);
  }

  go(made: number): void {
    this.made.value = Math.max(0, Math.min(made, this.record.moves.length));
  }
}

export const review = signal<Review | null>(null);

function replace(next: Review | null): void {
  const last = review.value;
  clearPassingNotices();
  review.value = next;
  rememberReview(next?.record ?? null, next?.marks);
  last?.game.close();
}

export async function openReview(
  record: GameRecord,
  { daily, difficulty, helped }: Marks = {},
): Promise<void> {
  closeDialog();
  if (!(await haveGame(record.game))) return;
  try {
    replace(new Review(record, { daily, difficulty, helped }));
  } catch (fault) {
    if (!(fault instanceof EngineFault)) throw fault;
    notify(text.history.badRecord(text.fault(fault)));
  }
}

export const closeReview = (): void => replace(null);

export function playOnFromReview(): void {
  if (!review.value) return;
  const { record, made, marks, explained } = review.value;
  // Moves that were handed over, or a deal that the solver has explained, set no records.
  const helped = marks.helped || explained || made.value > 0 || undefined;
  const moves = record.moves.slice(0, made.value);
  dealAsking({ ...record, moves }, { ...marks, helped }, closeReview);
}
