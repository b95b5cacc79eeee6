/** What is on the table. */
import { signal } from "@preact/signals";
import type { VariantFacts } from "../engine/catalogue";
import type { TableView } from "../engine/view";
import type { Line } from "../storage/shown";
import type { Play } from "./play";

export const current = signal<Play | null>(null);

/** The game that the table shows while the engine starts. */
export const early = signal<{
  position: Line;
  stamp: string;
  view: TableView;
  variant: VariantFacts;
} | null>(null);
