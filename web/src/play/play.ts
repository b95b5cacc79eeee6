import { signal } from "@preact/signals";
import { EngineGame } from "../engine/game";
import type { Move, TableState, View } from "../engine/types";
import { keepForGood } from "../storage/local";
import { addResult, resultOf } from "../storage/results";
import { isStarted, lineOf, loadSave, type Save, storeSave } from "../storage/saves";
import { Clock } from "./clock";

const AFTER_THE_FIRST_FRAMES = 80;

/** What has just happened to the position. */
export type Change =
  | { kind: "move" | "undo" | "redo"; move: Move }
  | { kind: "jump" }
  | { kind: "finish"; from: number };

/** The game on the table: its moves, its clock and its save. Every change is stored at once. */
export class Play {
  readonly game: EngineGame;
  readonly clock: Clock;
  readonly state;
  readonly ticking = signal(false);
  readonly finishOffered = signal(false);
  onChange = (_change: Change, _before: View) => {};
  private attended = false;
  private search = 0;

  /** Throws an EngineFault if the save holds no legal game. */
  constructor(save: Save) {
    this.game = EngineGame.withLine(save.record, lineOf(save));
    const { view } = this.game.resume(save.record.moves.length, save.finishFrom);
    this.state = signal({ save, view });
    this.clock = new Clock(save.seconds);
    // The page may have closed between a move and the finish that it set off.
    this.lookForFinish();
  }

  get save(): Save {
    return this.state.value.save;
  }

  get view(): View {
    return this.state.value.view;
  }

  get made(): number {
    return this.save.record.moves.length;
  }

  move(move: Move): void {
    this.advance(this.game.play([move]), [...this.save.record.moves, move], { kind: "move", move });
    keepForGood();
  }

  undo(): void {
    if (!this.made) return;
    const [state, line] = [this.game.undo(), lineOf(this.save)];
    this.advance(state, line, { kind: "undo", move: line[state.made] as Move });
  }

  redo(): void {
    const [move] = this.save.undone;
    if (move) this.advance(this.game.redo(), lineOf(this.save), { kind: "redo", move });
  }

  /** Goes to an earlier move. The later ones can still be redone. */
  rewind(made: number): void {
    this.advance(this.game.seek(made), lineOf(this.save), { kind: "jump" });
  }

  finish(): void {
    const from = this.made;
    const finished = this.game.finish();
    this.advance(finished, [...this.save.record.moves, ...finished.moves], {
      kind: "finish",
      from,
    });
  }

  /** The player has learnt something from the solver, so this game sets no records. */
  markHelped(): void {
    if (this.save.helped) return;
    this.state.value = { view: this.view, save: { ...this.save, helped: true } };
    storeSave(this.save);
  }

  /** Runs the clock only while the player can see the cards. */
  attend(attended: boolean): void {
    const ran = this.clock.running;
    this.attended = attended;
    this.wind();
    // Only the time is news, so it must not undo what another tab has done since.
    const stored = ran && !attended ? loadSave(this.save.id) : null;
    if (stored && stored.seconds < this.clock.seconds) {
      storeSave({ ...stored, seconds: this.clock.seconds });
    }
  }

  close(): void {
    clearTimeout(this.search);
    this.attend(false);
    this.game.close();
  }

  private advance({ view, made, finishFrom }: TableState, line: Move[], change: Change): void {
    const before = this.view;
    const save: Save = {
      ...this.save,
      record: { ...this.save.record, moves: line.slice(0, made) },
      undone: line.slice(made),
      finishFrom,
      seconds: this.clock.seconds,
      touched: Date.now(),
    };
    if (view.won && !save.counted) {
      addResult(resultOf(save, true));
      save.counted = true;
    }
    storeSave(save);
    this.state.value = { save, view };
    this.wind();
    this.lookForFinish();
    this.onChange(change, before);
  }

  private wind(): void {
    this.clock.running = this.attended && isStarted(this.save) && !this.view.won;
    this.ticking.value = this.clock.running;
  }

  /** Searches in slices between frames, so that the page never freezes. */
  private lookForFinish(): void {
    clearTimeout(this.search);
    const slice = () => {
      const found = this.game.lookForFinish();
      if (found === "searching") this.search = window.setTimeout(slice);
      else this.finishOffered.value = found === "offered";
      // With moves to redo, the player has stepped back on purpose.
      if (found === "automatic" && !this.save.undone.length) this.finish();
    };
    this.finishOffered.value = false;
    if (!this.view.won) this.search = window.setTimeout(slice, AFTER_THE_FIRST_FRAMES);
  }
}
