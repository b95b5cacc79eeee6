import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";

const SOURCE = new URL("../public/icon.svg", import.meta.url);
const RENDERER = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");

// Android and iOS cut their own shape from a full square. The cards keep to its safe circle.
const ICONS = [
  { fileName: "icon-192.png", size: 192, rounded: true },
  { fileName: "icon-512.png", size: 512, rounded: true },
  { fileName: "icon-maskable.png", size: 512, rounded: false },
  { fileName: "apple-touch-icon.png", size: 180, rounded: false },
];

const withRoundCorners = (svg: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
    <clipPath id="corners"><rect width="512" height="512" rx="96"/></clipPath>
    <g clip-path="url(#corners)">${svg}</g>
  </svg>`;

let started: Promise<void> | undefined;

/** Renders the installed app's icons from icon.svg. */
export function icons(): Plugin {
  return {
    name: "icons",
    async generateBundle() {
      started ??= initWasm(readFileSync(RENDERER)); // it refuses a second start
      await started;
      const svg = readFileSync(SOURCE, "utf8");
      for (const { fileName, size, rounded } of ICONS) {
        const picture = new Resvg(rounded ? withRoundCorners(svg) : svg, {
          fitTo: { mode: "width", value: size },
        });
        this.emitFile({ type: "asset", fileName, source: picture.render().asPng() });
      }
    },
  };
}
