import { ask } from "./engine";
import type { GameRecord, Move, TableState, View } from "./types";

/** MicroPython frees memory only between calls, so a long line goes in several. */
const MOVES_IN_A_CALL = 400;

let handles = 0;

/** A game held by the engine (engine/table.py). Close it when done. */
export class EngineGame {
  readonly record: GameRecord;
  private readonly handle = ++handles;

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

  play(moves: Move[]): TableState {
    return this.call("play", moves);
  }

  resume(made: number, finishFrom: number | null): TableState {
    return this.call("resume", made, finishFrom);
  }

  seek(made: number): TableState {
    return this.call("seek", made);
  }

  undo(): TableState {
    return this.call("undo");
  }

  redo(): TableState {
    return this.call("redo");
  }

  viewAt(made: number): View {
    return this.call("view_at", made);
  }

  score(): number {
    return this.call("score");
  }

  hint(): Move | null {
    return this.call("hint");
  }

  lookForFinish(): "searching" | "none" | "offered" | "automatic" {
    return this.call("look_for_finish");
  }

  finish(): TableState & { moves: Move[] } {
    return this.call("finish");
  }

  close(): void {
    ask("close", this.handle);
  }

  private call<Answer>(method: string, ...details: unknown[]): Answer {
    return ask("table", this.handle, method, ...details);
  }
}
