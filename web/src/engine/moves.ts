import type { Move } from "./types";

/** Whether a line of moves begins with all of another. */
export const startsWith = (line: Move[], start: Move[]): boolean =>
  start.length <= line.length && start.every((move, index) => move === line[index]);
