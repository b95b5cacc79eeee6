import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";
import { engineSources } from "./build/engine-sources.ts";
import { icons } from "./build/icons.ts";
import { licences } from "./build/licences.ts";
import { policy } from "./build/policy.ts";
import { serviceWorker } from "./build/service-worker.ts";

export default defineConfig({
  base: "./", // so that the page also works under a sub-path
  plugins: [engineSources(), policy(), icons(), licences(), serviceWorker(), compress()],
  build: {
    outDir: "../src/upcard/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // MicroPython imports these only when it runs under Node.
      external: ["module", "path", "url", "fs", /^node:/],
      // GitHub Pages leaves out files whose names start with an underscore.
      output: { chunkFileNames: ({ name }) => `assets/${name.replace(/^_+/, "")}-[hash].js` },
    },
  },
});
