import { startEngine } from "../../../web/src/engine/engine.ts";
import { solve } from "../../../web/src/solver/solve.ts";

// For the benchmark, which times the worker without the engine.
let searcher;
async function search(...details) {
  searcher ??= new (await import("../../../web/src/solver/search.ts")).Searcher();
  return searcher.search(...details);
}

startEngine().then(() => Object.assign(window, { search, solve }));
