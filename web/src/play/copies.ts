/** Compares and merges two copies of one game. */
import { startsWith } from "../engine/moves";
import { addResult, resultOf } from "../storage/results";
import { lineOf, type Save } from "../storage/saves";

/** The copy that has got further, or null if they went different ways. */
export function further(mine: Save, theirs: Save): Save | null {
  if (startsWith(lineOf(mine), lineOf(theirs))) return mine;
  return startsWith(lineOf(theirs), lineOf(mine)) ? theirs : null;
}

/** One copy's moves. Time spent and help had on either copy stay spent and had. */
export function merged(kept: Save, other: Save): Save {
  const helped = kept.helped || other.helped;
  return { ...kept, seconds: Math.max(kept.seconds, other.seconds), ...(helped && { helped }) };
}

/** Puts a line in the history, where it counts as no game. */
export function setLineAside(save: Save): void {
  addResult({ ...resultOf(save, false), set_aside: true });
}
