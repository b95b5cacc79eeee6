import { type Grid, loadGrids, type VariantFacts, variantOf, withGrids } from "./catalogue";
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
const MOVES_IN_A_CALL = 400;

let handles = 0;

/** A game held by the engine (engine/page/page_game.py), once `loadGame` has its code. Close it when done. */
export class EngineGame {
  readonly record: GameRecord;
  readonly handle: number;
  /** A search that is still under way may ask a closed game, and then gets no answer. */
  private closed = false;

  private constructor(handle: number, record: GameRecord) {
    this.handle = handle;
    this.record = record;
  }

  /** Deals a record, in any form that the engine reads, and makes its moves. */
  static async open(record: object): Promise<EngineGame> {
    const handle = ++handles;
    const plain = await ask<GameRecord>("open", handle, record);
    const facts = variantOf(plain) as VariantFacts;
    if (facts.piles.length)
      await loadGrids(plain.game); // which `record` may spell another way
    else {
      const { grids, ...own } = await ask<VariantFacts & { grids: Grid[] }>("facts", {
        ...plain,
        moves: [],
      });
      Object.assign(facts, withGrids(own, grids));
    }
    return new EngineGame(handle, plain);
  }

  /** Deals a record in its plain form, however long. */
  static async withLine(record: GameRecord, line: Move[]): Promise<EngineGame> {
    const game = await EngineGame.open({ ...record, moves: [] });
    try {
      await game.playLine(line);
    } catch (fault) {
      game.close();
      throw fault;
    }
    return game;
  }

  /** Makes exactly these moves, however many, with no other question between them. */
  playLine(line: Move[]): Promise<unknown> {
    const calls = [];
    for (let from = 0; from < line.length; from += MOVES_IN_A_CALL) {
      calls.push(this.call("play", line.slice(from, from + MOVES_IN_A_CALL)));
    }
    return Promise.all(calls);
  }

  /** Makes the player's move, then sends up what goes by itself. `moves` lists them all. */
  move(move: Move): Promise<TableState & { moves: Move[] }> {
    return this.change("move", move);
  }

  /** The player's setting, for a game that leaves it to them. */
  setAutoUp(wanted: boolean): Promise<void> {
    return this.call("set_auto_up", wanted);
  }

  firstToGoUp(): Promise<Move | null> {
    return this.call("first_to_go_up");
  }

  /** Makes exactly these moves. */
  play(moves: Move[]): Promise<TableState> {
    return this.change("play", moves);
  }

  resume(made: number, finishFrom: number | null, sentUp: number[] = []): Promise<TableState> {
    return this.change("resume", made, finishFrom, sentUp);
  }

  seek(made: number): Promise<TableState> {
    return this.change("seek", made);
  }

  undo(): Promise<TableState> {
    return this.change("undo");
  }

  redo(): Promise<TableState> {
    return this.change("redo");
  }

  /** The table after any move of the line, undone ones too. `reveal` turns every card up. */
  async tableAt(made: number, reveal = false): Promise<TableView> {
    return speltOut(await this.call(reveal ? "revealed_at" : "table_at", made));
  }

  /** A move of the line, counted from 0. */
  describe(index: number): Promise<MoveDescription> {
    return this.call("describe", index);
  }

  /** The foundations that the moves since then went to, in order, with how many cards. */
  arrivals(since: number): Promise<[to: PileId, count: number][]> {
    return this.call("arrivals", since);
  }

  /** Why a pile's top `count` cards cannot be dropped on another, or with none be tapped. */
  refusal(from: PileId, count: number, to: PileId | null = null): Promise<TableRefusal | null> {
    return this.call("refusal", from, count, to);
  }

  /** It may be below zero. */
  score(): Promise<number> {
    return this.call("score");
  }

  hint(): Promise<Move | null> {
    return this.call("hint");
  }

  /** The first move of a plan, or else the quick hint, with its reason. */
  advice(plan: Move[] | null): Promise<Advice | null> {
    return this.call("advice", plan);
  }

  lookForFinish(): Promise<"searching" | "none" | "offered" | "automatic"> {
    return this.call("look_for_finish");
  }

  /** Searches a little for proof, from the cards seen, that there are no more moves. */
  lookForStuck(): Promise<"searching" | "none" | "stuck" | "if_unwinnable"> {
    return this.call("look_for_stuck");
  }

  finish(): Promise<TableState & { moves: Move[] }> {
    return this.change("finish");
  }

  whileOpen<Answer>(question: () => Promise<Answer>): Promise<Answer> {
    return this.closed ? new Promise(() => {}) : question();
  }

  close(): void {
    this.closed = true;
    void ask("close", this.handle);
  }

  private async change<State extends TableState>(
    method: string,
    ...details: unknown[]
  ): Promise<State> {
    const state = await this.call<{ table: TerseView }>(method, ...details);
    return { ...state, table: speltOut(state.table) } as State;
  }

  private call<Answer>(method: string, ...details: unknown[]): Promise<Answer> {
    return this.whileOpen(() => ask("table", this.handle, method, ...details));
  }
}
