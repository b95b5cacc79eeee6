import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const RENDERER = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");

let started: Promise<void> | undefined;

/** At the drawing's own width, unless one is given. */
export async function png(svg: string, width?: number): Promise<Uint8Array> {
  started ??= initWasm(readFileSync(RENDERER)); // it refuses a second start
  await started;
  return new Resvg(svg, width ? { fitTo: { mode: "width", value: width } } : {}).render().asPng();
}
