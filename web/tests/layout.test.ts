import { expect, test } from "vitest";
import { indexDepth, RANK_HEIGHT, shrunk } from "../src/art/indices";
import { GAMES, variantOf } from "../src/engine/catalogue";
import { isInsideRun } from "../src/table/fans";
import { overlap } from "../src/table/geometry";
import { layOut, spreadOut } from "../src/table/layout";
import { opened, viewsOf } from "./world/engine";

// What the page's bars leave of 320x568, 568x320, 390x844, 844x390, a tablet and a computer.
const TABLES = [
  [320, 415],
  [420, 280],
  [390, 690],
  [700, 350],
  [768, 870],
  [1280, 700],
];
const room = ([width, height], choices = {}) => ({
  ...{ width, height, stockOnRight: true, stockAtBottom: true, largeIndices: false },
  ...choices,
});
const ROOMS = TABLES.flatMap((size) =>
  [false, true].flatMap((stockOnRight) =>
    [false, true].map((stockAtBottom) => room(size, { stockOnRight, stockAtBottom })),
  ),
);
const VARIANTS = GAMES.flatMap(({ name, variants }) =>
  variants.map(({ written }) => ({ game: name, ...written, deal: 3 })),
);
const KLONDIKE = { game: "klondike", draw: 1, deal: 3 };
const { view: DEALT } = await opened(KLONDIKE);

const HOUSES = [
  { columns: [1, 1] },
  { columns: Array(18).fill(2), packs: 2, cells: 8, reserve: 13, open_reserve: true, draw: 3 },
  { columns: [40, 40], packs: 2, face_down: [39, 0], foundations: "runs", reserve: 5, draw: 3 },
  { columns: Array(11).fill(3), cells: 3, reserve: 7, foundations: "base", stock: "columns" },
].map((rules) => ({ game: "house", rules, deal: 3 }));
const PLAYED = new Map();
for (const record of [...VARIANTS, ...HOUSES]) {
  const isFirst = ![...PLAYED.keys()].some(({ game }) => game === record.game);
  // Where any card goes on any column, one would take the whole pack.
  const moves = record.game === "calculation" ? 18 : 50;
  PLAYED.set(record, await viewsOf(record, isFirst ? moves : 4));
}

test.each([...PLAYED.keys()])(
  "cards stay on the table, and clear of other piles: %j",
  async (record) => {
    const { game } = await opened(record);
    const variant = variantOf(game.record);
    const faults = new Set();
    for (const view of [PLAYED.get(record)[0], PLAYED.get(record).at(-1)]) {
      for (const at of ROOMS) {
        const { places, spots } = layOut(view, variant, at);
        expect(places.filter(Boolean).length).toBe(variant.cards);
        for (const { x, y, width, height } of [...places, ...spots]) {
          const inside = x >= 0 && y >= 0 && x + width <= at.width && y + height <= at.height;
          if (!inside) faults.add(`off the table at ${at.width}`);
        }
        const played = spots.filter(({ pile }) => !["foundation", "place"].includes(pile.kind));
        for (const place of places) {
          // On a dial, each hour's face-down cards lie on its foundation.
          const own = record.game === "clock" ? place.pile.replace("F", "") : place.pile;
          const hit = played.find((spot) => spot.pile.id !== own && overlap(spot, place) > 1);
          if (hit) faults.add(`${place.pile} on ${hit.pile.id} at ${at.width}`);
        }
      }
    }
    expect([...faults]).toEqual([]);
  },
);

/** In pixels, the smallest rank in any column, and whether any is cut by the card on it. */
function smallestRank(layout) {
  const { spots, places, print, cardWidth } = layout;
  const covered = spots
    .filter(({ pile }) => pile.kind === "column")
    .flatMap(({ pile: { cards } }) =>
      cards.slice(0, -1).flatMap(({ id, face }, index) => {
        const own = shrunk(print, places[id].indexSize);
        const shown = places[cards[index + 1].id].y - places[id].y;
        const cut = shown < (indexDepth(own) - 0.006) * cardWidth;
        return face && !isInsideRun(cards, index) ? { cut, tall: own.tall } : [];
      }),
    );
  const tall = Math.min(print.tall, ...covered.map((each) => each.tall));
  return { cut: covered.some(({ cut }) => cut), pixels: (tall * RANK_HEIGHT * cardWidth) / 100 };
}

