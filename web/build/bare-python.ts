/** Makes Python smaller to fetch. Lines keep their numbers, for tracebacks. */

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const STRING_OR_COMMENT = new RegExp(`(^ *)?"""[\\s\\S]*?"""|${STRING}| *#.*`, "gm");
const STRING_OR_SPACED_SIGN = new RegExp(`${STRING}|^ +| *([-=,:+*/%<>|&()[\\]{}!]) *`, "gm");
const SIGNATURE = /^ *def \w+\([\s\S]*?\) -> .*:$/gm;
const BRACKETS = /\[[^[\]\n]*\]/g;

/** A signature's brackets are all in its types, so they go first, from the inside out. */
function untyped(signature: string): string {
  const flatter = signature.replace(BRACKETS, "");
  if (flatter !== signature) return untyped(flatter);
  return signature.replace(/ -> .*:$/, ":").replace(/: ("[^"]*"|[^,)=\n]+)/g, "");
}

const lineEnds = (text: string) => text.replace(/[^\n]/g, "");

/** Without comments, docstrings, types, wide indents and the spaces around signs. */
export const bare = (source: string): string =>
  source
    .replace(STRING_OR_COMMENT, (found, indent?: string) => {
      if (indent !== undefined) return `${indent}""${lineEnds(found)}`;
      return /^ *#/.test(found) ? "" : found;
    })
    .replace(SIGNATURE, untyped)
    .replace(
      /^TYPE_CHECKING = False\nif TYPE_CHECKING:\n(?: .*\n|\n)+/gm,
      (block) => `if 0: pass${lineEnds(block)}`,
    )
    .replace(/^""$|^( +)""$(?=\n+\1\S)/gm, "") // a docstring that is not all of its body
    .replace(/^(?: {4})+/gm, (indent) => " ".repeat(indent.length / 4))
    .replace(STRING_OR_SPACED_SIGN, (found, sign?: string) => sign ?? found);
