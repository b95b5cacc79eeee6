/** The coach's answers about the game in play: the lamp, a winning move, and the way back. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { notify } from "../../kit/notices";
import { makeMove } from "../../play/commands";
import { current } from "../../play/dealer";
import { freshPlay } from "../../play/elsewhere";
import type { Play } from "../../play/play";
import { settings } from "../../storage/settings";
import { felt } from "../../table/felt";
import { text } from "../../text/en";
import { type Answer, Oracle } from "./oracle";

export const coachOpen = signal(false);

/** What the player has been told about the position on the table. */
export const lamp = signal<Answer["verdict"] | "thinking" | null>(null);

const oracles = new WeakMap<Play, Oracle>();
/** Changes with the position, and with nothing else in the save. */
const position = computed(() => current.value?.view);
/** Aborted when the position changes, so that no answer outlives its question. */
let questions = new AbortController();

function oracleOf(play: Play): Oracle {
  const oracle = oracles.get(play) ?? new Oracle(play.save.record);
  oracles.set(play, oracle);
  return oracle;
}

export function toggleCoach(): void {
  coachOpen.value = !coachOpen.value;
}

export function watchTheGame(): void {
  const lit = computed(() => settings.value.lamp);
  effect(() => {
    const [view, on] = [position.value, lit.value];
    questions.abort();
    questions = new AbortController();
    lamp.value = null;
    if (on && view) untracked(() => void consult());
  });
}

/** The verdict on the position on the table, or null if the player has moved on since. */
export async function consult(): Promise<Answer | null> {
  const play = current.value;
  if (!play) return null;
  if (play.view.won) {
    lamp.value = "winnable";
    return null;
  }
  const { signal } = questions;
  const [oracle, { moves }] = [oracleOf(play), play.save.record];
  lamp.value = oracle.recall(moves)?.verdict ?? "thinking";
  const answer = await oracle.ask(moves, signal);
  if (signal.aborted) return null;
  lamp.value = answer.verdict;
  const told = answer.verdict === "winnable" || answer.verdict === "unwinnable";
  if (told && !play.save.helped) freshPlay()?.mark({ helped: true });
  return answer;
}

/** Says a verdict in a line, and offers what comes next. */
export function tell(verdict: Answer["verdict"]): void {
  const next = {
    winnable: [{ label: text.coach.winningMove, run: winningMove }],
    unwinnable: [{ label: text.coach.takeBack, run: takeMeBack }],
  }[verdict as string];
  // The coach's strip has the same buttons.
  notify(text.coach.answers[verdict], { actions: coachOpen.value ? undefined : next });
}

export async function askOnce(): Promise<void> {
  const answer = await consult();
  if (answer) tell(answer.verdict);
}

export async function winningMove(): Promise<void> {
  const answer = await consult();
  if (!answer) return;
  const move = answer.verdict === "winnable" && answer.line[0];
  if (!move) return tell(answer.verdict);
  felt.table?.lights.hint(move);
  // A tap may choose another place than the line does.
  const actions = [{ label: text.coach.playIt, run: () => makeMove(move) }];
  notify(text.coach.keepsTheWin(move), { actions });
}

export async function takeMeBack(): Promise<void> {
  const answer = await consult();
  const play = current.value;
  if (!answer || !play) return;
  if (answer.verdict !== "unwinnable") return tell(answer.verdict);
  const { signal } = questions;
  const { moves } = play.save.record;
  const loss = await oracleOf(play).findLoss(moves, signal);
  if (signal.aborted) return;
  if (typeof loss === "string") return tell(loss);

  const { winnable, lostAt } = loss;
  const words = text.coach;
  if (!winnable) return notify(lostAt ? words.lostSomewhere(lostAt) : words.never, { actions: [] });
  const { made, move } = winnable;
  const losing = lostAt === made + 1 && moves[made];
  play.rewind(made);
  felt.table?.lights.hint(move);
  if (losing) felt.table?.lights.blame(losing);
  const actions = [{ label: words.playIt, run: () => makeMove(move) }];
  notify(losing ? words.lostBy(losing, move) : words.lostBetween(made + 1, lostAt, move), {
    actions,
  });
}
