/** The real engine, for tests that need no page. */
import { vi } from "vitest";

vi.mock("@micropython/micropython-webassembly-pyscript/micropython.wasm?url", async () => {
  const { createRequire } = await import("node:module");
  const file = "@micropython/micropython-webassembly-pyscript/micropython.wasm";
  return { default: createRequire(import.meta.url).resolve(file) };
});

vi.stubGlobal("document", { createElement: () => ({}), head: { append() {} } });
await (await import("../../src/engine/engine")).startEngine();

const { EngineGame } = await import("../../src/engine/game");

/** A record's game, and the view at its end. */
export function opened(record) {
  const game = new EngineGame(record);
  return { game, view: game.tableAt(game.record.moves.length) };
}

/** Views along a game of hints, and of other legal moves once those run out. */
export function viewsOf(record, moves = 60) {
  let { game, view } = opened(record);
  const views = [view];
  for (let made = 0; made < moves && view.moves.length; made++) {
    view = game.move(game.hint() ?? view.moves[made % view.moves.length].text).table;
    views.push(view);
  }
  game.close();
  return views;
}
