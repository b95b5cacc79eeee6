/** Tells what a later release wrote from what is damaged. */
import { isGameName } from "./shapes";

const FIELDS = ["version", "game", "draw", "redeal", "deal", "moves"];

/** A save or result of a later version, or with a game or an option that this release lacks. */
export function isNewer(value: unknown, version: number): boolean {
  const stored = Object(value) as { version?: unknown; record?: unknown };
  const record = Object(stored.record) as Record<string, unknown>;
  if (Number(stored.version) > version || Number(record.version) > 1) return true;
  if (typeof record.game !== "string") return false;
  return !isGameName(record.game) || Object.keys(record).some((name) => !FIELDS.includes(name));
}
