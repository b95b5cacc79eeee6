import { closeDialog } from "../../kit/dialogs";
import { allSaves } from "../../storage/saves";
import { haveGame, resumeNow } from "../dealer";
import * as life from "../life";
import { inTurn } from "../queue";
import { asDealt, isSame, type Stocked } from "./stock";

/** Goes on with a challenge, or deals it. Only one day's are kept in progress. */
export async function playChallenge(stocked: Stocked): Promise<void> {
  const { day, level, goal } = stocked;
  const challenge = { day, level, goal };
  if (await haveGame(stocked.record.game)) {
    const [record] = await asDealt(stocked);
    await inTurn(async () => {
      const saves = allSaves().filter((save) => save.challenge);
      const open = saves.filter((save) => !save.counted && save.challenge?.day === day);
      const begun = open.find((save) => isSame(save.challenge, challenge));
      await resumeNow(begun ?? life.begin(record, { challenge }));
      for (const { id } of saves.filter((save) => !open.includes(save))) life.discard(id);
    });
  }
  closeDialog(); // only now, or a quick tap would land on the game that is about to go
}
