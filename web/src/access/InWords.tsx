/** The table as text, and each legal move as a button. */

import { Row } from "../kit/controls";
import { Dialog } from "../kit/Dialog";
import { closing } from "../kit/dialogs";
import { drawn, felt } from "../table/felt";
import { text } from "../text/en";
import { describeTable } from "./speech";

const words = text.speech;

export function InWords() {
  if (!drawn.value) return null;
  const { view, variant } = drawn.value;
  const moves = felt.table?.playable ? view.legal : [];
  return (
    <Dialog title={words.inWords} reading>
      <h3>{words.legalMoves(moves.length)}</h3>
      <div class="rows">
        {moves.map((move) => (
          <Row
            key={move}
            label={words.offer(move)}
            onClick={closing(() => felt.hand?.outcomes.play(move))}
          />
        ))}
      </div>
      <div class="prose">
        <h3>{words.table}</h3>
        <ul>
          {describeTable(view, variant.game, variant.draw).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
