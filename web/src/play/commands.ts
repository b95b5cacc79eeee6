/** What the buttons and keys do. */
import { announce } from "../access/speech";
import { askOnce } from "../features/coach/advice";
import { openDialog } from "../kit/dialogs";
import { notify } from "../kit/notices";
import { text } from "../text/en";
import { current } from "./dealer";
import { stage } from "./presenter";

export const undo = () => current.value?.undo();
export const redo = () => current.value?.redo();
export const newGame = () => openDialog({ name: "new-game" });

export function restart(): void {
  current.value?.rewind(0);
  notify(text.notices.restarted);
}

export function hint(): void {
  const play = current.value;
  if (!play || play.view.won) return;
  const move = play.game.hint();
  if (move) {
    stage.hand?.putBack();
    stage.table?.lights.hint(move);
    announce(text.speech.hint(move));
    return;
  }
  const back = [
    { label: text.buttons.undoShort, run: undo },
    { label: text.buttons.restart, run: restart },
  ];
  const actions = [
    ...(play.made ? back : []),
    { label: text.buttons.dealAnother, run: newGame },
    { label: text.coach.ask, run: askOnce },
  ];
  notify(text.notices.nothingHelps, { actions });
}
