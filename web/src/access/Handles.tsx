/**
 * The table for the keyboard and the screen reader: an unseen button over each pile and each card
 * that can be told apart. The drawn cards are in no useful order, so they are hidden from both.
 */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openDialog } from "../kit/dialogs";
import { settings } from "../storage/settings";
import { drawn, felt, publishDrawn } from "../table/felt";
import { text } from "../text/en";
import { arrow, type Stop, stopsOf } from "./cursor";
import { announce, describePile } from "./speech";

const words = text.speech;

/** The top of a pile keeps its button whatever lies there, and so keeps the focus. */
const idOf = ({ pile, under }: Pick<Stop, "pile" | "under">) => `stop-${pile}-${under}`;

export function focusTable(): void {
  publishDrawn();
  queueMicrotask(() => document.querySelector<HTMLElement>('#handles [tabindex="0"]')?.focus());
}

export function Handles() {
  const [cursor, setCursor] = useState({ pile: "stock", under: 0 });
  const root = useRef<HTMLDivElement>(null);
  const focused = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused && document.activeElement === document.body) focusTable();
  });
  if (!drawn.value) return null;

  const { layout, view, variant } = drawn.value;
  const piles = stopsOf(layout);
  const stops = piles.flat();
  const topOf = (pile: string) => stops.find((stop) => stop.pile === pile && !stop.under);
  const at = stops.find((stop) => idOf(stop) === idOf(cursor)) ?? topOf(cursor.pile) ?? stops[0];
  const go = (stop: Stop | undefined) => stop && document.getElementById(idOf(stop))?.focus();

  function act({ pile, card }: Stop, pickUp: boolean): void {
    if (felt.hand?.touch(pile, card, pickUp)) go(topOf(pile));
  }

  function press(event: KeyboardEvent, stop: Stop): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const named = key.length === 1 ? topOf(PILE_KEYS[key.toLowerCase()] ?? key) : undefined;
    if (key.startsWith("Arrow")) go(arrow(piles, layout.spots, stop, key));
    else if (key === "Enter" || key === " ") {
      if (!event.repeat) act(stop, key === " ");
    } else if (key === "Escape" && felt.hand?.card) {
      felt.hand.putBack();
      announce(words.putBack);
    } else if (named) {
      go(named);
      if (felt.hand?.card) act(named, false);
    } else return;
    event.preventDefault();
  }

  const label = ({ pile, card, under }: Stop) =>
    card && under
      ? words.covered(card, words.pile(variant.game, pile), under)
      : describePile(view, variant.game, variant.draw, pile);

  return (
    <>
      <div
        id="handles"
        ref={root}
        role="application"
        aria-label={words.table}
        aria-description={words.howTo}
      >
        {stops.map((stop) => (
          <button
            type="button"
            key={idOf(stop)}
            id={idOf(stop)}
            tabIndex={stop === at ? 0 : -1}
            aria-label={label(stop)}
            style={{
              translate: `${stop.x}px ${stop.y}px`,
              width: `${stop.width}px`,
              height: `${stop.height}px`,
            }}
            onFocus={() => setCursor(stop)}
            onKeyDown={(event) => press(event, stop)}
            onKeyUp={(event) => event.key === " " && event.preventDefault()}
            onClick={() => act(stop, settings.value.tapTwice)}
          />
        ))}
      </div>
      <button type="button" class="on-focus" onClick={() => openDialog({ name: "in-words" })}>
        {words.inWords}
      </button>
    </>
  );
}

/** Besides the numbers, which name the columns and reserves. */
const PILE_KEYS: Record<string, string> = { f: "F1", w: "waste" };
