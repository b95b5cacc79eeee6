import { signal } from "@preact/signals";
import { EngineGame } from "../engine/game";
import type { Move, TableState } from "../engine/types";
import type { TableView } from "../engine/view";
import { askToKeep } from "../storage/safety";
import { lineOf, type Marks, type Save } from "../storage/saves";
import { settings } from "../storage/settings";
import { Clock } from "./clock";
import * as life from "./life";
import { changeLine, hasFinish } from "./lines";

/** Milliseconds before the finish is looked for. After another tab's move, that tab goes first. */
const AFTER_OWN_MOVE = 80;
const AFTER_OTHERS_MOVE = 2500;

/** What has just happened to the position. `from` is how many moves had been made before. */
export type Change = { kind: "move" | "undo" | "redo" | "finish"; from: number } | { kind: "jump" };

/** The game on the table: its position, its clock and its save. Every change is stored at once. */
export class Play {
  readonly game: EngineGame;
  readonly clock: Clock;
  readonly state;
  readonly ticking = signal(false);
  readonly finishOffered = signal(false);
  /** Whether the position has changed since it was put on the table. */
  moved = false;
  onChange = (_change: Change) => {};
  private inSight = false;
  private search = 0;
  private autoUp = false;

  /** Throws an EngineFault if the save holds no legal game. */
  constructor(save: Save) {
    this.game = EngineGame.withLine(save.record, lineOf(save));
    const { table: view } = this.game.resume(save.record.moves.length, save.finishFrom);
    this.state = signal({ save, view });
    this.clock = new Clock(save.seconds);
    // The page may have closed between a move and the finish that it set off.
    this.lookForFinish(AFTER_OWN_MOVE);
  }

  get save(): Save {
    return this.state.value.save;
  }

  get view(): TableView {
    return this.state.value.view;
  }

  get made(): number {
    return this.save.record.moves.length;
  }

  move(move: Move, exactly = false): void {
    this.followAutoUp();
    const from = this.made;
    const state = exactly ? { ...this.game.play([move]), moves: [move] } : this.game.move(move);
    const line = [...this.save.record.moves, ...state.moves];
    this.advance(life.move, state, line, { kind: "move", from });
    askToKeep();
  }

  /** At the deal, it takes back a restart. */
  undo(): void {
    this.followAutoUp();
    if (this.made) {
      this.advance(life.step, this.game.undo(), lineOf(this.save), {
        kind: "undo",
        from: this.made,
      });
    } else if (this.save.restarts?.length) {
      this.jumpTo(life.undoRestart(this.save, this.clock.seconds));
    }
  }

  redo(): void {
    if (!this.save.undone.length) return;
    this.followAutoUp();
    this.advance(life.step, this.game.redo(), lineOf(this.save), { kind: "redo", from: this.made });
  }

  /** Goes to an earlier move. The later ones can still be redone. */
  rewind(made: number): void {
    this.advance(life.step, this.game.seek(made), lineOf(this.save), { kind: "jump" });
  }

  restart(): void {
    if (this.made) this.jumpTo(life.restart(this.save, this.clock.seconds));
  }

  finish(): void {
    if (this.view.won || !hasFinish(this.game)) return;
    this.followAutoUp();
    const from = this.made;
    const finished = this.game.finish();
    const line = [...this.save.record.moves, ...finished.moves];
    this.advance(life.step, finished, line, { kind: "finish", from });
  }

  mark(marks: Marks): void {
    const timed = { ...this.save, seconds: this.clock.seconds };
    this.state.value = { view: this.view, save: life.mark(timed, marks) };
  }

  /** Takes over what another tab or device has stored for this game. It writes nothing. */
  follow(save: Save): void {
    const same = save.undone.length === this.save.undone.length;
    if (!same || `${lineOf(save)}` !== `${lineOf(this.save)}`) {
      this.jumpTo(save, AFTER_OTHERS_MOVE);
      return;
    }
    if (save.seconds > this.clock.seconds) this.clock.seconds = save.seconds;
    if (save.touched !== this.save.touched) this.state.value = { view: this.view, save };
    this.runClock();
  }

  /** The clock runs only while the player can see the cards. */
  setInSight(inSight: boolean): void {
    const ran = this.clock.running;
    this.inSight = inSight;
    this.runClock();
    if (ran && !inSight) life.keepTime(this.save, this.clock.seconds);
  }

  close(): void {
    clearTimeout(this.search);
    this.setInSight(false);
    this.game.close();
  }

  private followAutoUp(): void {
    const wanted = settings.peek().autoUp;
    if (wanted !== this.autoUp) this.game.setAutoUp(wanted);
    this.autoUp = wanted;
  }

  private advance(how: typeof life.step, state: TableState, line: Move[], change: Change): void {
    const place = {
      record: { ...this.save.record, moves: line.slice(0, state.made) },
      undone: line.slice(state.made),
      finishFrom: state.finishFrom,
      seconds: this.clock.seconds,
    };
    this.show(how(this.save, place, state.table.won), state.table, change, AFTER_OWN_MOVE);
  }

  private jumpTo(save: Save, wait = AFTER_OWN_MOVE): void {
    changeLine(this.game, lineOf(this.save), lineOf(save));
    const { table: view } = this.game.resume(save.record.moves.length, save.finishFrom);
    this.show(save, view, { kind: "jump" }, wait);
  }

  private show(save: Save, view: TableView, change: Change, wait: number): void {
    this.moved = true;
    this.clock.running = false;
    this.clock.seconds = save.seconds;
    this.state.value = { save, view };
    this.runClock();
    this.lookForFinish(wait);
    this.onChange(change);
  }

  private runClock(): void {
    const begun = life.hasOwnMoves(this.save) && (this.made > 0 || this.save.seconds > 0);
    this.clock.running = this.inSight && begun && !this.view.won;
    this.ticking.value = this.clock.running;
  }

  /** Searches in slices between frames, so that the page never freezes. */
  private lookForFinish(wait: number): void {
    clearTimeout(this.search);
    const slice = () => {
      const found = this.game.lookForFinish();
      if (found === "searching") this.search = window.setTimeout(slice);
      else this.finishOffered.value = found === "offered";
      // With moves to redo, the player has stepped back on purpose.
      if (found === "automatic" && !this.save.undone.length && !life.isBehind(this.save))
        this.finish();
    };
    // An offer stands after a move, so its button stays in place while the next is looked for.
    if (this.view.won || this.save.undone.length) this.finishOffered.value = false;
    // Somebody else's game does not win itself for this player.
    if (this.view.won || life.stageOf(this.save) === "from review") return;
    this.search = window.setTimeout(slice, wait);
  }
}
