import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const ENGINE = fileURLToPath(new URL("../../src/upcard/engine", import.meta.url));
const MODULE = "virtual:engine-sources";

/** Offers the Python engine's files to the page, as a map from path to text. */
export function engineSources(): Plugin {
  return {
    name: "engine-sources",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      // The real upcard/__init__.py imports parts that only CPython has.
      const sources: Record<string, string> = { "upcard/__init__.py": "" };
      for (const name of readdirSync(ENGINE, { recursive: true, encoding: "utf8" }).sort()) {
        if (!name.endsWith(".py")) continue;
        const path = join(ENGINE, name);
        this.addWatchFile(path);
        sources[`upcard/engine/${name.replaceAll(sep, "/")}`] = readFileSync(path, "utf8");
      }
      return `export default ${JSON.stringify(sources)};`;
    },
  };
}
