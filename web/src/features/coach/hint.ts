/** The light bulb. */
import { effect } from "@preact/signals";
import { announce, moveWords } from "../../access/speech";
import type { Advice, Move } from "../../engine/types";
import { listedMove, type TableView } from "../../engine/view";
import { dialog } from "../../kit/dialogs";
import { dismissMessage, notify } from "../../kit/notices";
import { countHint, newGame, restart, undo } from "../../play/commands";
import { current } from "../../play/current";
import type { Play } from "../../play/play";
import { settled } from "../../play/queue";
import { isOnTheTable } from "../../play/review";
import { factsOf } from "../../play/variants";
import { settings } from "../../storage/settings";
import { felt } from "../../table/felt";
import { text } from "../../text/text";
import { askOnce, hasCoach } from "./advice";
import { isAtDeadEnd, sayNoMoreMoves } from "./deadEnd";

/** A hint that takes longer than this many milliseconds says that it is on its way. */
const AT_ONCE = 350;
const PAUSE = 2000;

/** The games whose search has answered. */
const ready = new Set<string>();
/** The position last asked about, and how much of its hint has been told. */
let asked: { view: TableView; answer: Promise<Answer>; told: number } | undefined;

/** Null if nothing helps. Without `offer`, the player did not load and it is the quick hint. */
type Answer = { move: Move; offer(): void } | Advice | null;

async function planFor(play: Play): Promise<Answer> {
  const { challenge } = play.save;
  if (!challenge) return planToWin(play);
  const usual = () => planToWin(play).catch(() => play.game.advice(null));
  return (await import("./goal")).stepTowards(challenge, play, usual);
}

async function planToWin(play: Play): Promise<Answer> {
  const { made } = play;
  const { explainedPlan, offer } = await import("./plans");
  const plan = await explainedPlan(play.game, made);
  ready.add(play.save.record.game);
  return plan && { move: plan.moves[0] as Move, offer: () => offer(play, plan) };
}

const hasHints = (play: Play) => factsOf(play.state.peek().save.record).offers.hints;

/** What the bulb would light, or without one the only move. */
export const hintedMove = async (play: Play): Promise<Move | undefined> =>
  hasHints(play)
    ? (await planFor(play).catch(() => play.game.advice(null)))?.move
    : play.view.moves[0]?.text;

/** Compiles the hints and starts their worker, at the player's first pause: it would delay a move. */
export function prepareHints(): void {
  effect(() => {
    const play = current.value;
    if (!play || ready.has(play.save.record.game) || dialog.value) return;
    const timer = setTimeout(hintedMove, PAUSE, play);
    return () => clearTimeout(timer);
  });
}

async function answerFor(play: Play): Promise<Answer> {
  const { view } = play;
  const sign = setTimeout(() => isOnTheTable(play, view) && notify(text.hints.thinking), AT_ONCE);
  const answer = await planFor(play).catch(() => play.game.advice(null));
  clearTimeout(sign);
  dismissMessage(text.hints.thinking);
  if (asked?.view === view && !isOnTheTable(play, view)) asked = undefined;
  return answer;
}

export async function hint(): Promise<void> {
  await settled();
  const play = current.value;
  if (!play || play.isWon || !hasHints(play)) return;
  if (isAtDeadEnd(play)) return sayNoMoreMoves(play);
  const { view } = play;
  if (asked?.view !== view) asked = { view, answer: answerFor(play), told: 0 };
  const told = asked.told++;
  const advice = await asked.answer;
  if (!isOnTheTable(play, view)) return;
  if (advice && !told) void countHint();
  if (advice) tell(view, advice, settings.value.gentleHints ? told : 2);
  else sayNothingHelps(play);
}

/** Gentle hints take three steps: that there is a move, then its card, then all of it. */
function tell(view: TableView, advice: NonNullable<Answer>, step: number): void {
  const { move } = advice;
  const card = listedMove(view, move)?.card;
  felt.hand?.putBack();
  if (step === 0) {
    notify(text.hints.exists);
  } else if (step === 1 && card) {
    felt.table?.lights.point(move);
    notify(text.hints.which(card));
  } else if ("offer" in advice) {
    advice.offer();
  } else {
    felt.table?.lights.hint(move);
    announce(text.speech.hint(moveWords(view, move)));
    notify(text.hints.reason(advice), { small: text.hints.simpler });
  }
}

function sayNothingHelps(play: Play): void {
  const back = [
    { label: text.buttons.undoShort, run: undo },
    { label: text.buttons.restart, run: restart },
  ];
  const actions = [
    ...(play.made ? back : []),
    { label: text.buttons.dealAnother, run: newGame },
    ...(hasCoach.value ? [{ label: text.coach.ask, run: askOnce }] : []),
  ];
  const small = hasCoach.value && !play.save.helped ? text.coach.costs : undefined;
  notify(text.notices.nothingHelps, { actions, small });
}
