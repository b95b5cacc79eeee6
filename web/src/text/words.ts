/** The shape of a language: the files of its folder as one object (web/build/words.ts). */
import type app from "./languages/en/app.json";
import type choosing from "./languages/en/choosing.json";
import type coach from "./languages/en/coach.json";
import type devices from "./languages/en/devices.json";
import type extras from "./languages/en/extras.json";
import type faults from "./languages/en/faults.json";
import type guide from "./languages/en/guide.json";
import type hints from "./languages/en/hints.json";
import type house from "./languages/en/house.json";
import type results from "./languages/en/results.json";
import type sentences from "./languages/en/sentences.json";
import type table from "./languages/en/table.json";
import type teaching from "./languages/en/teaching.json";

type ForDialogs = "newGame" | "giveUp" | "statistics" | "backup" | "fork" | "keys";

type Listed = typeof app &
  typeof choosing &
  typeof coach &
  typeof devices &
  typeof faults &
  typeof hints &
  typeof results &
  typeof table & { games: object };

export type Words = Omit<Listed, ForDialogs>;

export type ExtraWords = typeof extras & Pick<Listed, ForDialogs | "games">;

export type GuideWords = typeof guide &
  typeof house &
  typeof sentences &
  typeof teaching & { games: object };
