import { useLayoutEffect, useRef } from "preact/hooks";
import { Handles } from "../access/Handles";
import { InWords } from "../access/InWords";
import { Keys } from "../access/Keys";
import { review } from "../coach/review";
import { dismiss, notices } from "../notices";
import { current } from "../play/dealer";
import type { Play } from "../play/play";
import { stage } from "../play/stage";
import { text } from "../text/en";
import { CoachStrip } from "./CoachStrip";
import { IconButton } from "./controls";
import { Daily } from "./Daily";
import { Devices } from "./Devices";
import { dialog, type OpenDialog } from "./dialogs";
import { Fork } from "./Fork";
import { Games } from "./Games";
import { History } from "./History";
import { Menu } from "./Menu";
import { GiveUp, NewGame } from "./NewGame";
import { Paused } from "./Paused";
import { Rules } from "./Rules";
import { Settings } from "./Settings";
import { Share, ShareGame } from "./Share";
import { Statistics } from "./Statistics";
import { Status } from "./Status";
import { Timeline } from "./Timeline";
import { Toolbar } from "./Toolbar";
import { Won } from "./Won";

export function App() {
  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stage.mount(table.current as HTMLElement), []);
  return (
    <>
      <Status />
      <main>
        <div class="felt">
          <div id="table" ref={table} aria-hidden="true" />
          <Handles />
          <div id="announcer" class="unseen" aria-live="polite" />
          <Foot />
        </div>
        <Strip />
      </main>
      <Toolbar />
      <Dialogs />
    </>
  );
}

/** What lies between the table and the buttons. Most of the time, nothing. */
function Strip() {
  return review.value ? <Timeline review={review.value} /> : <CoachStrip />;
}

/** What floats over the foot of the table. */
function Foot() {
  const play = current.value;
  return (
    <div class="foot">
      <div class="notices" role="status">
        {notices.value.map((notice) => (
          <div class="notice" key={notice.message}>
            <p>{notice.message}</p>
            {notice.actions?.map(({ label, run }) => (
              <button
                type="button"
                key={label}
                onClick={() => {
                  dismiss(notice);
                  run();
                }}
              >
                {label}
              </button>
            ))}
            {(notice.lasting || notice.actions) && (
              <IconButton
                icon="close"
                label={text.buttons.dismiss}
                onClick={() => dismiss(notice)}
              />
            )}
          </div>
        ))}
      </div>
      {play?.finishOffered.value && !review.value && (
        <button type="button" class="finish" onClick={() => play.finish()}>
          {text.buttons.finish}
        </button>
      )}
    </div>
  );
}

function Dialogs() {
  return dialog.value && current.value && dialogFor(dialog.value, current.value);
}

function dialogFor(open: OpenDialog, play: Play) {
  switch (open.name) {
    case "menu":
      return <Menu play={play} />;
    case "games":
      return <Games play={play} />;
    case "new-game":
      return <NewGame play={play} game={open.game ?? play.save.record.game} />;
    case "give-up":
      return <GiveUp {...open} />;
    case "won":
      return <Won play={play} />;
    case "paused":
      return <Paused play={play} />;
    case "share":
      return <Share play={play} />;
    case "statistics":
      return <Statistics variant={play.save.record} />;
    case "share-game":
      return <ShareGame record={open.record} />;
    case "daily":
      return <Daily variant={play.save.record} />;
    case "history":
      return <History />;
    case "settings":
      return <Settings />;
    case "keys":
      return <Keys />;
    case "in-words":
      return <InWords />;
    case "devices":
      return <Devices key={open.code} code={open.code} />;
    case "fork":
      return <Fork />;
    case "rules":
      return <Rules game={play.save.record.game} />;
  }
}
