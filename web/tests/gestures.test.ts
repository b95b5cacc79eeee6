import { describe, expect, test } from "vitest";
import { variantOf } from "../src/engine/catalogue";
import { listedMove, pileOf, tapMove } from "../src/engine/view";
import { dropOf } from "../src/table/drop";
import { asInput, Hand } from "../src/table/hand";
import { keyOf, pileForKey } from "../src/table/keys";
import { layOut } from "../src/table/layout";
import { opened } from "./world/engine";

describe("letting go of a card", async () => {
  const record = { game: "klondike", draw: 3, deal: 17, moves: "5H-5 6S-7" };
  const { view } = await opened(record);
  const layout = layOut(view, variantOf(record), { width: 390, height: 690 });
  const ace = layout.places.find(({ card }) => card === "AS");
  const drop = (dx, dy, more = {}) =>
    dropOf(view, layout, {
      ...{ from: ace, dx, dy, farthest: Math.hypot(dx, dy), milliseconds: 600 },
      ...more,
    });
  const onto = (id) => {
    const { x, y } = layout.spots.find(({ pile }) => pile.id === id);
    return drop(x - ace.x, y - ace.y);
  };

  test("after a short slide is a tap", () => {
    for (const [dx, dy] of [
      [12, 0],
      [0, 12],
      [-7, 0],
      [9, -9],
    ]) {
      expect(drop(dx, dy)).toEqual({ kind: "tap" });
    }
    expect(drop(0, 28, { milliseconds: 120 })).toEqual({ kind: "tap" });
  });

  test("back where it was taken from does nothing", () => {
    expect(drop(3, 3, { farthest: 120 })).toEqual({ kind: "put back" });
  });

  test("on any foundation sends it to its own, and on a wrong pile is refused", () => {
    expect(onto("F4").move.text).toBe("AS-F");
    expect(onto("waste")).toEqual({ kind: "refused", to: "waste" });
  });
});

async function handAt(record) {
  const { view } = await opened(record);
  const lights = { hinted: undefined, picked() {}, clear() {} };
  const done = [];
  const layout = layOut(view, variantOf(record), { width: 800, height: 600 });
  const hand = new Hand(
    { view, layout, playable: true, lights, catchUp() {}, onChange() {} },
    {
      play: ({ text }) => done.push(text),
      refuse: ({ pile, count, to }) => done.push(`refused ${pile} ${count} ${to}`),
      defer: () => false,
      picked() {},
    },
  );
  return { view, layout, lights, hand, done };
}

test("a tap on a lit card makes the lit move", async () => {
  const moves =
    "3H-1 2H-7 7D-3 4C-5 KD-1 D D D QH-6 D AD-F D 6S-3 5D-3 AH-F 2H-F JS-6 TH-6 KS-5 3H-F 3D-3 AC-F D QC-1 JH-1 D";
  const { view, lights, hand, done } = await handAt({ game: "klondike", draw: 1, deal: 15, moves });
  const { from, count } = listedMove(view, "4H-6");
  hand.act({ pile: from, count });
  lights.hinted = listedMove(view, "4H-6");
  hand.act({ pile: from, count });
  hand.act({ pile: from, count, how: "twice" });
  expect(done).toEqual(["4H-F", "4H-6", "4H-6"]);
});

test("a card put down on a wrong column is refused, and stays in the hand", async () => {
  const { view, hand, done } = await handAt({ game: "klondike", draw: 1, deal: 7 });
  const own = view.moves.find(({ from }) => from === "4");
  hand.act({ pile: "4", count: 1, how: "pick" });
  hand.act({ pile: "5", count: 0, how: "put" });
  hand.act({ pile: own.to, count: 0, how: "put" });
  expect(done).toEqual(["refused 4 1 5", own.text]);
});

