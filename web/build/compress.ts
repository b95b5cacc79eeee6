import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(html|js|css|wasm|svg|json|webmanifest)$/;

/** Writes .br and .gz beside each file, so that the server compresses nothing. */
export function compress(): Plugin {
  return {
    name: "compress",
    writeBundle({ dir = "" }) {
      for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
        if (!COMPRESSIBLE.test(name)) continue;
        const path = join(dir, name);
        const content = readFileSync(path);
        // The best packing is slow, and pays only for what most visits fetch.
        const params = {
          [constants.BROTLI_PARAM_QUALITY]: /^assets|^index|^[\w-]{3,}.index/.test(name) ? 11 : 7,
          [constants.BROTLI_PARAM_NPOSTFIX]: Number(name.endsWith(".wasm")), // measured smaller
        };
        writeFileSync(`${path}.br`, brotliCompressSync(content, { params }));
        writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
      }
    },
  };
}
