/** Asks which way to go on with a game that two devices continued differently. */

import { Row } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { closing } from "../../kit/dialogs";
import type { Save } from "../../storage/saves";
import { text } from "../../text/en";
import { progressOf } from "../games/Games";
import { forks, settle } from "./games";

const words = text.fork;

const detail = (save: Save) => words.line(progressOf(save), save.record.moves.at(-1));

export function Fork() {
  const [fork] = forks.value;
  return (
    <Dialog title={words.title}>
      <p>{fork ? words.explain(text.variant(fork.mine.record)) : words.settled}</p>
      {fork && (
        <div class="rows">
          <Row
            label={words.mine}
            detail={detail(fork.mine)}
            onClick={closing(() => settle(fork, "mine"))}
          />
          <Row
            label={words.theirs}
            detail={detail(fork.theirs.save)}
            onClick={closing(() => settle(fork, "theirs"))}
          />
        </div>
      )}
    </Dialog>
  );
}