test("keys name columns past the tenth, and go round the cells to one that takes the card", () => {
  const piles = ["3", "10", "13", "C1", "C2"].map((id) => ({
    id,
    kind: id[0] === "C" ? "cell" : "column",
  }));
  const view = { piles, moves: ["C2", "13"].map((to) => ({ from: "10", count: 1, to })) };
  const spots = piles.map((pile) => ({ pile }));
  const held = { from: "10", count: 1 };
  const goes = (key, at) => pileForKey(view, spots, key, at, null)?.pile;
  expect(goes("0")).toBe("10");
  expect(["10", "3", "13"].map((at) => goes("3", at))).toEqual(["3", "13", "3"]);
  expect(["10", "C1", "C2"].map((at) => goes("c", at))).toEqual(["C1", "C2", "C1"]);
  expect(goes("w", "10")).toBeUndefined();
  expect(pileForKey(view, spots, "c", "10", held)).toEqual({ pile: "C2", puts: true });
  expect(pileForKey(view, spots, "3", "10", held)).toEqual({ pile: "13", puts: true });
  view.moves.push({ ...held, to: "3" });
  expect(pileForKey(view, spots, "3", "3", held)).toEqual({ pile: "13", puts: false });
});

test("a pair takes a tap on each card or one drag, and the stock's open card is no draw", async () => {
  const { view, hand, done } = await handAt({ game: "pyramid", deal: 9 });
  const at = (card) => ({
    pile: view.piles.find(({ cards }) => cards.at(-1)?.face === card).id,
    count: 1,
  });
  for (const card of ["AS", "QD", "9H", "4C", "QD", "KS", "QD", "6C", "QD", "QD"])
    hand.act(at(card));
  hand.act({ ...at("4C"), to: "stock" });
  hand.act({ ...at("9H"), to: "waste" });
  hand.act({ pile: "stock", count: 0 });
  expect(done).toEqual(["QD+AS", "9H+4C", "KS-F", "refused 24 1 26", "9H+4C", "D", "D"]);
});

test("a key that was pressed on an older table takes today's top card and the first free cell", async () => {
  const { view, hand, done } = await handAt({ game: "freecell", deal: 1, moves: "6S-C1" });
  expect(asInput(view, { pile: "2", count: 1, how: "pick" }).card).toBeUndefined();
  expect(asInput(view, { pile: "2", count: 1 }).card).toBeDefined();
  for (const pile of ["C1", "C4"]) {
    hand.act({ pile: "2", count: 0, how: "pick" });
    hand.act({ pile, count: 0, how: "put" });
    hand.putBack();
  }
  expect(done).toEqual(["9C-C2", "9C-C2"]);
});

test.each([
  ["pyramid", "1234567"],
  ["tripeaks", "1234567890"],
])("the bottom row of %s answers to the keys %s", async (game, keys) => {
  const { spots } = (await handAt({ game, deal: 1 })).layout;
  const free = spots.filter(({ pile }) => pile.kind === "place" && pile.cards[0].movable);
  expect(free.map((spot) => keyOf(spot, spots)).join("")).toBe(keys);
});

test("a tap on a gap fetches its card, or lights the twos to choose from", async () => {
  const { view, hand, done } = await handAt({ game: "gaps", deal: 3 });
  const gaps = view.piles.filter(({ wants }) => wants);
  const placeOf = (card) => view.piles.find(({ cards }) => cards[0]?.face === card).id;
  const [open, first] = [1, 4].map((count) => gaps.find(({ wants }) => wants.length === count));
  hand.act({ pile: open.id, count: 0 });
  hand.act({ pile: first.id, count: 0 });
  hand.act({ pile: placeOf("2H"), count: 1 });
  expect(done).toEqual([`${open.wants[0]}-${open.id}`, `2H-${first.id}`]);
});

test.each(["accordion", "calculation"])(
  "in %s a tap leaves a real choice of place to a second tap",
  async (game) => {
    const { view, hand, done } = await handAt({ game, deal: 3 });
    const { from, to, text } = view.moves.findLast(({ from }) => !tapMove(view, from, 1));
    hand.act({ pile: from, count: 1 });
    expect(done).toEqual([]);
    hand.act({ pile: to, count: pileOf(view, to).cards.length });
    expect(done).toEqual([text]);
  },
);

test("where moves name the foundation, a card goes only to the one that it is dropped on", async () => {
  const { view, hand, done } = await handAt({ game: "clock", deal: 3 });
  const [{ to, text }] = view.moves;
  const other = to === "F1" ? "F2" : "F1";
  for (const place of [other, to]) hand.act({ pile: "waste", count: 1, to: place });
  expect(done).toEqual([`refused waste 1 ${other}`, text]);
});
