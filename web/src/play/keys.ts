/** Keys that work anywhere on the page. */
import { dialog } from "../ui/dialogs";
import { redo, undo } from "./commands";
import { attended } from "./stage";

export function listenForKeys(): void {
  window.addEventListener("keydown", (event) => {
    if (
      (!attended.value && dialog.value?.name !== "won") ||
      event.altKey ||
      !(event.ctrlKey || event.metaKey)
    )
      return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}
