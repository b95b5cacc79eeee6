/** The coach's answers about the game in play: the lamp, a winning move, and the way back. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { moveWords } from "../../access/speech";
import { shufflesLeft } from "../../engine/view";
import { dismissMessage, notify } from "../../kit/notices";
import { makeMove, rewind } from "../../play/commands";
import { current } from "../../play/current";
import type { Play } from "../../play/play";
import { settled } from "../../play/queue";
import { review } from "../../play/review";
import { factsOf } from "../../play/variants";
import type { Budget, solve } from "../../solver/solve";
import { settings } from "../../storage/settings";
import { felt } from "../../table/felt";
import { text } from "../../text/text";
import { lampMayShine, markHelped, spareWaitingGames } from "./consent";
import { isAtDeadEnd } from "./deadEnd";
import { type Answer, Oracle, type Standing } from "./oracle";

export const coachOpen = signal(false);

/** What the player has been told about the position on the table. */
export const lamp = signal<Standing | "won" | null>(null);
/** How many of the player's questions are waiting for the solver. */
export const working = signal(0);

export const hasCoach = computed(() => {
  const record = current.value?.state.peek().save.record;
  return !!record && factsOf(record).offers.solver;
});

/** Milliseconds after which a question that was asked outside the coach's strip gets a notice. */
const SLOW = 250;
const SECONDS_FOR_LONGER = 60;

const oracles = new WeakMap<Play, Oracle>();
/** Changes with the position, and with nothing else in the save. */
const position = computed(() => current.value?.view);
/** Aborted when the position changes, so that no answer outlives its question. */
let questions = new AbortController();

function oracleOf(play: Play): Oracle {
  const { record, challenge } = play.save;
  const toGoal: typeof solve | undefined =
    challenge &&
    (async (at, budget = {}) =>
      (await import("../../play/challenges/ways")).solveFor(challenge, at, budget));
  const oracle = oracles.get(play) ?? new Oracle(record, toGoal);
  oracles.set(play, oracle);
  return oracle;
}

const inWords = (move: string) => (position.value ? moveWords(position.value, move) : move);

/** The small print of a verdict that other shuffles might overturn. */
export const onShuffles = () =>
  position.value && shufflesLeft(position.value) ? text.coach.onShuffles : undefined;

export function toggleCoach(): void {
  coachOpen.value = !coachOpen.value;
}

export function watchTheGame(): void {
  spareWaitingGames();
  const lit = computed(() => {
    const play = current.value;
    return settings.value.lamp && hasCoach.value && !!play && lampMayShine(play.save);
  });
  effect(() => {
    const won = position.value && untracked(() => current.value?.isWon);
    questions.abort();
    questions = new AbortController();
    lamp.value = won ? "won" : null;
  });
  effect(() => {
    if (position.value && lit.value && !review.value) untracked(() => lamp.value ?? void consult());
  });
}

async function atWork<Found>(work: () => Promise<Found>): Promise<Found> {
  const slow = setTimeout(
    () => coachOpen.value || settings.value.lamp || notify(text.coach.looking),
    SLOW,
  );
  working.value++;
  try {
    return await work();
  } finally {
    clearTimeout(slow);
    dismissMessage(text.coach.looking);
    working.value--;
  }
}

/** The answer on the position on the table, or null if the player has moved on since. */
export async function consult(budget: Budget = {}): Promise<Answer | null> {
  await settled();
  const play = current.value;
  if (!play || play.isWon) return null;
  const { signal } = questions;
  const [oracle, { record }] = [oracleOf(play), play.save];
  return atWork(async () => {
    const answer = await oracle.ask(record.moves, signal, { short: false, ...budget });
    const standing = await oracle.standing(answer, signal);
    if (signal.aborted) return null;
    lamp.value = standing;
    if (answer.verdict !== "unknown" && !play.save.helped) await markHelped(record);
    return signal.aborted ? null : answer;
  });
}

/** Whether an earlier position may be one that can be won. */
export function canTakeBack(): boolean {
  if (lamp.value) return lamp.value === "spoilt" || lamp.value === "unwinnable";
  return isAtDeadEnd(current.value) && !!current.value?.made;
}

/** The chance and the best plan, which need no verdict. Rejects if they do not come. */
async function tellOutlook(why: "looking" | "time" | "memory", wanted: AbortSignal, more = false) {
  const play = current.value;
  const longer = more ? () => void askFor({ seconds: SECONDS_FOR_LONGER }) : undefined;
  // The chance of a win says nothing of a challenge's goal.
  if (play && !play.goal)
    await (await import("./undecided")).tellOutlook(play, why, wanted, longer);
}

/** Says a verdict in a line, and offers what comes next. */
export function tell(answer: Answer, mayGoOn = true): void {
  const standing = lamp.value;
  if (!standing || standing === "won") return;
  if (answer.verdict === "unknown" && answer.cause !== "missing") {
    const { signal } = questions;
    tellOutlook(answer.cause, signal, mayGoOn && answer.cause === "time").catch(() => {});
  }
  const next = [
    ...(standing === "winnable" ? [{ label: text.coach.winningMove, run: winningMove }] : []),
    ...(canTakeBack() ? [{ label: text.coach.takeBack, run: takeMeBack }] : []),
  ];
  // The coach's strip has the same buttons.
  notify(text.coach.answers[standing], {
    actions: coachOpen.value ? undefined : next,
    small: answer.verdict === "unknown" ? undefined : onShuffles(),
  });
}

async function askFor(budget: Budget): Promise<void> {
  await settled();
  const answered = new AbortController();
  const meanwhile = () => tellOutlook("looking", answered.signal).catch(() => {});
  const slow = setTimeout(meanwhile, SLOW);
  const answer = await consult(budget).finally(() => {
    clearTimeout(slow);
    answered.abort();
  });
  if (answer) tell(answer, !budget.seconds);
}

export const askOnce = () => askFor({});

export async function winningMove(): Promise<void> {
  const answer = await consult({ short: true });
  if (!answer) return;
  const move = answer.verdict === "winnable" && answer.line[0];
  if (!move) return tell(answer);
  felt.table?.lights.hint(move);
  // A tap may choose another place than the line does.
  const actions = [{ label: text.coach.playIt, run: () => makeMove(move) }];
  notify(text.coach.keepsTheWin(inWords(move)), { actions, small: onShuffles() });
}

export async function takeMeBack(): Promise<void> {
  const answer = await consult();
  const play = current.value;
  if (!answer || !play) return;
  if (answer.verdict !== "unwinnable") return tell(answer);
  const { signal } = questions;
  const { moves } = play.save.record;
  const loss = await atWork(() => oracleOf(play).findLoss(moves, signal));
  if (signal.aborted) return;

  const { winnable, lostAt } = loss;
  const words = text.coach;
  if (!winnable)
    return notify(lostAt ? words.lostSomewhere(lostAt) : words.answers.hopeless, { actions: [] });
  const { made, move } = winnable;
  const losing = lostAt === made + 1 && moves[made];
  await rewind(made);
  lamp.value = "winnable";
  felt.table?.lights.hint(move);
  if (losing) felt.table?.lights.blame(losing);
  const actions = [{ label: words.playIt, run: () => makeMove(move) }];
  notify(
    losing
      ? words.lostBy(inWords(losing), inWords(move))
      : words.lostBetween(made + 1, lostAt, inWords(move)),
    { actions, small: onShuffles() },
  );
}
