import { useState } from "preact/hooks";
import type { GameName } from "../../engine/types";
import { Button } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { closing } from "../../kit/dialogs";
import { ROOT } from "../../kit/root";
import { GameChoice } from "../../play/choices";
import { text } from "../../text/text";
import { Guide } from "./Guide";
import { recallLessons } from "./lessons";

export function Rules(props: { game: GameName }) {
  const [game, setGame] = useState(props.game);
  const recall = game === props.game && (
    <Button onClick={closing(() => recallLessons(game))}>{text.rules.recall}</Button>
  );
  return (
    <Dialog title={text.rules.title(game)} look="wide" reading actions={recall}>
      <GameChoice value={game} onChange={setGame} />
      <Guide text={text} game={game} root={ROOT} />
    </Dialog>
  );
}
