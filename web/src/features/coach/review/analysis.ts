/** Has a reviewed game's decisions judged, and keeps what they teach. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { dealKey } from "../../../play/history";
import type { Review } from "../../../play/review";
import { factsOf } from "../../../play/variants";
import { type Decision, decision, decisionStarts } from "../../../solver/coach";
import { addFact, facts } from "../../../storage/facts";
import { keepMistakes } from "../puzzles/progress";
import { accuracyOf, costliest } from "./figures";

/** A longer game would keep the worker busy for minutes. */
const MOST_MOVES = 2000;
/** So that the engine's worker prepares one question while the player's answers another. */
const AT_ONCE = 3;

function fresh() {
  return {
    /** From the deal on, as far as they are judged. */
    decisions: signal<Decision[]>([]),
    state: signal<"working" | "done" | "failed">("working"),
  };
}

export type Analysis = ReturnType<typeof fresh>;

const analyses = new WeakMap<Review, Analysis>();

async function judge({ game, record }: Review, { decisions }: Analysis, stop: AbortSignal) {
  if (record.moves.length > MOST_MOVES || !factsOf(record).offers.solver) return;
  const starts = (await decisionStarts(game, stop)).slice(decisions.value.length);
  const asked: Promise<Decision>[] = [];
  while (starts.length || asked.length) {
    for (const start of starts.splice(0, AT_ONCE - asked.length)) {
      asked.push(decision(game, start, stop));
      asked.at(-1)?.catch(() => {}); // the first to fail speaks for all
    }
    const next = (await asked.shift()) as Decision;
    stop.throwIfAborted();
    decisions.value = [...decisions.value, next];
  }
}

/** Once for each of the player's own games. */
async function remember({ record, marks }: Review, decisions: Decision[]): Promise<void> {
  const [accuracy, made] = [accuracyOf(decisions), record.moves.length];
  if (!marks || accuracy === null) return;
  const isKnown = (await facts.read()).sound.some(
    (fact) =>
      fact.kind === "reviewed" && fact.made === made && dealKey(fact.record) === dealKey(record),
  );
  if (isKnown) return;
  addFact("reviewed", record, { made, accuracy: Math.round(1000 * accuracy) / 1000 });
  const upTo = ({ at }: { at: number }) => ({ ...record, moves: record.moves.slice(0, at) });
  await keepMistakes(costliest(decisions).map(upTo));
}

/** It goes on where it was, when the review comes back from a preview. */
export function useAnalysis(review: Review): Analysis {
  const analysis = analyses.get(review) ?? fresh();
  analyses.set(review, analysis);
  const { state, decisions } = analysis;
  const isWanted = state.value === "working";
  useEffect(() => {
    if (!isWanted) return;
    const work = new AbortController();
    judge(review, analysis, work.signal).then(
      () => {
        state.value = "done";
        return remember(review, decisions.value);
      },
      () => {
        if (!work.signal.aborted) state.value = "failed";
      },
    );
    return () => work.abort();
  }, [review, isWanted]);
  return analysis;
}
