/** Starts the Python engine and calls it. */
import wasm from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";

/** Input that the engine refused. `field` is the part of the record at fault. */
export class EngineFault extends Error {
  readonly field: string;

  constructor(message: string, field: string) {
    super(message);
    this.field = field;
  }
}

let bridge: (request: string) => string;

/** The largest file would otherwise be asked for only after the script that loads it. */
function preloadWasm(): void {
  const link = document.createElement("link");
  Object.assign(link, { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: wasm });
  document.head.append(link);
}

export async function startEngine(): Promise<void> {
  preloadWasm();
  const [python, { default: sources }] = await Promise.all([
    import("@micropython/micropython-webassembly-pyscript").then(({ loadMicroPython }) =>
      loadMicroPython({ url: wasm }),
    ),
    import("virtual:engine-sources"),
  ]);
  const encoder = new TextEncoder(); // much faster than the one in Emscripten
  for (const [name, source] of Object.entries(sources)) {
    python.FS.mkdirTree(`/lib/${name.slice(0, name.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${name}`, encoder.encode(source));
  }
  bridge = python.pyimport("upcard.engine.bridge").call;
}

export function ask<Answer>(command: string, ...details: unknown[]): Answer {
  const reply = JSON.parse(bridge(JSON.stringify([command, ...details])));
  if ("fault" in reply) throw new EngineFault(reply.fault, reply.field);
  return reply.answer;
}
