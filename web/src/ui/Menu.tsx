import { restart } from "../play/commands";
import type { Play } from "../play/play";
import { text } from "../text/en";
import { Row } from "./controls";
import { Dialog } from "./Dialog";
import { closing, openDialog } from "./dialogs";

export function Menu({ play }: { play: Play }) {
  return (
    <Dialog title={text.menu.title} look="narrow">
      <div class="rows">
        <Row
          icon="games"
          label={text.buttons.switchGame}
          onClick={() => openDialog({ name: "games" })}
        />
        <Row
          icon="calendar"
          label={text.daily.title}
          onClick={() => openDialog({ name: "daily" })}
        />
        <Row
          icon="settings"
          label={text.settings.title}
          onClick={() => openDialog({ name: "settings" })}
        />
        <Row icon="book" label={text.menu.rules} onClick={() => openDialog({ name: "rules" })} />
        <Row
          icon="chart"
          label={text.menu.statistics}
          onClick={() => openDialog({ name: "statistics" })}
        />
        <Row
          icon="history"
          label={text.history.title}
          onClick={() => openDialog({ name: "history" })}
        />
        <Row
          icon="devices"
          label={text.devices.title}
          onClick={() => openDialog({ name: "devices" })}
        />
        <Row icon="share" label={text.share.title} onClick={() => openDialog({ name: "share" })} />
        <Row icon="keys" label={text.keys.title} onClick={() => openDialog({ name: "keys" })} />
        {play.made > 0 && (
          <Row icon="restart" label={text.newGame.restart} onClick={closing(restart)} />
        )}
      </div>
    </Dialog>
  );
}
