/** How each game stood when this device and the server last agreed on it. */
import * as local from "./local";
import { lineOf, type Save } from "./saves";
import { isAmount, isText, oneOf, shape } from "./shapes";

const VERSION = 1;

export interface Agreed {
  version: number;
  revision: number;
  state: string;
}

const isAgreed = shape<Agreed>({ version: oneOf(VERSION), revision: isAmount, state: isText });
const keyOf = (id: string) => `agreed.${id}`;

export const stateOf = (save: Save): string =>
  `${save.record.moves.length} ${!!save.helped} ${lineOf(save)}`;

export const agreedOn = (id: string): Agreed | null => local.load(keyOf(id), VERSION, isAgreed);

export function agree(save: Save, revision: number): void {
  local.write(keyOf(save.id), { version: VERSION, revision, state: stateOf(save) });
}

/** Forgets every agreement but those on these games. */
export function keepAgreements(ids: string[]): void {
  const kept = ids.map(keyOf);
  for (const key of local.keys("agreed")) if (!kept.includes(key)) local.remove(key);
}
