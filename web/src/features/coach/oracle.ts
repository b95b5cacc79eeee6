/** Asks the server's solver about one deal, and remembers what it has proved. */
import { startsWith } from "../../engine/moves";
import type { GameRecord, Move } from "../../engine/types";

/** Why there is no verdict: the search ran out, there is no server, or it is busy. */
export type Doubt = "unknown" | "absent" | "busy";

export type Answer = { verdict: "winnable"; line: Move[] } | { verdict: "unwinnable" | Doubt };

/** Where a lost game was lost. Positions are counted in moves made. */
export interface Loss {
  /** The last position proved winnable, with a move that wins there. */
  winnable: { made: number; move: Move } | null;
  /** The first position proved lost. */
  lostAt: number;
}

/** Long enough for the solver's first compilation. */
const PATIENCE = 45_000;
const SECONDS_FOR_A_PROBE = 1;
const MOST_UNDECIDED_PROBES = 4;
const LINES_KEPT = 16;

export class Oracle {
  private readonly record: GameRecord;
  /** Lines from the deal to a win, the one last followed first. */
  private wins: Move[][] = [];
  /** Lines from the deal to a lost position. */
  private losses: Move[][] = [];

  constructor(record: GameRecord) {
    this.record = record;
  }

  /** What follows from earlier answers. On a winning line, it keeps to that line. */
  recall(moves: Move[]): Answer | null {
    const win = this.wins.find((line) => startsWith(line, moves));
    if (win) return { verdict: "winnable", line: win.slice(moves.length) };
    return this.losses.some((line) => startsWith(moves, line)) ? { verdict: "unwinnable" } : null;
  }

  async ask(moves: Move[], signal?: AbortSignal, seconds?: number): Promise<Answer> {
    const known = this.recall(moves);
    if (known) return known;
    const answer = await request({ ...this.record, moves }, signal, seconds);
    // Another question may have been answered meanwhile, and its line is being followed.
    if (answer.verdict === "winnable" && !this.recall(moves)) {
      this.wins = [[...moves, ...answer.line], ...this.wins].slice(0, LINES_KEPT);
    } else if (answer.verdict === "unwinnable") {
      this.losses = [moves, ...this.losses].slice(0, LINES_KEPT);
    }
    return this.recall(moves) ?? answer;
  }

  /** Bisects a line that ends lost. No move wins a lost game, so there is one turning point. */
  async findLoss(moves: Move[], signal?: AbortSignal): Promise<Loss | Doubt> {
    const loss: Loss = { winnable: null, lostAt: moves.length };
    const undecided: number[] = [];
    while (undecided.length < MOST_UNDECIDED_PROBES) {
      const first = (loss.winnable?.made ?? -1) + 1;
      const open = Array.from({ length: loss.lostAt - first }, (_, index) => first + index).filter(
        (made) => !undecided.includes(made),
      );
      // The deal first: if it is lost, one question settles everything.
      const made = open[0] === 0 ? 0 : open[open.length >> 1];
      if (made === undefined) break;
      const answer = await this.ask(moves.slice(0, made), signal, SECONDS_FOR_A_PROBE);
      if (answer.verdict === "winnable") loss.winnable = { made, move: answer.line[0] as Move };
      else if (answer.verdict === "unwinnable") loss.lostAt = made;
      else if (answer.verdict === "unknown") undecided.push(made);
      else return answer.verdict;
    }
    return loss;
  }
}

async function request(
  record: GameRecord,
  signal?: AbortSignal,
  seconds?: number,
): Promise<Answer> {
  const asking = new AbortController();
  const giveUp = () => asking.abort();
  const timer = setTimeout(giveUp, PATIENCE);
  signal?.addEventListener("abort", giveUp);
  try {
    signal?.throwIfAborted();
    const response = await fetch(`api/solve${seconds ? `?seconds=${seconds}` : ""}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(record),
      signal: asking.signal,
    });
    if (response.status === 503 || response.status === 429) return { verdict: "busy" };
    const { verdict, moves } = await response.json();
    if (verdict === "winnable") return { verdict, line: moves };
    return { verdict: verdict === "unwinnable" || verdict === "unknown" ? verdict : "absent" };
  } catch {
    // No network, or a file host that answers with a page of its own.
    return { verdict: "absent" };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}
