import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";
import { engineSources } from "./build/engine-sources.ts";
import { icons } from "./build/icons.ts";
import { licences } from "./build/licences.ts";
import { leanMicroPython } from "./build/micropython.ts";
import { policy } from "./build/policy.ts";
import { recordsSources } from "./build/records-sources.ts";
import { serviceWorker } from "./build/service-worker.ts";
import { site } from "./build/site.ts";
import { solvers } from "./build/solvers.ts";
import { words } from "./build/words.ts";

// MicroPython imports these only when it runs under Node.
const NODE_ONLY = ["module", "path", "url", "fs", /^node:/];

export default defineConfig({
  base: "./", // so that the page also works under a sub-path
  plugins: [
    words(),
    engineSources(),
    recordsSources(),
    solvers(),
    policy(),
    icons(),
    licences(),
    site(),
    serviceWorker(),
    compress(),
  ],
  worker: {
    format: "es",
    plugins: () => [leanMicroPython()],
    rolldownOptions: { external: NODE_ONLY },
  },
  build: {
    // The README states these, tsconfig's `lib` is what they all have, and app/opening.ts turns older ones away.
    target: ["chrome111", "firefox121", "safari16.4", "ios16.4"],
    outDir: "../src/upcard/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      external: NODE_ONLY,
      // GitHub Pages leaves out files whose names start with an underscore.
      output: {
        // One file packs smaller than the pieces that later chunks would split off it.
        codeSplitting: {
          groups: [
            { name: "start", tags: ["$initial"], priority: 1 },
            { name: "page", test: /app[\\/]main\.tsx$/ },
          ],
        },
        chunkFileNames: ({ name, facadeModuleId }) => {
          const kind = /virtual:(words|guides|extras|grids)\//.exec(facadeModuleId ?? "")?.[1];
          return `assets/${kind ? `${kind}-` : ""}${name.replace(/^_+/, "")}-[hash].js`;
        },
      },
    },
  },
});
