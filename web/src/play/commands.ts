/** What the buttons, the keys and the cards do. */
import { EngineFault } from "../engine/engine";
import type { Move } from "../engine/types";
import { listedMove } from "../engine/view";
import { openDialog } from "../kit/dialogs";
import { notify } from "../kit/notices";
import { text } from "../text/en";
import { undoDeal } from "./dealer";
import { freshPlay } from "./elsewhere";
import type { Play } from "./play";

/** With `exactly`, no card goes up by itself afterwards: for a line that lists every move. */
export function makeMove(move: Move, { exactly = false } = {}): void {
  const play = freshPlay();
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
  const play = freshPlay();
  if (play?.made || play?.save.restarts?.length) play.undo();
  else undoDeal();
}

export const redo = () => freshPlay()?.redo();
export const finish = () => freshPlay()?.finish();
export const newGame = () => openDialog({ name: "new-game" });

export function restart(): void {
  freshPlay()?.restart();
  const actions = [{ label: text.buttons.undoShort, run: undo }];
  notify(text.notices.restarted, { actions, brief: true });
}
