import { ask } from "./engine";
import type { Advice, GameRecord, Move, TableState } from "./types";
import {
  type MoveDescription,
  type PileId,
  speltOut,
  type TableRefusal,
  type TableView,
  type TerseView,
} from "./view";

/** MicroPython frees memory only between calls, so a long line goes in several. */
export const MOVES_IN_A_CALL = 400;

let handles = 0;

/** A game held by the engine (engine/page_game.py), once `loadGame` has its code. Close it when done. */
export class EngineGame {
  readonly record: GameRecord;
  readonly handle = ++handles;

  /** Deals a record, in any form that the engine reads, and makes its moves. */
  constructor(record: object) {
    this.record = ask("open", this.handle, record);
  }

  /** Deals a record in its plain form, however long. */
  static withLine(record: GameRecord, line: Move[]): EngineGame {
    const game = new EngineGame({ ...record, moves: [] });
    try {
      for (let from = 0; from < line.length; from += MOVES_IN_A_CALL) {
        game.play(line.slice(from, from + MOVES_IN_A_CALL));
      }
    } catch (fault) {
      game.close();
      throw fault;
    }
    return game;
  }

  /** Makes the player's move, then sends up what goes by itself. `moves` lists them all. */
  move(move: Move): TableState & { moves: Move[] } {
    return this.change("move", move);
  }

  /** The player's setting, for a game that leaves it to them. It also groups undo and redo. */
  setAutoUp(wanted: boolean): void {
    this.call("set_auto_up", wanted);
  }

  /** Makes exactly these moves. */
  play(moves: Move[]): TableState {
    return this.change("play", moves);
  }

  resume(made: number, finishFrom: number | null): TableState {
    return this.change("resume", made, finishFrom);
  }

  seek(made: number): TableState {
    return this.change("seek", made);
  }

  undo(): TableState {
    return this.change("undo");
  }

  redo(): TableState {
    return this.change("redo");
  }

  /** The table after any move of the line, undone ones too. */
  tableAt(made: number): TableView {
    return speltOut(this.call("table_at", made));
  }

  /** A move of the line, counted from 0. */
  describe(index: number): MoveDescription {
    return this.call("describe", index);
  }

  /** The foundations that the moves since then went to, in order, with how many cards. */
  arrivals(since: number): [to: PileId, count: number][] {
    return this.call("arrivals", since);
  }

  /** Why a pile's top `count` cards cannot be dropped on another, or with none be tapped. */
  refusal(from: PileId, count: number, to: PileId | null = null): TableRefusal | null {
    return this.call("refusal", from, count, to);
  }

  /** It may be below zero. */
  score(): number {
    return this.call("score");
  }

  hint(): Move | null {
    return this.call("hint");
  }

  /** The first move of a plan, or else the quick hint, with its reason. */
  advice(plan: Move[] | null): Advice | null {
    return this.call("advice", plan);
  }

  lookForFinish(): "searching" | "none" | "offered" | "automatic" {
    return this.call("look_for_finish");
  }

  /** Searches a little for proof, from the cards seen, that there are no more moves. */
  lookForStuck(): "searching" | "none" | "stuck" {
    return this.call("look_for_stuck");
  }

  finish(): TableState & { moves: Move[] } {
    return this.change("finish");
  }

  close(): void {
    ask("close", this.handle);
  }

  private change<State extends TableState>(method: string, ...details: unknown[]): State {
    const state = this.call<{ table: TerseView }>(method, ...details);
    return { ...state, table: speltOut(state.table) } as State;
  }

  private call<Answer>(method: string, ...details: unknown[]): Answer {
    return ask("table", this.handle, method, ...details);
  }
}
