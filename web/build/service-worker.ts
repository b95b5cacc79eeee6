import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

const ENTRY = fileURLToPath(new URL("../src/offline/worker/main.ts", import.meta.url));

const sha256 = (content: string | Buffer) => createHash("sha256").update(content);

function describeRelease(dir: string) {
  const files: Record<string, string> = {};
  for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" }).sort()) {
    const path = join(dir, name);
    // The PNG icons are large, and the system keeps its own copy of the one that it installs.
    if (!statSync(path).isFile() || /^sw\.js$|\.(br|gz|png)$/.test(name)) continue;
    files[name.replaceAll(sep, "/")] = `sha256-${sha256(readFileSync(path)).digest("base64")}`;
  }
  return { name: sha256(JSON.stringify(files)).digest("hex").slice(0, 16), files };
}

/** Writes sw.js, as one classic script that lists every other file of the finished page. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    async writeBundle({ dir = "" }) {
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: { RELEASE: JSON.stringify(describeRelease(dir)) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: { input: ENTRY, output: { format: "iife", entryFileNames: "sw.js" } },
        },
      });
    },
  };
}
