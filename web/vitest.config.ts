import { defineConfig } from "vitest/config";
import page from "./vite.config.ts";

export default defineConfig({
  // Only the plugins that offer or change modules. The others write the finished page.
  plugins: page.plugins?.filter(
    (plugin) => "resolveId" in Object(plugin) || "transform" in Object(plugin),
  ),
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/english.ts"],
    testTimeout: 120_000,
    maxWorkers: 1,
  },
});
