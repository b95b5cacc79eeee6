/** Keys that work wherever the focus is. Those that steer on the table are in Handles.tsx. */

import { focusTable } from "../access/Handles";
import { announce, describeTable } from "../access/speech";
import { DRAW } from "../engine/types";
import { hint } from "../features/coach/hint";
import { dialog, openDialog } from "../kit/dialogs";
import { makeMove, newGame, redo, undo } from "../play/commands";
import { current } from "../play/dealer";
import { review } from "../play/review";
import { settings } from "../storage/settings";
import { text } from "../text/en";

function sayTable(): void {
  const play = current.value;
  if (play)
    announce(describeTable(play.view, play.save.record.game, play.save.record.draw).join(". "));
}

function sayMoves(): void {
  const legal = current.value?.view.legal ?? [];
  announce([text.speech.legalMoves(legal.length), ...legal.map(text.speech.offer)].join(". "));
}

const LETTERS: Record<string, () => void> = {
  d: () => makeMove(DRAW),
  u: undo,
  r: redo,
  h: hint,
  n: newGame,
  t: sayTable,
  m: sayMoves,
  "?": () => openDialog({ name: "keys" }),
};

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? redo : undo;
    return key === "y" ? redo : undefined;
  }
  if (key.startsWith("arrow")) return focusTable;
  const onTable = (event.target as Element).closest?.("#handles");
  return settings.value.letterKeys || onTable ? LETTERS[key] : undefined;
}

export function listenForShortcuts(): void {
  window.addEventListener("keydown", (event) => {
    const covered = review.value || (dialog.value && dialog.value.name !== "won");
    const action = covered || event.defaultPrevented ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
