import { useLayoutEffect, useRef } from "preact/hooks";
import { Handles } from "../access/Handles";
import { InWords } from "../access/InWords";
import { CoachStrip } from "../features/coach/CoachStrip";
import { Timeline } from "../features/coach/Timeline";
import { Daily } from "../features/daily/Daily";
import { Devices } from "../features/devices/Devices";
import { Fork } from "../features/devices/Fork";
import { Games } from "../features/games/Games";
import { GiveUp, NewGame } from "../features/games/NewGame";
import { Keys } from "../features/guides/Keys";
import { Rules } from "../features/guides/Rules";
import { History } from "../features/history/History";
import { Settings } from "../features/settings/Settings";
import { Share, ShareGame } from "../features/share/Share";
import { Statistics } from "../features/statistics/Statistics";
import { Won } from "../features/win/Won";
import { IconButton } from "../kit/controls";
import { dialog, type OpenDialog } from "../kit/dialogs";
import { dismiss, notices } from "../kit/notices";
import { current } from "../play/dealer";
import type { Play } from "../play/play";
import { stage } from "../play/presenter";
import { review } from "../play/review";
import { text } from "../text/en";
import { Menu } from "./Menu";
import { Paused } from "./Paused";
import { Status } from "./Status";
import { Toolbar } from "./Toolbar";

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
