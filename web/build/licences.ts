import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Puts Upcard's licence, and those of what it bundles, in every copy of the page. */
export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      for (const [name, fileName] of [
        ["LICENSE", "LICENSE.txt"],
        ["NOTICES.md", "NOTICES.txt"],
      ]) {
        const source = readFileSync(new URL(`../../${name}`, import.meta.url));
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}
