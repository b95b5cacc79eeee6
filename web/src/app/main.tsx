import { options, render } from "preact";
import { WORKER_FILES } from "../engine/bridge";
import { gameNamed, loadGrids } from "../engine/catalogue";
import { startEngine } from "../engine/engine";
import { watchTheGame } from "../features/coach/advice";
import { watchForDeadEnds } from "../features/coach/deadEnd";
import { prepareHints } from "../features/coach/hint";
import { playShownMoves } from "../features/coach/show";
import { canRecover, hasServer, token } from "../features/devices/api";
import { guardAgainstDoubleTaps } from "../kit/doubleTaps";
import { notify } from "../kit/notices";
import { goOffline } from "../offline/register";
import { early } from "../play/current";
import { saveOf } from "../play/dealer";
import { afterEngine, beforeEngine } from "../play/early";
import { checkResults, followOtherTabs } from "../play/elsewhere";
import { keepHouseSets } from "../play/houses";
import { carryVegasScore } from "../play/score";
import { FIRST_GAME, factsOf } from "../play/variants";
import { savesTouched } from "../storage/opening";
import { fileResults } from "../storage/results";
import { felt } from "../table/felt";
import { afterFrame } from "../table/motion";
import { text } from "../text/text";
import { App, Dialogs } from "./App";
import { keepPageInStep, offerChosenLanguage, showAbout } from "./about";
import { closeOnBack } from "./back";
import { keepFocusInPage } from "./focus";
import { followFragment, followQuery, gameWanted, onlyCarriesOn } from "./links";
import { offerGuide } from "./reading";
import { listenForShortcuts } from "./shortcuts";

/** Milliseconds until an empty table is worth painting, and until the deal has come to rest. */
const SKETCH_AFTER = 800;
const SETTLED = 1200;

// After a tap on the table, the cards get their first frame before the counters are redrawn.
options.debounceRendering = (redraw) =>
  window.event?.type.startsWith("pointer") ? afterFrame(redraw) : queueMicrotask(redraw);

/** Why the engine did not start. */
async function causeOf(): Promise<"browser" | "connection" | "fault"> {
  if (typeof WebAssembly === "undefined") return "browser";
  // Browsers word a failed download in many ways, so the files are asked for again.
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  const asked = [...fetched.filter((name) => name.endsWith(".js")), ...WORKER_FILES];
  const arrives = (name: string) =>
    fetch(name).then(
      ({ ok }) => ok,
      () => false,
    );
  return (await Promise.all(asked.map(arrives))).every(Boolean) ? "fault" : "connection";
}

/** Most devices are never linked, and need not fetch the code. */
function syncOnceLinked(): void {
  let started = false;
  token.subscribe((linked) => {
    if (!linked || started) return;
    started = true;
    void import("../features/devices/sync").then(({ keepInSync }) => keepInSync());
  });
}

async function offerSafety(): Promise<void> {
  const { warnIfStorageIsUnsafe } = await import("../features/backup/warning");
  const keepSafe = async () => (await import("../features/devices/safety")).keepSafeAndTell();
  await warnIfStorageIsUnsafe(hasServer() ? keepSafe : undefined);
}

async function start(): Promise<void> {
  const game = gameWanted();
  const isNewcomer = !savesTouched().length;
  if (onlyCarriesOn()) beforeEngine(game);
  const kept = !!navigator.serviceWorker?.controller;
  const engine = startEngine([game]);
  document.documentElement.lang = text.locale;
  // What the opening has drawn takes input only if this is the game that is opening.
  if (felt.table && felt.opened !== early.value?.stamp) felt.table.playable = false;
  const bars = document.getElementById("bars") as HTMLElement;
  const frame = () => render(<App />, bars);
  const sketch = () => {
    frame();
    const variant = saveOf(game)?.record ?? { game: gameNamed(game) ? game : FIRST_GAME };
    loadGrids(variant.game).then(
      () => felt.table?.sketch(factsOf(variant)),
      () => {}, // the engine's start tells of a failure
    );
  };
  // Kept on the device, the engine soon runs, so an empty table is painted only if the engine is slow.
  const sketching = setTimeout(sketch, SKETCH_AFTER);
  if (early.value) frame();
  else if (!kept) sketch();
  listenForShortcuts();
  closeOnBack();
  try {
    await engine;
    frame();
    await followQuery();
    afterEngine();
  } catch (error) {
    frame();
    if (felt.table) felt.table.playable = false;
    const actions = [{ label: text.buttons.reload, run: () => location.reload() }];
    notify(text.notices.noEngine(await causeOf(), `${error}`), { lasting: true, actions });
    throw error;
  } finally {
    if (isNewcomer) showAbout();
    offerGuide();
  }
  clearTimeout(sketching);
  void followFragment();
  // Back may pass an older address on its way out of a dialog, which app/back.ts has put right.
  window.addEventListener(
    "hashchange",
    ({ newURL }) => newURL === location.href && followFragment(),
  );
  followOtherTabs();
  watchTheGame();
  watchForDeadEnds();
  import("./extras").then(
    ({ startExtras }) => startExtras(),
    () => {},
  ); // play needs none of them
  carryVegasScore();
  keepHouseSets();
  playShownMoves();
  guardAgainstDoubleTaps();
  keepFocusInPage();
  keepPageInStep();
  offerChosenLanguage();
  setTimeout(() => Dialogs.fetch().catch(() => {}), SETTLED); // opening one tells of a failure
  prepareHints();
  syncOnceLinked();
  goOffline();
  await fileResults();
  // Linked devices learn it as they share, and have a copy of their results.
  if (!token.value) await checkResults();
  if (!token.value && canRecover()) await (await import("../features/devices/sync")).recover();
  if (!token.value) setTimeout(() => offerSafety().catch(() => {}), SETTLED);
}

void start();
