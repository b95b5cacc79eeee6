/** The page's one table, and the hand that plays on it. */
import { computed, signal, untracked } from "@preact/signals";
import type { TableView } from "../engine/view";
import { settings } from "../storage/settings";
import { Gestures } from "./gestures";
import { Hand, type Outcomes } from "./hand";
import type { Layout } from "./layout";
import { afterFrame } from "./motion";
import { Table } from "./table";

export const felt: { table?: Table; hand?: Hand } = {};

/** What the table shows now, for those who do not look at the cards. */
export const drawn = signal<{ layout: Layout; view: TableView } | null>(null);

export function publishDrawn(): void {
  const { table } = felt;
  if (!table?.view || drawn.peek()?.layout === table.layout) return;
  drawn.value = { layout: table.layout, view: table.view };
}

export function mountTable(root: HTMLElement, outcomes: Outcomes): void {
  const table = new Table(root);
  felt.table = table;
  felt.hand = new Hand(table, outcomes);
  new Gestures(table, felt.hand);
  table.onChange(() => {
    // The keyboard needs its buttons in step. For a pointer, the first frame comes first.
    if (document.activeElement?.closest("#handles, dialog")) publishDrawn();
    else afterFrame(publishDrawn);
  });
  const looks = computed(() => {
    const { leftHanded, stockAtTop, suits, back, largeIndices } = settings.value;
    return `${[leftHanded, stockAtTop, suits, back, largeIndices]}`;
  });
  looks.subscribe(() => untracked(() => table.redraw()));
}
