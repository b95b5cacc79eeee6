import { parse, type Token } from "@messageformat/parser";
import type { Plugin } from "vite";
import type { Part } from "../src/text/messages.ts";

/** `counted` is the placeholder that # stands for. */
function partsOf(tokens: Token[], counted = ""): Part[] {
  return tokens.map((token): Part => {
    if (token.type === "content") return token.value;
    if (token.type === "octothorpe") return [counted];
    if (token.type === "argument") return [token.arg];
    if (token.type === "function") throw new Error(`{${token.arg}} takes no format`);
    const plural = token.type !== "select";
    const cases = Object.fromEntries(
      token.cases.map(({ key, tokens: inner }) => [
        key,
        partsOf(inner, plural ? token.arg : counted),
      ]),
    );
    if (!cases.other) throw new Error(`{${token.arg}} has no case "other"`);
    return plural ? [token.arg, cases, true] : [token.arg, cases];
  });
}

/** Parses each language's ICU messages, so that the page needs no parser. */
export function words(): Plugin {
  return {
    name: "words",
    enforce: "pre",
    transform(json, id) {
      if (!/\/text\/languages\/\w+\.json$/.test(id)) return null;
      const parsed = JSON.parse(json, (key, message) => {
        if (typeof message !== "string" || !message.includes("{")) return message;
        try {
          return partsOf(parse(message));
        } catch (error) {
          return this.error(`the message "${key}" is not valid: ${error}`);
        }
      });
      return { code: JSON.stringify(parsed), map: null };
    },
  };
}
