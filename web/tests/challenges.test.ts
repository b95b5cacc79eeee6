import { expect, test } from "vitest";
import { World } from "./world/world";

const EASY = { game: "klondike", draw: 1, deal: 138 };
const FIRST_DAY = Date.parse("2026-01-01") / 86_400_000;

/** A tab's modules are its own, so these are loaded before the next tab opens. */
async function opened(opening) {
  const tab = await opening;
  await tab.do(async () => {
    tab.five = await import("../src/play/daily/five");
    tab.stock = await import("../src/play/challenges/stock");
    tab.challenge = await import("../src/play/challenges/start");
    tab.ways = await import("../src/play/challenges/ways");
    await import("../src/engine/goals");
  });
  return tab;
}

async function atChallenge(tab, level = 0, day = FIRST_DAY) {
  const challenge = (await tab.do(() => tab.stock.challengesOf(day)))[level];
  await tab.do(() => tab.challenge.playChallenge(challenge));
  return challenge;
}

test("a challenge is met once, on every device, and is no game in the statistics", async () => {
  const world = new World();
  const there = await world.device({ linked: true });
  const here = await opened(world.device({ linked: true }));
  await here.deal(EASY);
  await here.moves("D");
  const { proof, record } = await atChallenge(here);
  expect(record.game).toBe(EASY.game);
  await here.moves(...proof, "D");
  expect([here.play.goal.state, here.play.made]).toEqual(["met", proof.length]);
  await here.do(here.commands.undo);
  expect(here.play.goal.state).toBe("open");
  await here.do(here.commands.redo);
  for (const tab of [here, there]) await tab.share();
  const { facts, results, games } = await there.export();
  expect(facts).toMatchObject([{ kind: "met", day: "2026-01-01", level: "easy" }]);
  expect([results, games]).toMatchObject([[], [{ record: { deal: EASY.deal, moves: ["D"] } }]]);
});

test("a challenge outlasts a reload and another game, and a missed one can be tried again", async () => {
  let tab = await opened(new World().device());
  const { goal } = await atChallenge(tab);
  await tab.moves(...Array(goal.most).fill("D"));
  tab = await opened(tab.reload());
  expect(tab.play.goal).toEqual({ state: "missed", done: 0, left: 0 });
  await tab.deal(EASY);
  expect(tab.play.goal).toBeUndefined();
  await atChallenge(tab);
  expect(tab.play.made).toBe(goal.most);
  await tab.do(tab.commands.restart);
  expect(tab.play.goal).toEqual({ state: "open", done: 0, left: goal.most });
  expect(await tab.rows()).toEqual([]);
});

test("the bulb meets an easy challenge, and never advises a draw past the limit", async () => {
  const tab = await opened(new World().device());
  const hint = (challenge, usual) =>
    tab.do(() => tab.ways.hintTowards(challenge, tab.play.save.record, async () => usual));
  const freecell = await atChallenge(tab, 0, FIRST_DAY + 2);
  while (tab.play.goal.state === "open") await tab.moves(await hint(freecell));
  expect(tab.play.goal.state).toBe("met");

  const run = await atChallenge(tab, 0, FIRST_DAY + 1);
  await tab.moves(...Array(run.goal.most).fill("D"));
  for (let move = await hint(run, "D"); move; move = await hint(run, "D")) {
    expect(move).not.toBe("D");
    await tab.moves(move);
  }
  expect(tab.play.goal.state).not.toBe("open");
});

test("once the stock is gone through, a day has a new deal, which the bulb meets", async () => {
  const tab = await opened(new World().device());
  const stocked = await atChallenge(tab, 0, FIRST_DAY + 512);
  // As CPython deals it.
  expect(tab.play.save.record.deal.join("")).toBe(
    "AH4C5SJS3C5H8H8CQDAS5C7C8S2HADQC2S3STH9H7SKSTC6SQHKH4H7H3DACKDJC2C9C9DJD8DJHQSTSKC4D7D6D2D6C5D9STD6H4S3H",
  );
  const hint = () => tab.ways.hintTowards(stocked, tab.play.save.record, async () => null);
  while (tab.play.goal.state === "open") await tab.moves(await tab.do(hint));
  expect([tab.play.goal.state, tab.play.made]).toEqual(["met", stocked.proof.length]);
});

test("there is a day's challenge for ever, and its games are those of the first release", async () => {
  const tab = await opened(new World().device());
  for (const day of [FIRST_DAY - 1, FIRST_DAY + 40_000]) {
    expect(await tab.do(() => tab.stock.challengesOf(day))).toHaveLength(3);
  }
  const five = [0, 365].map((days) => tab.five.gamesOfDay(FIRST_DAY + days).join());
  expect(five).toEqual([
    "klondike,spider,freecell,aces-up,eight-off",
    "klondike,spider,freecell,aces-up,canfield",
  ]);
});
