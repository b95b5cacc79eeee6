import { startEngine } from "../../../web/src/engine/engine.ts";
import { solve } from "../../../web/src/solver/solve.ts";

startEngine().then(() => Object.assign(window, { solve }));
