import type { Plugin } from "vite";

/** Emscripten's lists of what was left out of a build, which only warn a programmer who asks for it. */
const UNEXPORTED =
  /\["\w+"(,"[\w$]+")+\]\.forEach\((unexportedRuntimeSymbol|function\(sym\)\{unexportedRuntimeSymbol\(sym\)\})\)/g;

/** MicroPython's script is published with Emscripten's aids to debugging, and with code for Node. */
export function leanMicroPython(): Plugin {
  return {
    name: "lean-micropython",
    transform(code, id) {
      if (!id.endsWith("/micropython.mjs")) return null;
      return code
        .replace(UNEXPORTED, "0")
        .replace("wasmTable.get(funcPtr)==func", "1") // at every call, a tenth of the engine's time
        .replace(/(?<!function |[\w.])assert\(/g, "/*@__PURE__*/assert(")
        .replace(/ENVIRONMENT_IS_NODE(?!=)/g, "false")
        .replace(/ERRNO_CODES=\{[^}]*\}/, "ERRNO_CODES={}"); // an error keeps its number and its message
    },
  };
}
