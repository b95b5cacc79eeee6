// Calls Python functions on the MicroPython that the page uses, and prints their answers.
// Standard input is JSON: the Python files by path, the module, and each call as [name, text].

import { readFileSync } from "node:fs";
import { loadMicroPython } from "../../web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { files, module, calls } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython();
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, text);
}
const program = python.pyimport(module);
// Many short calls, as the page makes: memory is collected only between them.
const answers = calls.map(([name, text]) => program[name](text));
process.stdout.write(JSON.stringify(answers));
