import "./page.css";
import "../table/table.css";
import "../kit/dialogs.css";
import "../kit/notices.css";
import "./themes.css";
import { options, render } from "preact";
import { installArt } from "../art/cards";
import { startEngine } from "../engine/engine";
import { watchTheGame } from "../features/coach/advice";
import { runTheShow } from "../features/coach/show";
import { keepInSync } from "../features/devices/sync";
import { notify } from "../kit/notices";
import { goOffline } from "../offline/register";
import { current, followOtherTabs, lastGames } from "../play/dealer";
import { stage } from "../play/presenter";
import { fileResults } from "../storage/results";
import { afterFrame } from "../table/motion";
import { text } from "../text/en";
import { App } from "./App";
import { followFragment, followLink } from "./links";
import { listenForShortcuts } from "./shortcuts";
import { applyTheme } from "./theme";

/** Milliseconds until an empty table is worth painting, and until the deal has come to rest. */
const PATIENCE = 800;
const SETTLED = 1200;

// After a tap on the table, the cards get their first frame before the counters are redrawn.
options.debounceRendering = (redraw) =>
  window.event?.type.startsWith("pointer") ? afterFrame(redraw) : queueMicrotask(redraw);

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const fragment = () => new URLSearchParams(location.hash.slice(1));
  const shared = fragment();
  const engine = startEngine();
  applyTheme();
  installArt();
  const frame = () => render(<App />, document.getElementById("app") as HTMLElement);
  const sketch = () => {
    frame();
    stage.table?.sketch(lastGames()[0]?.record ?? { game: "klondike", draw: 1 });
  };
  // Kept on the device, the engine starts so soon that an empty table would only hold it up.
  const sketching = setTimeout(sketch, PATIENCE);
  if (!navigator.serviceWorker?.controller) sketch();
  try {
    await engine;
  } catch (error) {
    const actions = [{ label: text.buttons.reload, run: () => location.reload() }];
    notify(text.notices.noEngine, { lasting: true, actions });
    throw error;
  }
  clearTimeout(sketching);
  frame();
  followLink(query);
  followFragment(shared);
  window.addEventListener("hashchange", () => followFragment(fragment()));
  followOtherTabs();
  listenForShortcuts();
  watchTheGame();
  runTheShow();
  setTimeout(() => current.value?.game.hint(), SETTLED); // compiled before it is asked for
  keepInSync();
  goOffline();
  await fileResults();
}

void start();
