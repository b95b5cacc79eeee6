import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";
import { engineSources } from "./build/engine-sources.ts";

export default defineConfig({
  base: "./", // so that the page also works under a sub-path
  plugins: [engineSources(), compress()],
  build: {
    outDir: "../src/upcard/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // MicroPython imports these only when it runs under Node.
    rolldownOptions: { external: ["module", "path", "url", "fs"] },
  },
});
