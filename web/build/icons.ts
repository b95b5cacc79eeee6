import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { png } from "./png.ts";

const SOURCE = new URL("../public/icon.svg", import.meta.url);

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

/** Renders the installed app's icons from icon.svg. */
export function icons(): Plugin {
  return {
    name: "icons",
    async generateBundle() {
      const svg = readFileSync(SOURCE, "utf8");
      for (const { fileName, size, rounded } of ICONS) {
        const source = await png(rounded ? withRoundCorners(svg) : svg, size);
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}