test.each(GAMES)("every rank of $name can be read at 360x700 and 700x360", ({ name }) => {
  const record = VARIANTS.find(({ game }) => game === name);
  for (const view of PLAYED.get(record)) {
    for (const at of [room([360, 524]), room([554, 312], { below: 43 })]) {
      const { cut, pixels } = smallestRank(layOut(view, variantOf(record), at));
      expect(cut).toBe(false);
      expect(pixels).toBeGreaterThan(6.5);
    }
  }
});

test.each([
  ["mrs-mop", 2],
  ["fan", 3],
])("%s wraps on an upright phone", async (game, lines) => {
  const { view } = await opened({ game, deal: 3 });
  const { spots, cardWidth } = layOut(view, variantOf({ game }), room([360, 524]));
  const columns = spots.filter(({ pile }) => pile.kind === "column");
  expect(new Set(columns.map(({ y }) => y)).size).toBe(lines);
  expect(cardWidth).toBeGreaterThan(35);
});

/** The deal, with column 1 replaced by so many face-down, loose and movable cards. */
function withColumn(hidden, loose, movable) {
  const view = DEALT;
  const cards = Array.from({ length: hidden + loose + movable }, (_, id) => ({
    ...{ id, face: id < hidden ? null : "AS", movable: id >= hidden + loose, shaded: false },
  }));
  return { ...view, piles: view.piles.map((p) => ({ ...p, cards: p.id === "1" ? cards : [] })) };
}

const stepsOf = ({ places }) => places.slice(1).map(({ y }, index) => y - places[index].y);

test.each(TABLES)("Klondike's longest column shows every rank at %i by %i", async (...size) => {
  const layout = layOut(withColumn(6, 0, 13), variantOf(KLONDIKE), room(size));
  const least = Math.min(...stepsOf(layout).slice(6));
  expect(least / layout.cardWidth).toBeGreaterThan(indexDepth(layout.print) * 0.75);
  expect((layout.cardWidth * layout.print.tall * RANK_HEIGHT) / 100).toBeGreaterThan(12);
});

test("a column too long for its room folds its runs to their ends, and spreads on request", () => {
  const view = withColumn(5, 11, 13);
  const { cards } = view.piles.find(({ id }) => id === "1");
  for (const [index, rank] of [..."KQJT98765432A"].entries()) cards[16 + index].face = `${rank}H`;
  const at = room([420, 272]);
  const layout = layOut(view, variantOf(KLONDIKE), at);
  const steps = stepsOf(layout);
  expect(Math.min(...steps.slice(5, 17))).toBeGreaterThan(13);
  expect(Math.max(...steps.slice(17))).toBeLessThan(4);
  expect(layout.places.flatMap(({ card, runsTo }) => (runsTo ? [card, runsTo] : []))).toEqual([
    "KH",
    "AH",
  ]);
  const spread = [
    ...spreadOut(
      layout,
      layout.spots.find(({ tight }) => tight),
      at,
    ).values(),
  ];
  expect(spread).toHaveLength(24);
  for (const [index, { x, y, width, height }] of spread.entries()) {
    expect(x + width <= at.width && y + height <= at.height).toBe(true);
    if (spread[index + 1]?.x === x) expect(spread[index + 1].y - y).toBeGreaterThan(23);
  }
});

test("only a column that needs it runs on under the table", () => {
  const foot = (view) => {
    const { places, cardHeight } = layOut(
      view,
      variantOf(KLONDIKE),
      room([420, 272], { below: 43 }),
    );
    return places.at(-1).y + cardHeight;
  };
  expect(foot(withColumn(0, 0, 13))).toBeLessThan(272);
  expect(foot(withColumn(5, 24, 0))).toBeCloseTo(272 + 43 - 2);
});

test("extra-large indices are larger on the smallest cards too", () => {
  const tall = (largeIndices) =>
    layOut(DEALT, variantOf(KLONDIKE), room([320, 415], { largeIndices })).print.tall;
  expect(tall(true) / tall(false)).toBeGreaterThan(1.3);
});

