import { Button } from "../kit/controls";
import { Dialog } from "../kit/Dialog";
import { closeDialog } from "../kit/dialogs";
import type { Play } from "../play/play";
import { settings } from "../storage/settings";
import { text } from "../text/text";

export function Paused({ play }: { play: Play }) {
  const resume = (
    <Button primary focus onClick={closeDialog}>
      {text.paused.resume}
    </Button>
  );
  return (
    <Dialog title={text.paused.title} look="narrow paused" actions={resume}>
      <p>
        {settings.value.hideCounters
          ? text.moves(play.made)
          : text.progress(play.made, play.clock.seconds)}
      </p>
    </Dialog>
  );
}
