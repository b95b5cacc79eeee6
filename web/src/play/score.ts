import { settings } from "../storage/settings";
import type { Play } from "./play";

export function isScored(play: Play): boolean {
  const { score, hideCounters } = settings.value;
  return score && !hideCounters && play.save.record.game === "klondike";
}
