import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const RECORDS = fileURLToPath(new URL("../../src/upcard/records", import.meta.url));
const MODULE = "virtual:records-sources";
const FOR_CPYTHON = ["files.py", "python_json.py"];

/** Offers the Python that reads files to the page, as a map from path to text. */
export function recordsSources(): Plugin {
  return {
    name: "records-sources",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const sources: Record<string, string> = {};
      for (const name of readdirSync(RECORDS, { recursive: true, encoding: "utf8" }).sort()) {
        if (!name.endsWith(".py") || FOR_CPYTHON.includes(name)) continue;
        const path = join(RECORDS, name);
        this.addWatchFile(path);
        sources[`upcard/records/${name.replaceAll(sep, "/")}`] = readFileSync(path, "utf8");
      }
      return `export default ${JSON.stringify(sources)};`;
    },
  };
}
