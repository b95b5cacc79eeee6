// Builds this page as the real one is built, into the folder given.
import { fileURLToPath } from "node:url";
import { build, loadConfigFromFile } from "../../../web/node_modules/vite/dist/node/index.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { config } = await loadConfigFromFile(
  { command: "build", mode: "production" },
  here("../../../web/vite.config.ts"),
);
await build({
  ...config,
  configFile: false,
  logLevel: "error",
  root: here("."),
  plugins: config.plugins.filter(({ name }) => /^(engine|solvers|policy)/.test(name)),
  build: { ...config.build, outDir: process.argv[2] },
});