test("on an upright phone the stock is at the bottom, unless the player wants it on top", async () => {
  const stockAt = (choices) =>
    layOut(DEALT, variantOf(KLONDIKE), room([390, 690], choices)).spots[0].y;
  expect(stockAt({})).toBeGreaterThan(690 * 0.8);
  expect(stockAt({ stockAtBottom: false })).toBeLessThan(690 * 0.1);
});

test.each([850, 790])("on a computer the foundations lie above %i px of table", async (height) => {
  const at = room([1920, height], { highWindow: true });
  const { spots } = layOut(DEALT, variantOf(KLONDIKE), at);
  const topOf = (id) => spots.find(({ pile }) => pile.id === id).y;
  expect(topOf("F1")).toBeLessThan(topOf("1"));
});

test.each(["osmosis", "peek", "bridesmaids"])(
  "no card hides a gap in a row of %s",
  async (game) => {
    const record = { game, deal: 3 };
    const { places, spots } = layOut(
      (await viewsOf(record)).at(-1),
      variantOf(record),
      room([320, 415]),
    );
    const rows = spots.filter(({ pile }) => pile.ranks);
    expect(rows.flatMap(({ pile }) => pile.cards).length).toBeGreaterThan(3);
    for (const { pile, x, width } of rows) {
      for (const { id, step } of pile.cards) {
        expect(places[id].x).toBeCloseTo(x + (step * width) / 13);
        expect(places[id].width).toBeLessThan(width / 13);
        expect(places[id].width).toBeGreaterThanOrEqual(15);
      }
    }
  },
);

test("upright, TriPeaks has cards as large as Pyramid's, and none lies on one that it leaves free", async () => {
  const laid = async (game) =>
    layOut((await opened({ game, deal: 3 })).view, variantOf({ game }), room([390, 590]));
  const { spots, cardWidth } = await laid("tripeaks");
  expect(cardWidth).toBe((await laid("pyramid")).cardWidth);
  const places = spots.filter(({ pile }) => pile.kind === "place");
  for (const spot of places.slice(0, 18)) {
    expect(places.filter((other) => other.y > spot.y && overlap(spot, other) > 0)).toHaveLength(2);
  }
});

test("Mrs. Mop's foundations take no line from her columns", () => {
  const record = VARIANTS.find(({ game }) => game === "mrs-mop");
  const { spots } = layOut(PLAYED.get(record)[0], variantOf(record), room([390, 590]));
  const { zone } = spots.find(({ pile }) => pile.id === "13");
  expect(zone.y + zone.height).toBeGreaterThan(585);
});

test("Gaps keeps its four rows of 13 on an upright phone, in slim cards that fill it", async () => {
  const { view } = await opened({ game: "gaps", deal: 3 });
  const { spots } = layOut(view, variantOf({ game: "gaps" }), room([390, 590]));
  const places = spots.filter(({ pile }) => pile.kind === "place");
  expect([new Set(places.map(({ y }) => y)).size, places.length]).toEqual([4, 52]);
  for (const [at, place] of places.entries()) {
    expect(place.width > 26 && place.height > 85).toBe(true);
    if (at) expect(overlap(place, places[at - 1])).toBe(0);
  }
});

test("Accordion's line wraps in reading order, and its cards grow as it shortens", async () => {
  const views = await viewsOf({ game: "accordion", deal: 3 }, 25);
  const [first, last] = [views[0], views.at(-1)].map((view) =>
    layOut(view, variantOf({ game: "accordion" }), room([390, 590])),
  );
  expect(last.cardWidth).toBeGreaterThan(first.cardWidth * 1.1);
  for (const { spots } of [first, last])
    expect(spots.toSorted((a, b) => a.y - b.y || a.x - b.x)).toEqual(spots);
});

test("no waste lies in line with the foundations and next to one", () => {
  for (const record of VARIANTS) {
    for (const at of ROOMS) {
      const { spots, cardWidth } = layOut(PLAYED.get(record)[0], variantOf(record), at);
      const waste = spots.find(({ pile, shows }) => pile.kind === "waste" && shows === 1);
      const beside = ({ pile, x, y }) =>
        pile.kind === "foundation" && y === waste?.y && Math.abs(x - waste.x) < 1.5 * cardWidth;
      expect([record.game, spots.some(beside)]).toEqual([record.game, false]);
    }
  }
});
