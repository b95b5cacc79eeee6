/** The light bulb. */
import { announce, moveWords } from "../../access/speech";
import { notify } from "../../kit/notices";
import { newGame, restart, undo } from "../../play/commands";
import { current } from "../../play/dealer";
import { felt } from "../../table/felt";
import { text } from "../../text/text";
import { askOnce, hasCoach } from "./advice";
import { isAtDeadEnd, sayNoMoreMoves } from "./deadEnd";

export function hint(): void {
  const play = current.value;
  if (!play || play.view.won) return;
  if (isAtDeadEnd(play)) {
    sayNoMoreMoves(play);
    return;
  }
  const move = play.game.hint();
  if (move) {
    felt.hand?.putBack();
    felt.table?.lights.hint(move);
    announce(text.speech.hint(moveWords(play.view, move)));
    return;
  }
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
