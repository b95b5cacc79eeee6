/** What the buttons, the keys and the cards do. */
import { EngineFault } from "../engine/engine";
import type { Move } from "../engine/types";
import { dropMove, listedMove, type PileId, pileOf, tapMove } from "../engine/view";
import { openDialog } from "../kit/dialogs";
import { notify } from "../kit/notices";
import type { Input } from "../storage/shown";
import { text } from "../text/text";
import { current, undoDeal } from "./dealer";
import { freshPlay } from "./elsewhere";
import type { Play } from "./play";
import { early, takeWaiting, wait } from "./waiting";

/** Has the engine answer the input that is waiting, in order. */
export function playWaiting(): void {
  for (const input of takeWaiting()) {
    if (input.kind === "move") makeMove(input.move);
    else if (input.kind === "try") attempt(input);
    else ({ undo, redo })[input.kind]();
  }
}

function attempt({ from, card, to }: Input & { kind: "try" }): void {
  const view = freshPlay()?.view;
  const cards = (view && pileOf(view, from)?.cards) || [];
  const index = card === undefined ? cards.length : cards.findIndex(({ id }) => id === card);
  if (!view || index < 0) return; // an earlier input has moved it
  const count = cards.length - index;
  const move = to ? dropMove(view, from, count, to) : tapMove(view, from, count);
  if (move) makeMove(move.text);
  else explainRefusal(from, count, to);
}

export function explainRefusal(from: PileId, count: number, to?: PileId): void {
  const why = current.value?.game.refusal(from, count, to);
  if (why) notify(text.refusal(why));
}

/** The game on the table, with all that the player has done to it so far. */
function settledPlay(): Play | null {
  playWaiting();
  return freshPlay();
}

/** With `exactly`, no card goes up by itself afterwards: for a line that lists every move. */
export function makeMove(move: Move, { exactly = false } = {}): void {
  const play = settledPlay();
  if (!play || !listedMove(play.view, move)) return;
  try {
    play.move(move, exactly);
  } catch (fault) {
    if (!(fault instanceof EngineFault)) throw fault;
    notify(text.notices.tooManyMoves);
  }
}

export const canUndo = ({ made, save }: Play): boolean =>
  made > 0 || !!save.restarts?.length || !!save.replaced;

/** Takes back a move, a restart or a new deal. */
export function undo(): void {
  if (early.value) return void wait({ kind: "undo" });
  const play = settledPlay();
  if (play?.made || play?.save.restarts?.length) play.undo();
  else undoDeal();
}

export const redo = () => (early.value ? wait({ kind: "redo" }) : settledPlay()?.redo());
export const finish = () => settledPlay()?.finish();
export const newGame = () => openDialog({ name: "new-game" });

export function restart(): void {
  settledPlay()?.restart();
  const actions = [{ label: text.buttons.undoShort, run: undo }];
  notify(text.notices.restarted, { actions, brief: true });
}
