/** Input that the engine has yet to answer: for one frame or, at the start, until it is running. */
import { signal } from "@preact/signals";
import { foresee } from "../engine/foresee";
import { listedMove, type TableView } from "../engine/view";
import {
  type Input,
  loadInputs,
  loadView,
  type Position,
  stampOf,
  storeInputs,
} from "../storage/shown";

/** The game that the table shows while the engine starts. */
export const early = signal<{ position: Position; stamp: string; view: TableView } | null>(null);

let inputs: Input[] = [];
/** The stamp of the position that the input is for, until the engine has started. */
let expected: string | null = null;

/** Shows a position before the engine has started, if its view was saved or comes `prepared`. */
export function showEarly(position: Position, prepared?: TableView): void {
  const stamp = stampOf(position);
  const view = prepared ?? loadView(stamp);
  inputs = loadInputs(stamp);
  const [first] = inputs;
  const move = view && first?.kind === "move" && listedMove(view, first.move);
  if (view) {
    const shown = move ? foresee(view, move) : first ? { ...view, moves: [] } : view;
    early.value = { position, stamp, view: shown };
  }
  expected = stamp;
}

export function wait(input: Input): void {
  inputs.push(input);
  if (expected) storeInputs(expected, inputs);
}

/** Early input stands only if the engine has opened the position that it was meant for. */
export function endEarly(opened: Position): void {
  if (expected !== stampOf(opened)) inputs = [];
  storeInputs("", []);
  expected = null;
  early.value = null;
}

/** Whether an early Undo or Redo has put the moves that the table lists out of date. */
export const hasStepped = (): boolean =>
  inputs.some(({ kind }) => kind === "undo" || kind === "redo");

export const takeWaiting = (): Input[] => (expected ? [] : inputs.splice(0));
