/** Asks which way to go on with a game that two devices continued differently. */
import { moveWords } from "../../access/speech";
import { Row } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { closing } from "../../kit/dialogs";
import { inspect } from "../../play/lines";
import { loadSave, type Save } from "../../storage/saves";
import { text } from "../../text/text";
import { forks, settle } from "./games";
import { syncNow } from "./sync";

const words = text.fork;

function detail(save: Save): string {
  const { moves } = save.record;
  const last = moves.at(-1);
  const ending =
    last && inspect(save.record, (game) => moveWords(game.tableAt(moves.length - 1), last));
  return words.line(text.progressOf(save), ending);
}

export function Fork() {
  const [fork] = forks.value;
  const mine = fork && loadSave(fork.id);
  if (!mine) {
    return (
      <Dialog title={words.title}>
        <p>{words.settled}</p>
      </Dialog>
    );
  }
  const keep = (line: "mine" | "theirs") => closing(() => settle(fork, line).then(syncNow));
  return (
    <Dialog title={words.title}>
      <p>{words.explain(text.variant(mine.record))}</p>
      <div class="rows">
        <Row label={words.mine} detail={detail(mine)} onClick={keep("mine")} />
        <Row label={words.theirs} detail={detail(fork.save)} onClick={keep("theirs")} />
      </div>
    </Dialog>
  );
}
