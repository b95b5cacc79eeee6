import "./win.css";
import { useMemo } from "preact/hooks";
import { Button, Figures } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { closing, openDialog } from "../../kit/dialogs";
import { dealAgain } from "../../play/dealer";
import { stageOf } from "../../play/life";
import type { Play } from "../../play/play";
import { scoreOf } from "../../play/score";
import { resultsOf, statistics } from "../../play/statistics";
import { useHistory } from "../../play/useHistory";
import { text } from "../../text/en";

export function Won({ play }: { play: Play }) {
  const words = text.won;
  const { record, id, seconds } = play.save;
  const results = useHistory();
  const totals = useMemo(
    () => results && statistics(resultsOf(results, record)),
    [results, record],
  );
  const counted = results?.find((result) => result.game_id === id && result.won);
  const repeat = totals?.wonBefore.includes(id);
  const replay = stageOf(play.save) === "replay";
  const marked = replay ? words.replay : counted?.helped ? words.helped : repeat && words.wonBefore;
  const [fastest, next = 0] = totals?.bestTimes ?? [];
  const best = fastest === seconds && Math.floor(seconds) < Math.floor(next);
  const score = scoreOf(play);
  const actions = (
    <>
      {play.save.daily ? (
        <Button onClick={() => openDialog({ name: "daily" })}>{text.daily.calendar}</Button>
      ) : (
        <Button onClick={() => openDialog({ name: "statistics" })}>{text.menu.statistics}</Button>
      )}
      <Button primary focus onClick={closing(() => dealAgain(play.save))}>
        {words.again}
      </Button>
    </>
  );
  return (
    <Dialog title={words.title} look="won" modeless actions={actions}>
      <p class="aside">{marked || (best ? words.bestTime : text.variant(record))}</p>
      <Figures
        figures={[
          [words.time, text.time(seconds)],
          [words.moves, text.number(play.made)],
          score
            ? [words.score, score.figure]
            : [words.streak, totals ? text.number(totals.streak) : text.none],
        ]}
      />
    </Dialog>
  );
}
