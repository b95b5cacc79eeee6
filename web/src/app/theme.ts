/** Hands the settings that are only about looks to the style sheets. */
import { effect } from "@preact/signals";
import { settings } from "../storage/settings";
import { text } from "../text/text";

const BAR_COLOURS = { green: "#0b4534", dark: "#0e1116", light: "#e4e0d2" };

export function applyTheme(): void {
  const root = document.documentElement;
  root.lang = text.locale;
  effect(() => {
    const { table, speed, leftHanded } = settings.value;
    Object.assign(root.dataset, { table, speed, leftHanded });
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", BAR_COLOURS[table]);
  });
}
