/** Starts the Python engine and calls it. */
import families from "virtual:engine-families";
import { send } from "./bridge";
import { codeOf, GAMES, HOUSE, loadGrids } from "./catalogue";

/** Input that the engine refused. `field` is the part of the record at fault. */
export class EngineFault extends Error {
  readonly field: string;
  /** The cause, and what its words need. docs/records.md lists the codes. */
  readonly code: string;
  readonly values: Record<string, unknown>;

  constructor(message: string, field: string, code = "malformed", values = {}) {
    super(message);
    this.field = field;
    this.code = code;
    this.values = values;
  }

  /** Whether a later release may have written the record, which is then not damaged. */
  get newer(): boolean {
    return this.code === "newer_version" || this.code === "unknown_game";
  }
}

const BRIDGE = "upcard.engine.page.bridge";

let core: Promise<unknown> | undefined;
const loaded = new Set<string>();

async function startCore(): Promise<void> {
  // The empty order starts the worker, which fetches MicroPython meanwhile.
  const installed = import("virtual:engine-core").then(({ default: sources }) =>
    send({ sources, module: BRIDGE }),
  );
  await Promise.all([send({}), installed]);
}

/** Starts the engine with these games. Any other needs `loadGame` before it is dealt. */
export async function startEngine(
  games = [...GAMES, HOUSE].map(({ name }) => name),
): Promise<void> {
  core ??= startCore();
  await Promise.all([core, ...games.map(loadGame)]);
}

export async function loadChunk(chunk: string): Promise<void> {
  core ??= startCore();
  const [sources] = await Promise.all([loaded.has(chunk) ? null : families[chunk]?.(), core]);
  if (!sources) return;
  await send({ sources: sources.default });
  loaded.add(chunk);
}

/** Fetches a game's Python and its grids. An unknown name loads nothing, and dealing it names the fault. */
export async function loadGame(name: string): Promise<void> {
  await Promise.all([...codeOf(name).map(loadChunk), loadGrids(name)]);
}

/** Adds Python from outside the engine, once it has started, and gives that module's `call`. */
export function loadModule(module: string, sources: Record<string, string>) {
  const installed = send({ sources });
  return async (request: string) => (await Promise.all([installed, send({ module, request })]))[1];
}

/** Questions are answered in the order in which they are asked. */
export async function ask<Answer>(command: string, ...details: unknown[]): Promise<Answer> {
  const request = JSON.stringify([command, ...details]);
  const reply = JSON.parse(await send({ module: BRIDGE, request }));
  if ("fault" in reply) throw new EngineFault(reply.fault, reply.field, reply.code, reply.values);
  return reply.answer;
}
