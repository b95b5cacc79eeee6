import type { GameRecord } from "../engine/types";

/** `drawAssumed`: the deal's format carries no draw, so it has the one asked for, or else 3. */
export type Found =
  | { record: GameRecord; drawAssumed: boolean }
  | { fault: string; why: { code: string; field: string; values: Record<string, unknown> } };

export type Opened =
  | { kind: "backup"; content: Record<string, unknown> }
  /** `more`: the file holds others after these. */
  | { kind: "records"; found: Found[]; more: boolean }
  | { kind: "refused"; why: "empty" | "not_text" | "too_large" | "damaged_backup" };

/** For the worker. The page hands it MicroPython's address and the Python files, by path. */
export interface Job {
  file: Blob;
  draw: number | undefined;
  wasm: string;
  sources: Record<string, string>;
}

/** From the worker. A backup's long lists come first, in slices. */
export type Report = { list: string; slice: unknown[] } | { opened: Opened } | { failure: string };
