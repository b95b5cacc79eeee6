import type { Play } from "../play/play";
import { text } from "../text/en";
import { Button } from "./controls";
import { Dialog } from "./Dialog";
import { closeDialog } from "./dialogs";

export function Paused({ play }: { play: Play }) {
  const resume = (
    <Button primary focus onClick={closeDialog}>
      {text.paused.resume}
    </Button>
  );
  return (
    <Dialog title={text.paused.title} look="narrow paused" actions={resume}>
      <p>{text.progress(play.made, play.clock.seconds)}</p>
    </Dialog>
  );
}
