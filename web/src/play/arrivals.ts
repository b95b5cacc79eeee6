/** Games that come from elsewhere: another device, or an imported file. */
import { EngineFault } from "../engine/engine";
import { EngineGame } from "../engine/game";
import { notify } from "../kit/notices";
import { lineOf, loadSave, removeSave, type Save, storeSave } from "../storage/saves";
import { text } from "../text/en";
import { current, dealStandIn, isStandIn, resume, variantOf } from "./dealer";

/** Throws an EngineFault if the save holds no legal game. */
export function check(save: Save): void {
  EngineGame.withLine(save.record, lineOf(save)).close();
}

/** Stores a game, and puts it on the table if that disturbs no other. False if it is unplayable. */
export function takeIn(save: Save): boolean {
  try {
    check(save);
  } catch (fault) {
    if (fault instanceof EngineFault) return false;
    throw fault;
  }
  const onTable = current.value?.save;
  if (onTable && (onTable.id === save.id || isStandIn(onTable))) {
    resume(save);
    if (onTable.id !== save.id) removeSave(onTable.id);
    return true;
  }
  if (!loadSave(save.id)) {
    const run = () => resume(loadSave(save.id) ?? save);
    notify(text.devices.gameWaiting(save.record.game), {
      actions: [{ label: text.devices.goOn, run }],
    });
  }
  storeSave({ ...save, touched: Date.now() });
  return true;
}

/** Lets go of a game that has ended on another device, where it was counted. */
export function dropGame(id: string): void {
  const play = current.value;
  if (play?.save.id === id) {
    dealStandIn(variantOf(play.save.record));
    notify(text.devices.endedElsewhere);
  }
  removeSave(id);
}
