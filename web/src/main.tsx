import "./styles/page.css";
import "./styles/table.css";
import "./styles/dialogs.css";
import { render } from "preact";
import { installArt } from "./art/cards";
import { startEngine } from "./engine/engine";
import { notify } from "./notices";
import { followOtherTabs } from "./play/dealer";
import { listenForKeys } from "./play/keys";
import { followLink } from "./play/links";
import { fileResults } from "./storage/results";
import { text } from "./text/en";
import { App } from "./ui/App";

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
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
  followOtherTabs();
  listenForKeys();
  await fileResults();
}

void start();
