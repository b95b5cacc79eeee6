/** The words that wait until the game runs. Only code that is fetched later may import them. */
import languages from "virtual:extras";
import type { GameName } from "../engine/types";
import { text } from "./text";

const words = (await languages[text.language]()).default;
text.addBlurbs(words.games);
const { newGame, giveUp, fork, backup } = words;
const { say, by, shortDay, percent } = text.format;
const nameOf = (game: GameName) => text.game(game).name;

const forEachCost = <Made>(lines: typeof newGame.cost, make: (message: string) => Made) => ({
  loss: make(lines.loss),
  win: make(lines.win),
  replay: make(lines.replay),
});

export const extras = {
  ...words,
  newGame: {
    ...newGame,
    cost: forEachCost(
      newGame.cost,
      (message) => (game: GameName, progress: string) =>
        say(message, { game: nameOf(game), progress }),
    ),
  },
  giveUp: {
    ...giveUp,
    explain: forEachCost(
      giveUp.explain,
      (message) => (deal: string, game: GameName, progress: string) =>
        say(message, { deal, game: nameOf(game), progress }),
    ),
  },
  statistics: {
    ...words.statistics,
    point: (day: string, series: string, value: string) =>
      say(words.statistics.point, { day: shortDay(day), series, value }),
  },
  backup: {
    ...backup,
    checking: (hundredths: number) => say(backup.checking, { share: percent(hundredths / 100) }),
    imported(added: Record<"results" | "facts" | "games" | "lines" | "newer", number>): string {
      const said = [
        added.results + added.games && say(backup.imported.added, added),
        !(added.results + added.games) && added.facts && backup.imported.facts,
        added.lines && say(backup.imported.lines, { count: added.lines }),
        added.newer && say(backup.imported.newer, { count: added.newer }),
      ];
      return said.filter(Boolean).join(" ") || backup.imported.nothing;
    },
    ways: by(backup.ways, "linking"),
    howToBring: by(backup.howToBring, "linking"),
    refused: by(backup.refused, "cause"),
    faults: {
      ...backup.faults,
      part: by(backup.faults.part, "name"),
      result: by(backup.faults.result, "number", "cause"),
      game: by(backup.faults.game, "number", "cause"),
    },
  },
  fork: {
    ...fork,
    explain: by(fork.explain, "variant"),
    line: (progress: string, move: string | undefined) =>
      move ? say(fork.line, { progress, move }) : progress,
  },
};
