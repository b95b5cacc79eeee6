/** Switches between games. Each keeps its own game in progress. */

import { picturePath } from "../../art/pictures";
import { GAMES } from "../../engine/catalogue";
import type { GameName } from "../../engine/types";
import { Row } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { closeDialog, closing, openDialog } from "../../kit/dialogs";
import { ROOT } from "../../kit/root";
import { lastGames, loadAndResume, saveOf, switchTo } from "../../play/dealer";
import { hasOwnMoves, isInPlay } from "../../play/life";
import type { Play } from "../../play/play";
import { useHistory } from "../../play/useHistory";
import type { Save } from "../../storage/saves";
import { text } from "../../text/text";

const describe = (save: Save) =>
  text.switcher.inProgress(text.options(save.record), text.progressOf(save), !isInPlay(save));

export function Games({ play }: { play: Play }) {
  const listed = GAMES.map(({ name }) => ({ name, save: saveOf(name) }));
  const others = lastGames().filter(
    (other) => hasOwnMoves(other) && !listed.some(({ save }) => save?.id === other.id),
  );

  const outcomes = useHistory()?.filter(({ set_aside }) => !set_aside) ?? [];

  function recordIn(game: GameName): string | undefined {
    const played = outcomes.filter(({ record }) => record.game === game);
    const wins = played.filter(({ won }) => won);
    return played.length ? text.switcher.record(wins.length, played.length) : undefined;
  }

  function choose(game: GameName, save: Save | undefined): void {
    if (!save) {
      openDialog({ name: "new-game", game }); // so that its options are seen once
      return;
    }
    closeDialog();
    void switchTo(game);
  }

  return (
    <Dialog title={text.switcher.title}>
      <div class="rows">
        {listed.map(({ name, save }) => (
          <Row
            key={name}
            picture={ROOT + picturePath(name, "plain")}
            note={recordIn(name)}
            label={text.game(name).name}
            detail={save && hasOwnMoves(save) ? describe(save) : text.game(name).blurb}
            current={name === play.save.record.game}
            onClick={() => choose(name, save)}
          />
        ))}
        {others.length > 0 && <h3>{text.switcher.others}</h3>}
        {others.map((save) => (
          <Row
            key={save.id}
            label={text.game(save.record.game).name}
            detail={describe(save)}
            onClick={closing(() => loadAndResume(save))}
          />
        ))}
      </div>
    </Dialog>
  );
}
