/** Opens what the address asks for. */
import { EngineFault } from "../engine/engine";
import type { GameRecord } from "../engine/types";
import { randomDeal } from "../kit/chance";
import { openDialog } from "../kit/dialogs";
import { notify } from "../kit/notices";
import { remembered, rememberReview } from "../play/address";
import { carryOn, openDeal, resume, saveOf } from "../play/dealer";
import { closeReview, openReview, review } from "../play/review";
import { plainRecord, sameDeal } from "../play/variants";
import { text } from "../text/en";

const FIELDS = ["game", "draw", "redeal", "deal"];

function complain(fault: unknown, given: Record<string, string>): void {
  if (!(fault instanceof EngineFault)) throw fault;
  notify(text.notices.badLink(fault.field, given[fault.field] ?? ""), { lasting: true });
}

/** Opens what follows the #: a game to review, or a code that links this device. */
export function followFragment(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const { marks } = remembered();
  // The address holds a review for as long as it is open, and nothing else.
  if (review.value) closeReview();
  else rememberReview(null);
  const code = fragment.get("link");
  // Only filled in: a link from a stranger must not hand them the player's results.
  if (code) openDialog({ name: "devices", code });
  if (!fragment.has("moves")) return;
  const given = Object.fromEntries(
    [...fragment].filter(([field]) => [...FIELDS, "moves"].includes(field)),
  );
  try {
    openReview(plainRecord(given), marks);
  } catch (fault) {
    complain(fault, given);
  }
}

/** Opens the deal that follows the ?, or else the last game. */
export function followQuery(): void {
  const query = new URLSearchParams(location.search);
  const given = Object.fromEntries([...query].filter(([field]) => FIELDS.includes(field)));
  if (!Object.keys(given).length) {
    carryOn();
    return;
  }
  try {
    const record = plainRecord({ game: "klondike", deal: randomDeal(), ...given });
    if ("deal" in given) openDeal(record);
    else openGame(record, "draw" in given || "redeal" in given);
  } catch (fault) {
    complain(fault, given);
    carryOn();
  }
}

/** A link without a deal number stands for the game in progress, if its options match. */
function openGame(record: GameRecord, exact: boolean): void {
  const save = saveOf(record.game);
  const matches = save && (!exact || sameDeal(save.record, { ...record, deal: save.record.deal }));
  if (!(matches && resume(save))) openDeal(record);
}
