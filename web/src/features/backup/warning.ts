/** Says once that this browser may clear the player's results, and how to keep them. */
import { openDialog } from "../../kit/dialogs";
import { notices, notify } from "../../kit/notices";
import { current } from "../../play/dealer";
import { firstTime } from "../../storage/local";
import { storedResults } from "../../storage/results";
import { isKept } from "../../storage/safety";
import { text } from "../../text/text";

/** For a quiet moment: the start of a visit or of a game. */
export async function warnIfStorageIsUnsafe(): Promise<void> {
  const play = current.value;
  if ((await isKept()) || !(await storedResults()).results.length) return;
  const busy = current.value !== play || play?.moved || play?.view.won || notices.value.length;
  if (busy || !firstTime("unsafe")) return;
  const actions = [{ label: text.backup.how, run: () => openDialog({ name: "devices" }) }];
  notify(text.backup.unsafe, { actions });
}
