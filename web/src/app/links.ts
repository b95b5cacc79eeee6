/** Links to deals. */

import { EngineFault } from "../engine/engine";
import type { GameRecord } from "../engine/types";
import { randomDeal } from "../kit/chance";
import { openDialog } from "../kit/dialogs";
import { notify } from "../kit/notices";
import { carryOn, openDeal, plainRecord, resume, sameDeal, saveOf } from "../play/dealer";
import { openReview } from "../play/review";
import { text } from "../text/en";

const FIELDS = ["game", "draw", "redeal", "deal"];

function fieldsOf({ game, draw, redeal, deal }: Omit<GameRecord, "moves">): URLSearchParams {
  return new URLSearchParams({ game, draw: `${draw}`, ...(redeal && { redeal }), deal: `${deal}` });
}

export const linkTo = (record: GameRecord): string =>
  `${location.origin}${location.pathname}?${fieldsOf(record)}`;

/** The moves go after the #, where no server sees them or limits their length. */
export const reviewLink = (record: GameRecord): string =>
  `${location.origin}${location.pathname}#${fieldsOf(record)}&moves=${record.moves.join(",")}`;

function complain(fault: unknown, given: Record<string, string>): void {
  if (!(fault instanceof EngineFault)) throw fault;
  notify(text.notices.badLink(fault.field, given[fault.field] ?? ""), { lasting: true });
}

/** Opens what follows the #: a game to review, or a code that links this device. */
export function followFragment(fragment: URLSearchParams): void {
  const code = fragment.get("link");
  // Only filled in: a link from a stranger must not hand them the player's results.
  if (code) openDialog({ name: "devices", code });
  if (!fragment.has("moves")) return;
  const given = Object.fromEntries(
    [...fragment].filter(([field]) => [...FIELDS, "moves"].includes(field)),
  );
  try {
    openReview(plainRecord(given));
  } catch (fault) {
    complain(fault, given);
  }
}

/** Opens what the address asks for, or else the last game. */
export function followLink(query: URLSearchParams): void {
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
