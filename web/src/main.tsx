import "./styles/page.css";
import "./styles/table.css";
import "./styles/dialogs.css";
import "./styles/coach.css";
import { render } from "preact";
import { installArt } from "./art/cards";
import { watchTheGame } from "./coach/advice";
import { runTheShow } from "./coach/show";
import { startEngine } from "./engine/engine";
import { notify } from "./notices";
import { followOtherTabs } from "./play/dealer";
import { listenForKeys } from "./play/keys";
import { followLink, followReviewLink } from "./play/links";
import { fileResults } from "./storage/results";
import { text } from "./text/en";
import { App } from "./ui/App";

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const fragment = () => new URLSearchParams(location.hash.slice(1));
  const shared = fragment();
  const engine = startEngine();
  installArt();
  render(<App />, document.getElementById("app") as HTMLElement);
  try {
    await engine;
  } catch (error) {
    const actions = [{ label: text.buttons.reload, run: () => location.reload() }];
    notify(text.notices.noEngine, { lasting: true, actions });
    throw error;
  }
  followLink(query);
  followReviewLink(shared);
  window.addEventListener("hashchange", () => followReviewLink(fragment()));
  followOtherTabs();
  listenForKeys();
  watchTheGame();
  runTheShow();
  await fileResults();
}

void start();
