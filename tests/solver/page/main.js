import { startEngine } from "../../../web/src/engine/engine.ts";
import { solve } from "../../../web/src/solver/solve.ts";

// For the benchmark, which times the worker without the engine.
const search = async (...details) =>
  (await import("../../../web/src/solver/search.ts")).search(...details);

startEngine().then(() => Object.assign(window, { search, solve }));
