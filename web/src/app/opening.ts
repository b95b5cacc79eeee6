/**
 * The page's first script, kept small: it puts the cards on the table and takes the player's taps,
 * and only then fetches the rest. What it imports must not need the words, the catalogue or Preact.
 */
import "./page.css";
import "../table/table.css";
import "../kit/dialogs.css";
import "../kit/notices.css";
import "../features/guides/guides.css";
import "./reading.css";
import "./themes.css";
import languages from "virtual:words";
import { send } from "../engine/bridge";
import { foresee } from "../engine/foresee";
import { chosenIn } from "../storage/choices";
import {
  firstOpening,
  type Input,
  inputsKey,
  loadOpening,
  type Opening,
  read,
  savesTouched,
  write,
} from "../storage/opening";
import { felt, layTable } from "../table/felt";
import { asInput, type Outcomes } from "../table/hand";
import { adopt } from "../table/looks";
import { nextFrame } from "../table/motion";
import { chooseLanguage, type Language } from "../text/languages";

const { dataset, classList } = document.documentElement;

/** The position that this visit will open on, where that is plain without the engine. */
function opening(): Opening | null {
  if (location.search || location.hash) return null;
  const touched = savesTouched();
  if (!touched.length) return firstOpening();
  const left = loadOpening();
  if (!left?.save || left.save.touched !== Math.max(...touched)) return null;
  const isWanted =
    (dataset.game ?? left.game) === left.game &&
    (history.state?.game ?? left.save.id) === left.save.id;
  return isWanted ? left : null;
}

/** Stores each input, for the queue to find. The first one's cards set off at once. */
function keeping(shown: Opening | null): Outcomes {
  const inputs: Input[] = [];
  const keep = (input: Input) => {
    inputs.push(input);
    if (shown) write(inputsKey(shown.game), { stamp: shown.stamp, inputs });
  };
  const refuse: Outcomes["refuse"] = (gesture) => {
    if (felt.table?.view) keep(asInput(felt.table.view, gesture));
  };
  return {
    defer(gesture) {
      if (inputs.length) refuse(gesture);
      return inputs.length > 0;
    },
    play(move) {
      keep({ kind: "move", move: move.text });
      if (shown) felt.table?.setOff(foresee(shown.view, move));
    },
    refuse,
    picked() {},
  };
}

async function open(): Promise<void> {
  adopt(chosenIn(read("upcard.settings") ?? {}));
  const found = opening();
  const shown = found && !read(inputsKey(found.game)) ? found : null;
  const table = layTable(document.getElementById("table") as HTMLElement, keeping(shown));
  if (shown) {
    table.show(shown.view, shown.variant, shown.save ? "hurried" : "deal");
    felt.opened = shown.stamp;
    // The animation's clock runs even where a script that drives the page has stopped its timers.
    await Promise.race([nextFrame(), table.root.animate(null, 100).finished]);
  }
  // Each is asked for again by the code that tells the player of a failure.
  send({}).catch(() => {});
  languages[chooseLanguage(Object.keys(languages)) as Language]().catch(() => {});
  await import("./main");
}

// isWellFormed came with Chrome 111 and Safari 16.4, and :has() with Firefox 121. See vite.config.ts.
const isRecent =
  "toSorted" in [] && "isWellFormed" in String.prototype && CSS.supports("selector(:has(*))");
if (isRecent) void open();
else classList.add("too-old");
