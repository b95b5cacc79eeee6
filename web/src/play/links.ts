/** Links to deals. */

import { randomDeal } from "../chance";
import { EngineFault } from "../engine/engine";
import type { GameRecord } from "../engine/types";
import { notify } from "../notices";
import { allSaves, isAtStake } from "../storage/saves";
import { text } from "../text/en";
import { openDialog } from "../ui/dialogs";
import { carryOn, deal, plainRecord, resume, sameDeal, saveOf } from "./dealer";

const FIELDS = ["game", "draw", "redeal", "deal"];

export function linkTo({ game, draw, redeal, deal }: Omit<GameRecord, "moves">): string {
  const query = new URLSearchParams({ game, draw: `${draw}`, deal: `${deal}` });
  if (redeal) query.set("redeal", redeal);
  return `${location.origin}${location.pathname}?${query}`;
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
    if (!(fault instanceof EngineFault)) throw fault;
    notify(text.notices.badLink(fault.field, given[fault.field] ?? ""), { lasting: true });
    carryOn();
  }
}

/** A link without a deal number stands for the game in progress, if its options match. */
function openGame(record: GameRecord, exact: boolean): void {
  const save = saveOf(record.game);
  const matches = save && (!exact || sameDeal(save.record, { ...record, deal: save.record.deal }));
  if (!(matches && resume(save))) openDeal(record);
}

/** Resumes this deal if it is in progress. Otherwise deals it, asking before a game is given up. */
export function openDeal(record: GameRecord): void {
  const same = allSaves().find((save) => !save.counted && sameDeal(save.record, record));
  if (same && resume(same)) return;
  const rival = saveOf(record.game);
  if (rival && isAtStake(rival) && resume(rival)) {
    openDialog({ name: "give-up", record, proceed: () => deal(record) });
  } else deal(record);
}
