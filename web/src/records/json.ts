/** What Python's JSON library offers and `JSON.parse` lacks: an object's end, and doubled names. */

/** A bracket, or a string, with the colon that makes it a name. An open one ends with its line. */
const TOKEN = /[[\]{}]|("[^"\\\n]*(?:\\.?[^"\\\n]*)*"?)(\s*:)?/g;

/** JSON for records/page.py: the object that `text` starts with, or "short", "deep" or "bad". */
export function firstObject(text: string, deepest: number): string {
  let answer: unknown;
  try {
    answer = outline(text, deepest);
  } catch {
    answer = "bad";
  }
  // An infinite number would be written as null, which in a record means the default.
  return JSON.stringify(answer, (_, value) =>
    typeof value === "number" && !Number.isFinite(value) ? `${value}` : value,
  );
}

function outline(text: string, deepest: number) {
  const open: Set<string>[] = [];
  const doubled: string[] = [];
  for (const { 0: token, 1: string, 2: colon, index } of text.matchAll(TOKEN)) {
    if (string && !colon && text[index + string.length] === "\n" && !string.endsWith('"')) {
      return "bad";
    }
    if (string && colon) {
      const name: string = JSON.parse(string);
      if (open.at(-1)?.has(name)) doubled.push(name);
      open.at(-1)?.add(name);
    } else if (token === "{" || token === "[") {
      if (open.push(new Set()) > deepest) return "deep";
    } else if (!string && open.pop() && !open.length) {
      const written = text.slice(0, index + 1);
      // Python counts whole characters.
      return { value: JSON.parse(written), length: [...written].length, doubled };
    }
  }
  return "short";
}
