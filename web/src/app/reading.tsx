/** The one way to the guide under the table, and the one way back. Nothing else scrolls the page. */
import { effect } from "@preact/signals";
import { render } from "preact";
import { Icon } from "../kit/Icon";
import { current } from "../play/current";
import { review } from "../play/review";
import { reading } from "../play/sight";
import { text } from "../text/text";
import { writeAbout } from "./about";

export async function openGuide(): Promise<void> {
  await writeAbout(review.value?.record ?? current.value?.save.record);
  reading.value = true;
  // On the text, so that Space scrolls it.
  document.getElementById("about")?.focus({ preventScroll: true });
}

export function ToGuide() {
  return (
    <button type="button" class="to-guide" onClick={openGuide}>
      {text.buttons.toGuide}
      <Icon name="down" />
    </button>
  );
}

function back(): void {
  reading.value = false;
  document.querySelector<HTMLElement>(".to-guide")?.focus();
}

/** A scroll of the guide that is still under way would carry the table off with it. */
function holdTheTable(): void {
  const hold = () => reading.peek() || scrollTo(0, 0);
  window.addEventListener("scroll", hold, { signal: AbortSignal.timeout(1000) });
}

export function offerGuide(): void {
  document.documentElement.classList.add("plays");
  const way = document.createElement("nav");
  way.className = "way-back";
  way.ariaLabel = text.buttons.toTable;
  const about = document.getElementById("about") as HTMLElement;
  about.before(way);
  about.tabIndex = -1;
  render(
    <button type="button" class="to-table" onClick={back}>
      <Icon name="up" />
      {text.buttons.toTable}
    </button>,
    way,
  );
  window.addEventListener("keydown", ({ key }) => key === "Escape" && reading.value && back());
  effect(() => {
    scrollTo(0, 0); // while the page can still be scrolled
    document.documentElement.classList.toggle("reading", reading.value);
    about.inert = !reading.value;
    for (const kept of reading.value ? about.querySelectorAll("template") : []) {
      kept.replaceWith(kept.content);
    }
    about.setAttribute("role", reading.value ? "main" : "region");
    return reading.value ? holdTheTable : undefined; // which runs as the guide is left
  });
}
